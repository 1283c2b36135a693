import { ApiError, isUnsettled } from "../api/client";
import type { TableTransport } from "../api/transport";
import type { TableInfo } from "../api/types";
import { sleep } from "../lib/time";

/** A move that has had no answer for this long is shown as held. */
const SLOW_MS = 1500;
const FIRST_RETRY_MS = 200;
const MAX_RETRY_MS = 2000;

/** "unknown" if play has gone on so far that the table no longer shows who made the move. */
export type Outcome = "played" | "dropped" | "unknown";

/** What became of the move for position `seq`, given a later state of the table. */
function outcomeOf(seq: number, table: TableInfo): Outcome {
  if (table.seq <= seq) return "dropped";
  if (table.seq === seq + 1) return table.last_move?.by === "person" ? "played" : "dropped";
  // Only a timeout moves for a player who is at the table.
  return table.turn_seconds === null ? "played" : "unknown";
}

interface MoveListener {
  /** `seq` is the position straight after the move. The table may be at a later one. */
  onTable(table: TableInfo, seq: number): void;
  onHeld(): void;
}

/**
 * Sends one turn's moves in order, each until the server answers. Repeating one is safe, because
 * the server accepts each `seq` once. Throws if a move is refused for another reason than a 409.
 */
export async function sendMoves(
  transport: Pick<TableTransport, "move" | "fetch">,
  firstSeq: number,
  moves: readonly string[],
  { onTable, onHeld }: MoveListener,
): Promise<Outcome> {
  async function sendOnce(seq: number, move: string): Promise<Outcome> {
    try {
      onTable(await transport.move(seq, move), seq + 1);
      return "played";
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      const table = await transport.fetch();
      onTable(table, table.seq);
      return outcomeOf(seq, table);
    }
  }

  async function send(seq: number, move: string): Promise<Outcome> {
    for (let tries = 0; ; tries++) {
      const slow = setTimeout(onHeld, SLOW_MS);
      try {
        return await sendOnce(seq, move);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        // "Nothing changed" is true of this try only: an earlier one may have been stored.
        if (!isUnsettled(error) && !(tries > 0 && [429, 503].includes(error.status))) throw error;
        onHeld();
      } finally {
        clearTimeout(slow);
      }
      await sleep(Math.min(FIRST_RETRY_MS * 2 ** tries, MAX_RETRY_MS));
    }
  }

  for (const [index, move] of moves.entries()) {
    const outcome = await send(firstSeq + index, move);
    if (outcome !== "played") return outcome;
  }
  return "played";
}
