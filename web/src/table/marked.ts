import { createContext } from "preact";

/** The cards that the coach points at. */
export const Marked = createContext<readonly string[]>([]);
