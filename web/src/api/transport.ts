import type { ConnectionStatus } from "./socket";
import type { EventLog, Hint, Invite, Say, TableInfo } from "./types";

export interface TableListener {
  /** Gets the current table first, and then one update for each change. */
  onTable(table: TableInfo): void;
  onStatus(status: ConnectionStatus): void;
  /** The time, in seconds, of the clock that the table's deadlines refer to. */
  onTime(now: number): void;
}

/**
 * How the client reads and changes one table. `table/serverTransport.ts` implements it over HTTP
 * and a WebSocket. A command resolves to the table after the change, or rejects with an `ApiError`.
 */
export interface TableTransport {
  /** Returns the function that ends the subscription. */
  subscribe(listener: TableListener): () => void;
  fetch(): Promise<TableInfo>;
  /** An update holds only its own events. This gives the earlier ones too. */
  events(): Promise<EventLog>;

  /** One try. `seq` is the one that the player saw. If it is stale, the error's status is 409. */
  move(seq: number, move: string): Promise<TableInfo>;
  takeBack(seq: number): Promise<TableInfo>;
  hint(seq: number): Promise<Hint>;
  chat(message: Say): Promise<TableInfo>;
  /** Votes for a pause, or against it. */
  pause(pause: boolean): Promise<TableInfo>;
  resign(): Promise<TableInfo>;
  /** Offers a rematch or accepts the one on offer. Resolves to the new table's page. */
  rematch(table: TableInfo): Promise<{ url: string }>;
  declineRematch(): Promise<TableInfo>;

  /** Takes a seat, or moves to another. */
  join(table: TableInfo, seat?: number): Promise<TableInfo>;
  leave(): Promise<TableInfo>;
  /** Takes the player's seat back from its stand-in. */
  reclaimSeat(): Promise<TableInfo>;
  block(seat: number, blocked: boolean): Promise<TableInfo>;
  invite(): Promise<Invite>;

  start(): Promise<TableInfo>;
  close(): Promise<TableInfo>;
  /** `to` is "open" or "bot:NAME". Removing a person needs `remove`. */
  giveSeat(seat: number, to: string, remove?: boolean): Promise<TableInfo>;
  swapSeats(seat: number, other: number): Promise<TableInfo>;
  makeHost(seat: number): Promise<TableInfo>;

  /** The record of the finished match, and a URL to download it from. */
  record(): Promise<unknown>;
  recordUrl(): string;
}
