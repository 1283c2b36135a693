import { useEffect } from "preact/hooks";
import type { GameId } from "../../games/game";
import { t } from "../../i18n";
import { useTitle } from "../../ui";
import { playSound } from "../sounds";
import { type ClockProps, runningOut, useCountdown } from "./time";

/** Calls a player who is looking elsewhere: by the tab's title, by sound and by vibration. */
export function Reminder({ game, ...clock }: ClockProps & { game: GameId }) {
  const { seat, seats, to_move, paused } = clock.table;
  const seconds = useCountdown(clock);
  const mine = seat !== null && to_move === seat && !paused && !seats[seat]?.stand_in;
  const hurry = mine && runningOut(clock.table, seconds);

  const page = t(`game.${game}`);
  const calling = t(hurry ? "table.title.hurry" : "table.title.turn", {
    page,
    count: seconds ?? 0,
  });
  useTitle(mine ? calling : page);

  useEffect(() => {
    if (mine && document.hidden) playSound("turn");
  }, [mine]);
  useEffect(() => {
    if (!hurry) return;
    playSound("hurry");
    // Safari has no vibration.
    navigator.vibrate?.([120, 80, 120]);
  }, [hurry]);

  return (
    <p class="visually-hidden" aria-live="assertive">
      {hurry && t("table.hurry")}
    </p>
  );
}
