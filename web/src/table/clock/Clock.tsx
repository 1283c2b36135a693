import "./clock.css";

import { rich, t } from "../../i18n";
import type { Voice } from "../voice";
import { type ClockProps, runningOut, useCountdown } from "./time";

const MINUTES_FROM = 100;

function digits(seconds: number): string {
  if (seconds < MINUTES_FROM) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A dial that empties. It keeps its place between turns, so that the buttons stay still. */
export function Clock(clock: ClockProps) {
  const { table } = clock;
  const seconds = useCountdown(clock);
  if (table.turn_seconds === null || table.status !== "playing") return null;
  return (
    <span
      class="clock"
      role="timer"
      aria-label={seconds === null ? t("table.clock.none") : t("table.clock", { count: seconds })}
      data-low={runningOut(table, seconds) || undefined}
      data-minutes={(seconds ?? 0) >= MINUTES_FROM || undefined}
      data-still={table.deadline === null || undefined}
      style={{ "--left": String(Math.min(1, (seconds ?? 0) / table.turn_seconds)) }}
    >
      {seconds === null ? "–" : digits(seconds)}
    </span>
  );
}

/** Whose turn it is and their time, for a dialog that hides the table while play goes on. */
export function TurnLine({ voice, ...clock }: ClockProps & { voice: Voice }) {
  const { to_move, seat, paused } = clock.table;
  if (to_move === null) return null;
  const turn =
    to_move === seat ? t("table.yourTurn") : rich("table.turnOf", { name: voice.name(to_move) });
  return (
    <p class="turn-line">
      <Clock {...clock} />
      <span>{paused ? t("table.paused") : turn}</span>
    </p>
  );
}
