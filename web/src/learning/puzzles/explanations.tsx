/** A puzzle's goal, and why a move is right or wrong. Every fact is computed from its lines. */

import type { ComponentChild } from "preact";
import type { View } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { MoveName, reasonText } from "../../coach/labels";
import { ENOUGH } from "../../engine/games/stovkahra/notation";
import { HUNDRED } from "../../engine/games/stovkahra/rules";
import { list, rich, t } from "../../i18n";
import { formatNumber } from "../../i18n/numbers";
import { differences, finalLead } from "./differences";
import type { Answer, Decision, Line, Puzzle } from "./lines";

export const signed = (value: number) => `\u2066${value < 0 ? "−" : "+"}${Math.abs(value)}\u2069`;

function decimal(value: number): string {
  return formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function leadText(lead: number): string {
  if (lead === 0) return t("puzzle.level");
  return t(lead > 0 ? "puzzle.ahead" : "puzzle.behind", { count: Math.abs(lead) });
}

export function goalText({ goal, target = 0 }: Puzzle): string {
  if (goal !== "lead") return t(`puzzle.goal.${goal}`);
  return t("puzzle.goal.lead", { lead: leadText(target) });
}

function sentences(...parts: ComponentChild[]): ComponentChild {
  return parts.filter(Boolean).flatMap((part) => [part, " "]);
}

function reasonAgainst({ reasons: [first] = [] }: Answer, labels: TableLabels): ComponentChild {
  // The sentence before it has named the other move.
  const { than: _, ...data } = first?.data ?? {};
  return first && reasonText({ ...first, data }, labels);
}

function partsText(line: Line, other: Line): string {
  const parts = differences(line, other);
  return list(parts.map(([part, gain]) => `${t(`puzzle.part.${part}`)} ${signed(gain)}`));
}

/** What goes wrong with "enough", if the line's last decision is about that. */
function callText(failed: Line, labels: TableLabels): string | null {
  const { turn, answer } = failed.decisions.at(-1) as Decision;
  const view = failed.views[failed.starts.at(-1) as number] as View;
  const points = view.scores[labels.teams[0]];
  if (answer.move === ENOUGH && points < HUNDRED) return t("reason.not_enough", { points });
  return turn.right[0]?.move === ENOUGH ? t("reason.enough_wins", { points }) : null;
}

interface Comparison {
  puzzle: Puzzle;
  /** The solution, and a line that leaves it by a wrong move. */
  solved: Line;
  failed: Line;
  labels: TableLabels;
}

/** Why the wrong move fails. Unless `revealing`, it does not give the right one away. */
export function failureText(comparison: Comparison, revealing: boolean): ComponentChild {
  const { puzzle, solved, failed, labels } = comparison;
  const { turn, answer } = failed.decisions.at(-1) as Decision;
  const call = callText(failed, labels);
  if (call) return call;
  const move = <MoveName move={answer.move} labels={labels} />;
  if (puzzle.goal === "best") {
    const best = <MoveName move={(turn.right[0] as Answer).move} labels={labels} />;
    return sentences(
      answer.loss
        ? rich("puzzle.fails.judged", { move, points: decimal(answer.loss) })
        : rich("puzzle.fails.worse", { move }),
      revealing && rich("puzzle.better", { move: best }),
      revealing && reasonAgainst(answer, labels),
    );
  }
  if (puzzle.goal === "hundred") {
    const [ours, theirs] = labels.teams.map((team) => failed.end.scores[team]);
    return rich(`puzzle.fails.hundred${answer.deck ? ".unsure" : ""}`, { move, ours, theirs });
  }
  const lead = leadText(finalLead(failed));
  // On other cards, the two sheets would differ by more than the move.
  if (answer.deck) return rich("puzzle.fails.lead.unsure", { move, lead });
  return sentences(
    rich("puzzle.fails.lead", { move, lead }),
    t("puzzle.fails.parts", { parts: partsText(failed, solved) }),
  );
}

/** Why the solution's move beats the one that `failed` makes in its place. */
export function successText({ puzzle, solved, failed, labels }: Comparison): ComponentChild {
  const { turn, answer } = failed.decisions.at(-1) as Decision;
  const made = solved.decisions[failed.decisions.length - 1]?.answer ?? (turn.right[0] as Answer);
  const call = callText(failed, labels);
  if (call) return call;
  const move = <MoveName move={made.move} labels={labels} />;
  const other = <MoveName move={answer.move} labels={labels} />;
  if (puzzle.goal === "hundred") return rich("puzzle.works.hundred", { move, other });
  if (puzzle.goal === "lead") {
    return sentences(
      rich("puzzle.works.lead", { move, lead: leadText(puzzle.target ?? 0) }),
      answer.deck
        ? rich("puzzle.works.unsure", { other })
        : rich("puzzle.works.parts", { other, parts: partsText(solved, failed) }),
    );
  }
  // The margin and the reason are those of the search's own choice.
  const best = <MoveName move={(turn.right[0] as Answer).move} labels={labels} />;
  return sentences(
    made !== turn.right[0] && t("puzzle.works.equal"),
    answer.loss
      ? rich("puzzle.works.judged", { move: best, other, points: decimal(answer.loss) })
      : rich("puzzle.better", { move: best }),
    reasonAgainst(answer, labels),
  );
}
