import type { GameId } from "../api/games";
import type { GameProgress } from "../api/types";
import { t } from "../i18n";
import { formatPercent } from "../i18n/numbers";
import { themeName } from "../learning/puzzles/themes";
import { Icon } from "../ui";
import { Change } from "./Trends";

const SHOWN = 5;

/** The kinds of mistake, the costliest first. Each leads to its puzzles. */
export function Mistakes({ game, progress }: { game: GameId; progress: GameProgress }) {
  const { mistakes, mistakes_need: needed } = progress;
  return (
    <section class="progress-card" aria-label={t("progress.mistakes")}>
      <h2>{t("progress.mistakes")}</h2>
      <p class="progress-note">
        {needed > 0
          ? t("progress.mistakes.needs", { matches: needed })
          : t(mistakes.length > 0 ? "progress.mistakes.unit" : "review.costliest.none")}
      </p>
      <ol class="progress-mistakes">
        {mistakes.slice(0, SHOWN).map(({ theme, count, share, per_deal }) => (
          <li key={theme}>
            <a href={`/puzzles/${game}/${theme}`}>
              <span>
                <b>{themeName(theme)}</b>{" "}
                <small>
                  {t("progress.mistakes.share", { times: count, share: formatPercent(share) })}{" "}
                  {(per_deal?.change === "better" || per_deal?.change === "worse") && (
                    <Change trend={per_deal} />
                  )}
                </small>
                <i style={{ inlineSize: `${100 * share}%` }} />
              </span>{" "}
              <small class="progress-practise">{t("progress.mistakes.puzzles")}</small>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
