import type { GameId } from "../../api/games";
import { t } from "../../i18n";
import { useAsync } from "../../lib/useAsync";
import { Icon } from "../../ui";
import { byItem } from "../sync/results";
import { useLearning } from "../sync/sync";
import { dueRepeats } from "./assignment";
import { loadIndex } from "./catalogue";
import { ratingOf } from "./rating";
import { streak, today } from "./schedule";
import "./puzzles.css";

/** A game's puzzle rating and streak, with links to the puzzles that wait. */
export function PuzzleSummary({ game }: { game: GameId }) {
  const known = useLearning();
  const index = useAsync(() => loadIndex(game)).value;
  const tries = byItem(known.results, game, "puzzle");
  const days = byItem(known.results, game, "daily");
  const rating = index && ratingOf(tries, index);
  const figures = {
    rating: rating?.tries ? `${rating.rating}${rating.provisional ? "?" : ""}` : "–",
    solved: [...tries.values()].filter(({ value }) => value > 0).length,
    streak: streak(days, today()),
  };
  const isDailyDone = days.has(String(today()));
  const due = dueRepeats(known, game).length;
  return (
    <div class="puzzle-summary">
      <dl>
        {(["rating", "solved", "streak"] as const).map((name) => (
          <div key={name}>
            <dt>{t(`puzzle.figure.${name}`)}</dt>
            <dd dir="ltr">{figures[name]}</dd>
          </div>
        ))}
      </dl>
      <a
        class={`button button-${isDailyDone ? "secondary" : "primary"}`}
        href={`/puzzles/${game}/daily`}
      >
        {isDailyDone && <Icon name="check" />}
        {t(isDailyDone ? "puzzle.daily.done" : "puzzle.daily")}
      </a>
      <a
        class={`button button-${isDailyDone ? "primary" : "secondary"}`}
        href={`/puzzles/${game}/next`}
      >
        {t("puzzle.next")}
      </a>
      {due > 0 && (
        <a class="button button-secondary puzzle-summary-own" href={`/puzzles/${game}/mistakes`}>
          <Icon name="again" />
          {t("puzzle.own.due", { due })}
        </a>
      )}
    </div>
  );
}
