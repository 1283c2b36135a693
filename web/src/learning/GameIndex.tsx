import type { ComponentChildren } from "preact";
import type { GameId } from "../api/games";
import type { PuzzleSet } from "../api/types";
import { GAMES } from "../games";
import { t } from "../i18n";
import { useAsync } from "../lib/useAsync";
import { AsyncPage } from "../page/AsyncPage";
import { GamePicture } from "../page/GamePicture";
import { SiteHeader } from "../page/SiteHeader";
import { Icon, useTitle } from "../ui";
import { fetchPuzzles } from "./api";
import { LESSONS } from "./lessons";
import { solvedPuzzles, stepsDone } from "./progress";
import "./game-index.css";

const GRADES = ["easy", "medium", "hard"] as const;

interface GameIndexProps {
  here: string;
  title: string;
  lead: string;
  children: (game: GameId) => ComponentChildren;
}

/** A page with a tile for each game. */
function GameIndex({ here, title, lead, children }: GameIndexProps) {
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

export function PuzzlesPage() {
  return (
    <AsyncPage loaded={useAsync(fetchPuzzles)}>
      {({ sets }) => (
        <GameIndex here="/puzzles" title={t("puzzle.list")} lead={t("puzzle.lead")}>
          {(game) => {
            const set = sets.find((each) => each.game === game);
            return set && <PuzzleList game={game} set={set} />;
          }}
        </GameIndex>
      )}
    </AsyncPage>
  );
}

function PuzzleList({ game, set: { daily, grades } }: { game: GameId; set: PuzzleSet }) {
  const solved = solvedPuzzles(game);
  const tally = (numbers: number[]) => {
    const done = numbers.filter((number) => solved.has(number)).length;
    return t("puzzle.tally", { done, total: numbers.length });
  };
  return (
    <>
      <p>{tally(grades.map((_, index) => index + 1))}</p>
      <a class="button button-primary" href={`/puzzles/${game}/daily`}>
        <Icon name={solved.has(daily) ? "check" : "play"} />
        {t(solved.has(daily) ? "puzzle.daily.solved" : "puzzle.daily")}
      </a>
      {GRADES.map((grade) => {
        const numbers = grades.flatMap((each, index) => (each === grade ? [index + 1] : []));
        return (
          <details key={grade}>
            <summary>
              <Icon name="forward" />
              <b>{t(`puzzle.${grade}`)}</b> {tally(numbers)}
            </summary>
            <div class="game-entry-numbers">
              {numbers.map((number) => (
                <a
                  key={number}
                  class={`button button-${solved.has(number) ? "primary" : "secondary"}`}
                  href={`/puzzles/${game}/${number}`}
                  aria-label={t(solved.has(number) ? "puzzle.solved" : "puzzle.title", { number })}
                >
                  {solved.has(number) ? <Icon name="check" /> : number}
                </a>
              ))}
            </div>
          </details>
        );
      })}
    </>
  );
}
