import type { GameProgress } from "../api/types";
import { botName } from "../board/botName";
import { findGame } from "../games";
import { t } from "../i18n";
import { PlayButton } from "../lobby/create/PlayButton";
import { loadSetup, saveSetup } from "../lobby/create/setup";

function opponentsName(opponents: string): string {
  const isLevel = opponents !== "people" && opponents !== "bots";
  return isLevel ? botName(opponents) : t(`progress.opponents.${opponents}`);
}

export function Results({ progress: { results } }: { progress: GameProgress }) {
  const helped = results.some((each) => each.assisted_wins + each.assisted_losses > 0);
  return (
    <section class="progress-card" aria-label={t("progress.results")}>
      <h2>{t("progress.results")}</h2>
      <table class="progress-table">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("rated.wins")}</th>
            <th scope="col">{t("rated.losses")}</th>
            {helped && <th scope="col">{t("progress.results.assisted")}</th>}
          </tr>
        </thead>
        <tbody>
          {results.map(({ opponents, wins, losses, assisted_wins: won, assisted_losses: lost }) => (
            <tr key={opponents}>
              <th scope="row">{opponentsName(opponents)}</th>
              <td>{wins}</td>
              <td>{losses}</td>
              {helped && (
                <td>
                  {won + lost > 0 ? t("progress.results.wonOf", { won, matches: won + lost }) : "–"}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function NextLevel({ progress }: { progress: GameProgress }) {
  const game = findGame(progress.game);
  if (!game || !progress.next_level) return null;
  const { level, beaten, wins, matches } = progress.next_level;
  const setup = { ...loadSetup(game), bot: level };
  return (
    <section
      class="progress-card progress-next"
      aria-label={t("progress.next", { level: botName(level) })}
    >
      <div>
        <h2>{t("progress.next", { level: botName(level) })}</h2>
        <p>{t("progress.next.why", { level: botName(beaten), wins, matches })}</p>
      </div>
      {/* The home page's own button then goes on with this level. */}
      <span onClickCapture={() => saveSetup(game, setup)}>
        <PlayButton game={game} setup={setup} />
      </span>
    </section>
  );
}
