/** What `tournaments/table/` adds to a table. It loads only for a tournament's tables. */
import type { ComponentChild } from "preact";
import type { TableInfo, TournamentTable } from "../api/types";
import type { Chat } from "./chat/useChat";
import type { TableController } from "./useTable";

export interface TournamentTableProps {
  controller: TableController;
  table: TableInfo;
  place: TournamentTable;
  chat: Chat;
}

export interface TournamentParts {
  /** Replaces the usual words for the result, unless it is false. */
  result: string | false;
  /** The table's number, the deal and the time limit. */
  progress: ComponentChild;
  /** The way on, in place of a rematch: on the board, and in the result's dialog. */
  action: ComponentChild;
  button: ComponentChild;
  notes: ComponentChild;
}
