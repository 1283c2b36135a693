import type { ComponentChildren } from "preact";
import type { GameId } from "../api/games";
import { GAMES } from "../games";
import { t } from "../i18n";
import { GamePicture } from "../page/GamePicture";
import { SiteHeader } from "../page/SiteHeader";
import { Icon, useTitle } from "../ui";
import { LESSONS } from "./lessons";
import { stepsDone } from "./progress";
import { useLearning } from "./sync/sync";
import "./game-index.css";

interface GameIndexProps {
  here: string;
  title: string;
  lead: string;
  children: (game: GameId) => ComponentChildren;
}

/** A page with a tile for each game. */
export function GameIndex({ here, title, lead, children }: GameIndexProps) {
  useTitle(title);
  return (
    <>
      <SiteHeader here={here} />
      <main class="game-index" data-page={here}>
        <header>
          <h1>{title}</h1>
          <p>{lead}</p>
        </header>
        {GAMES.map(({ id }) => (
          <section key={id} class="game-entry" data-game={id} aria-label={t(`game.${id}`)}>
            <GamePicture game={id} />
            <div class="game-entry-body">
              <h2>{t(`game.${id}`)}</h2>
              {children(id)}
            </div>
          </section>
        ))}
      </main>
    </>
  );
}

export function LessonsPage() {
  return (
    <GameIndex here="/learn" title={t("learn.title")} lead={t("learn.lead")}>
      {(game) => <LessonEntry game={game} />}
    </GameIndex>
  );
}

function LessonEntry({ game }: { game: GameId }) {
  const total = LESSONS[game].length;
  useLearning();
  const done = stepsDone(game, total);
  return (
    <>
      <p>{t("learn.done", { done, total })}</p>
      <a class="button button-primary" href={`/learn/${game}`}>
        <Icon name="play" />
        {t(done === 0 ? "learn.start" : done < total ? "learn.resume" : "learn.again")}
      </a>
    </>
  );
}
