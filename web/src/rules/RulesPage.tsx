import type { Game } from "../games/game";
import { t } from "../i18n";
import { useAsync } from "../lib/useAsync";
import { PlayButton } from "../lobby/create/PlayButton";
import { loadSetup } from "../lobby/create/setup";
import { GamePicture } from "../page/GamePicture";
import { SiteHeader } from "../page/SiteHeader";
import { Loading, Notice, useTitle } from "../ui";
import "./rules-page.css";

export function RulesPage({ game }: { game: Game }) {
  const title = t("rules.title", { game: t(`game.${game.id}`) });
  useTitle(title);
  const { value: Guide, error } = useAsync(game.loadGuide);
  return (
    <div class="rules-page" data-game={game.id}>
      <SiteHeader />
      <main class="rules-sheet">
        <GamePicture game={game.id} />
        <div class="rules-text">
          <h1>{title}</h1>
          <p class="rules-lead">{t(`rules.${game.id}.lead`)}</p>
          <a class="button button-primary rules-lesson" href={`/learn/${game.id}`}>
            {t("learn.invite")}
          </a>
          {Guide && <Guide />}
          {!Guide && !error && <Loading />}
          {/* Browsers cache a failed import, so only a page reload can retry it. */}
          {error !== undefined && (
            <Notice onRetry={() => location.reload()}>{t("error.offline")}</Notice>
          )}
          <div class="rules-actions">
            <a class="button button-secondary" href="/">
              {t("common.home")}
            </a>
            <PlayButton game={game} setup={loadSetup(game)} />
          </div>
        </div>
      </main>
    </div>
  );
}
