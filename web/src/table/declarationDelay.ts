import type { TableInfo } from "../api/types";
import { type ClockProps, secondsLeft } from "./clock/time";
import { isClientPaced } from "./participants";

const DECLARATION_MS = 3000;
/** Time reserved on the clock for the moves to reach the server. */
const LATENCY_MARGIN_MS = 2000;

/** Whether the response time of this turn could reveal something to other players. */
export function needsDeclarationDelay(table: TableInfo): boolean {
  return table.view?.phase === "declare" && !isClientPaced(table);
}

/**
 * How long to delay a declaration. Unticking a combination takes time, so every answer is padded to
 * the same duration: an instant pass would reveal that the hand has no combination.
 */
export function declarationDelay(clock: ClockProps, spentMs: number): number {
  if (!needsDeclarationDelay(clock.table)) return 0;
  const spare = (secondsLeft(clock) ?? Infinity) * 1000 - LATENCY_MARGIN_MS;
  return Math.min(DECLARATION_MS - spentMs, spare);
}
