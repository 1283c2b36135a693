import type { ComponentChildren } from "preact";
import type { PuzzleSet } from "../api/types";
import { GAMES } from "../games";
import type { GameId } from "../games/game";
import { t } from "../i18n";
import { Awaited } from "../page/Awaited";
import { GamePicture } from "../page/GamePicture";
import { Masthead } from "../page/Masthead";
import { Link } from "../router";
import { Icon, useTitle } from "../ui";
import { useLoaded } from "../useLoaded";
import { fetchLesson, fetchPuzzles } from "./api";
import { solvedPuzzles, stepsDone } from "./progress";
import "./shelves.css";

const GRADES = ["easy", "medium", "hard"] as const;

interface ShelvesProps {
  title: string;
  lead: string;
  children: (game: GameId) => ComponentChildren;
}

/** A page with a tile for each game. */
function Shelves({ title, lead, children }: ShelvesProps) {
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="shelves">
        <header>
          <h1>{title}</h1>
          <p>{lead}</p>
        </header>
        {GAMES.map(({ id }) => (
          <section key={id} class="shelf" data-game={id} aria-label={t(`game.${id}`)}>
            <GamePicture game={id} />
            <div class="shelf-body">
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
    <Shelves title={t("learn.title")} lead={t("learn.lead")}>
      {(game) => <LessonEntry game={game} />}
    </Shelves>
  );
}

function LessonEntry({ game }: { game: GameId }) {
  const total = useLoaded(() => fetchLesson(game)).value?.steps.length ?? 0;
  const done = stepsDone(game, total);
  return (
    <>
      <p>{total > 0 && t("learn.done", { done, total })}</p>
      <Link class="button button-primary" href={`/learn/${game}`}>
        <Icon name="play" />
        {t(done === 0 ? "learn.start" : done < total ? "learn.resume" : "learn.again")}
      </Link>
    </>
  );
}

export function PuzzlesPage() {
  return (
    <Awaited loaded={useLoaded(fetchPuzzles)}>
      {({ sets }) => (
        <Shelves title={t("puzzle.list")} lead={t("puzzle.lead")}>
          {(game) => {
            const set = sets.find((each) => each.game === game);
            return set && <PuzzleList game={game} set={set} />;
          }}
        </Shelves>
      )}
    </Awaited>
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
      <Link class="button button-primary" href={`/puzzles/${game}/daily`}>
        <Icon name={solved.has(daily) ? "check" : "play"} />
        {t(solved.has(daily) ? "puzzle.daily.solved" : "puzzle.daily")}
      </Link>
      {GRADES.map((grade) => {
        const numbers = grades.flatMap((each, index) => (each === grade ? [index + 1] : []));
        return (
          <details key={grade}>
            <summary>
              <Icon name="forward" />
              <b>{t(`puzzle.${grade}`)}</b> {tally(numbers)}
            </summary>
            <div class="shelf-numbers">
              {numbers.map((number) => (
                <Link
                  key={number}
                  class={`button button-${solved.has(number) ? "primary" : "secondary"}`}
                  href={`/puzzles/${game}/${number}`}
                  aria-label={t(solved.has(number) ? "puzzle.solved" : "puzzle.title", { number })}
                >
                  {solved.has(number) ? <Icon name="check" /> : number}
                </Link>
              ))}
            </div>
          </details>
        );
      })}
    </>
  );
}
