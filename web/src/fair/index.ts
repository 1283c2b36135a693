export { FairCheck } from "./FairCheck";
export { createTable, joinTable, requestRematch } from "./join";
export { updateReceipt } from "./receipts";
