export { HomeRow } from "./HomeRow";
export { TableButtons } from "./table/TableButtons";
export { WaitingButtons } from "./table/WaitingButtons";
