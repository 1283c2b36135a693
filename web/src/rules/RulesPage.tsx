import { useLocation } from "preact-iso/router";
import { errorText, loadChunk } from "../api/client";
import type { Game } from "../games/game";
import { t } from "../i18n";
import { useReleaseHold } from "../lib/release";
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
  const { value: Guide, error } = useAsync(() => loadChunk(game.loadGuide));
  // The table from whose menu the rules were opened.
  const table = useLocation().query.table?.match(/^\w+/)?.[0];
  useReleaseHold(Boolean(table));
  const backToTable = table && (
    <a class="button button-primary rules-lesson" href={`/t/${table}`}>
      {t("rules.backToTable")}
    </a>
  );
  return (
    <div class="rules-page" data-game={game.id}>
      <SiteHeader />
      <main class="rules-sheet">
        <GamePicture game={game.id} />
        <div class="rules-text">
          <h1>{title}</h1>
          <p class="rules-lead">{t(`rules.${game.id}.lead`)}</p>
          {backToTable || (
            <a class="button button-primary rules-lesson" href={`/learn/${game.id}`}>
              {t("learn.invite")}
            </a>
          )}
          {Guide && <Guide />}
          {!Guide && !error && <Loading local />}
          {/* Browsers cache a failed import, so only a page reload can retry it. */}
          {error !== undefined && (
            <Notice onRetry={() => location.reload()}>{errorText(error)}</Notice>
          )}
          <div class="rules-actions">
            <a class="button button-secondary" href="/">
              {t("common.home")}
            </a>
            {backToTable || <PlayButton game={game} setup={loadSetup(game)} />}
          </div>
        </div>
      </main>
    </div>
  );
}
