import type { Game } from "../games/game";
import { PlayButton } from "../home/PlayButton";
import { loadSetup } from "../home/setup";
import { t } from "../i18n";
import { GamePicture } from "../page/GamePicture";
import { Masthead } from "../page/Masthead";
import { Link } from "../router";
import { Loading, Notice, useTitle } from "../ui";
import { useLoaded } from "../useLoaded";
import "./rules-page.css";

export function RulesPage({ game }: { game: Game }) {
  const title = t("rules.title", { game: t(`game.${game.id}`) });
  useTitle(title);
  const { value: Guide, error } = useLoaded(game.loadGuide);
  return (
    <div class="rules-page" data-game={game.id}>
      <Masthead />
      <main class="rules-sheet">
        <GamePicture game={game.id} />
        <div class="rules-text">
          <h1>{title}</h1>
          <p class="rules-lead">{t(`rules.${game.id}.lead`)}</p>
          <Link class="button button-primary rules-lesson" href={`/learn/${game.id}`}>
            {t("learn.invite")}
          </Link>
          {Guide && <Guide />}
          {!Guide && !error && <Loading />}
          {/* Browsers remember a failed import, so only a reload can try it again. */}
          {error !== undefined && (
            <Notice onRetry={() => location.reload()}>{t("error.offline")}</Notice>
          )}
          <div class="rules-actions">
            <Link class="button button-secondary" href="/">
              {t("common.home")}
            </Link>
            <PlayButton game={game} setup={loadSetup(game)} />
          </div>
        </div>
      </main>
    </div>
  );
}
