import { useEffect } from "preact/hooks";
import type { GameId } from "../../api/games";
import { playSound } from "../../board/sounds";
import { t } from "../../i18n";
import { useTitle } from "../../ui";
import { type ClockProps, isRunningOut, useCountdown } from "./time";

/** Alerts the player to their turn and to low time: by the tab's title, sound and vibration. */
export function TurnAlert({ game, ...clock }: ClockProps & { game: GameId }) {
  const { seat, seats, to_move, paused } = clock.table;
  const seconds = useCountdown(clock);
  const mine = seat !== null && to_move === seat && !paused && !seats[seat]?.stand_in;
  const hurry = mine && isRunningOut(clock.table, seconds);

  const page = t(`game.${game}`);
  const turnTitle = t(hurry ? "table.title.hurry" : "table.title.turn", {
    page,
    count: seconds ?? 0,
  });
  useTitle(mine ? turnTitle : page);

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
