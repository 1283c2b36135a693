import { useMemo, useState } from "preact/hooks";
import type { View } from "../../api/types";
import { TableLabels } from "../../board/labels";
import type { Move } from "../../engine/games/cards";
import { t } from "../../i18n";
import { useSettings } from "../../settings/settings";
import { toast } from "../../ui";
import { seats } from "../useExercise";
import { type Assignment, type Credit, credit } from "./assignment";
import {
  answersOf,
  extend,
  isRight,
  type Line,
  nextTurn,
  playLine,
  sideLine,
  solution,
} from "./lines";
import { usePlayback } from "./usePlayback";

/** The solution, or a line that leaves it, after so many of its moves. */
interface Study {
  solved: Line;
  failed: Line | null;
  step: number;
}

/** A try at a puzzle, and then the study of its solution. */
export function useAttempt(assignment: Assignment) {
  const { game, puzzle } = assignment;
  const start = useMemo(() => playLine(game, puzzle, []), [game, puzzle]);
  const [line, setLine] = useState(start);
  /** The player's latest line that ended in a wrong move. */
  const [tried, setTried] = useState<Line | null>(null);
  const [study, setStudy] = useState<Study | null>(null);
  const [latestCredit, setCredit] = useState<Credit | null>(null);

  const opening = start.views[0] as View;
  const turn = study ? null : nextTurn(puzzle, line.decisions);
  // Knowing when to call is a matter of counting, so the score stands still meanwhile.
  const counts = puzzle.goal === "hundred" && turn !== null;
  const seating = { seat: opening.seat, seats: seats(opening), running_score: !counts };
  const labels = new TableLabels(game, useSettings().suits[game], seating);
  const { frame, animating, show, skip } = usePlayback(opening, labels);

  function finish(solved: boolean) {
    const given = credit(assignment, solved);
    setCredit(given);
    if (!given.saved) toast(t("puzzle.unsaved"));
  }

  function move(...moves: Move[]) {
    if (!turn || animating) return;
    const after = extend(game, puzzle, line, moves);
    const right = after.decisions.every(isRight);
    setLine(after);
    show(after.views, after.moves.length, line.moves.length);
    if (!right) setTried(after);
    if (!nextTurn(puzzle, after.decisions)) finish(right);
  }

  /** Back to the turn at which the player went wrong, or else to the start. */
  function retry() {
    const isFailure = !study && !line.decisions.every(isRight);
    const again = isFailure ? playLine(game, puzzle, line.decisions.filter(isRight)) : start;
    setLine(again);
    setStudy(null);
    show(again.views, again.moves.length);
  }

  function go(next: Study, from?: number) {
    setStudy(next);
    show((next.failed ?? next.solved).views, next.step, from);
  }

  function openSolution() {
    if (turn) finish(false);
    const solved = playLine(game, puzzle, solution(puzzle, line.decisions));
    // It opens at the turn where the player went wrong, if they did.
    const wrong = line.decisions.findIndex((each) => !isRight(each));
    go({ solved, failed: null, step: solved.starts[wrong] ?? 0 });
  }

  /** The wrong line to set against the solution's decision: the player's own, if it leaves there. */
  function alternative(solved: Line, at: number): Line | null {
    const isOwn =
      tried?.decisions.length === at + 1 &&
      tried.decisions[at]?.turn === solved.decisions[at]?.turn;
    const decisions = sideLine(solved.decisions, at);
    return isOwn ? tried : decisions && playLine(game, puzzle, decisions);
  }

  const view = useMemo(() => {
    let shown = frame.view;
    if (turn && !animating) {
      const offered = answersOf(turn).map((each) => each.move);
      const now = line.views.at(-1) as View;
      shown = { ...now, moves: now.moves.filter((each) => offered.includes(each)) };
    }
    return counts ? { ...shown, earlier_scores: opening.scores } : shown;
  }, [frame, turn, animating, line, counts, opening]);

  // What the player knew at the position shown, or at their last turn once the line has ended.
  let known = line.views[turn && !animating ? line.moves.length : (line.starts.at(-1) ?? 0)];
  if (study) {
    const { views, end } = study.failed ?? study.solved;
    known = views[Math.min(study.step, views.length - (end.lastSheet ? 2 : 1))];
  }

  return {
    known: known as View,
    ...{ frame, view, labels, animating, line, study, tried },
    /** Null while the line goes on. */
    solved: nextTurn(puzzle, line.decisions) ? null : line.decisions.every(isRight),
    credit: latestCredit,
    ...{ move, skip, retry, openSolution, go, alternative },
  };
}

export type Attempt = ReturnType<typeof useAttempt>;
