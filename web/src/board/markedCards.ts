import { createContext } from "preact";

/** The cards that the coach highlights. */
export const MarkedCards = createContext<readonly string[]>([]);
