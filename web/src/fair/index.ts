export { FairCheck } from "./FairCheck";
export { createTable, joinTable, playAgain, requestRematch } from "./join";
export { updateReceipt } from "./receipts";
