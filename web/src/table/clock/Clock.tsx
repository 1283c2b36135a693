import "./clock.css";

import type { TableLabels } from "../../board/labels";
import { rich, t } from "../../i18n";
import { formatMinutes } from "../../lib/time";
import { type ClockProps, isRunningOut, useCountdown } from "./time";

const MINUTES_FROM = 100;

function digits(seconds: number): string {
  return seconds < MINUTES_FROM ? String(seconds) : formatMinutes(seconds);
}

/** The turn's countdown. It stays rendered between turns, so that the buttons do not move. */
export function Clock(clock: ClockProps) {
  const { table } = clock;
  const seconds = useCountdown(clock);
  if (table.turn_seconds === null || table.status !== "playing") return null;
  return (
    <span
      class="clock"
      role="timer"
      aria-label={seconds === null ? t("table.clock.none") : t("table.clock", { count: seconds })}
      data-low={isRunningOut(table, seconds) || undefined}
      data-minutes={(seconds ?? 0) >= MINUTES_FROM || undefined}
      data-stopped={table.deadline === null || undefined}
      style={{ "--left": String(Math.min(1, (seconds ?? 0) / table.turn_seconds)) }}
    >
      {seconds === null ? "–" : digits(seconds)}
    </span>
  );
}

/** Whose turn it is and their time, for a dialog that covers the table while play continues. */
export function TurnLine({ labels, ...clock }: ClockProps & { labels: TableLabels }) {
  const { to_move, seat, paused } = clock.table;
  if (to_move === null) return null;
  const turn =
    to_move === seat ? t("table.yourTurn") : rich("table.turnOf", { name: labels.name(to_move) });
  return (
    <p class="turn-line">
      <Clock {...clock} />
      <span>{paused ? t("table.paused") : turn}</span>
    </p>
  );
}
