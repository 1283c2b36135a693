export { FairCheck } from "./FairCheck";
export { noteHand } from "./kept";
export { createTable, joinTable, requestRematch } from "./sitting";
