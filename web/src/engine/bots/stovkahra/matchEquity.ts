/** The value of each outcome of a game, and its probability from each score. */

import type { StovkahraView } from "../../../api/types";
import { type Move, otherTeam, team } from "../../games/cards";
import { ADD, SUBTRACT } from "../../games/stovkahra/notation";
import type { Weights } from "../network";

/** A number for each way that a game can end: a win of 2 matchsticks, of 1, a loss of 1, of 2. */
export type Outcomes = readonly [number, number, number, number];

/** In a single game the win is what counts, and the second matchstick has a small weight. */
const SINGLE_GAME: Outcomes = [1.1, 1, 0, -0.1];

/** The outcomes' probabilities for the team that leads a new deal, with both scores under 100. */
export function outcomeProbabilities(weights: Weights, ours: number, theirs: number): Outcomes {
  const at = 4 * (50 * (ours >> 1) + (theirs >> 1));
  const share = (outcome: number) => weights.outcomes[at + outcome] as number;
  return [share(0), share(1), share(2), share(3)];
}

type Equity = (ours: number, theirs: number) => number;
const seriesEquities = new Map<number, Equity>();

/** Our chance of the series against equals, by the matchsticks, from value iteration. */
function seriesEquity(weights: Weights, goal: number): Equity {
  const known = seriesEquities.get(goal);
  if (known) return known;
  const [winTwo, , , loseTwo] = outcomeProbabilities(weights, 0, 0);
  const table = new Float64Array(goal * goal).fill(0.5);
  const equity: Equity = (ours, theirs) =>
    ours >= goal ? 1 : theirs >= goal ? 0 : (table[ours * goal + theirs] as number);
  // Both teams add or subtract optimally.
  function afterGame(ours: number, theirs: number, earned: number): number {
    const added = equity(ours + earned, theirs);
    const won = theirs < earned ? added : Math.max(added, equity(ours, theirs - earned));
    const given = equity(ours, theirs + earned);
    const lost = ours < earned ? given : Math.min(given, equity(ours - earned, theirs));
    return (won + lost) / 2;
  }
  for (let change = 1; change > 1e-6; ) {
    change = 0;
    for (let at = 0; at < table.length; at++) {
      const ours = Math.floor(at / goal);
      const single = afterGame(ours, at % goal, 1);
      const mean = single + (winTwo + loseTwo) * (afterGame(ours, at % goal, 2) - single);
      change = Math.max(change, Math.abs(mean - (table[at] as number)));
      table[at] = mean;
    }
  }
  seriesEquities.set(goal, equity);
  return equity;
}

/** The winners' chance of the series after each way to settle. It is 0 where that is illegal. */
function settlements(view: StovkahraView, weights: Weights, winner: number, earned: number) {
  const equity = seriesEquity(weights, view.rules.matchsticks);
  const ours = view.matchsticks[team(winner)];
  const theirs = view.matchsticks[otherTeam(winner)];
  const subtract = theirs < earned ? 0 : equity(ours, theirs - earned);
  return { add: equity(ours + earned, theirs), subtract };
}

export function pendingSettlements(view: StovkahraView, weights: Weights) {
  return settlements(
    view,
    weights,
    view.seat as number,
    view.last_sheet?.outcome?.earned as number,
  );
}

export function bestSettlement(view: StovkahraView, weights: Weights): Move {
  const { add, subtract } = pendingSettlements(view, weights);
  // Where it makes no difference, adding brings the end nearer.
  return subtract > add + 1e-4 ? SUBTRACT : ADD;
}

/** The value of each outcome to this seat: 1 for a single win, and 0 for a single loss. */
export function outcomeValues(view: StovkahraView, weights: Weights): Outcomes {
  if (!view.rules.matchsticks) return SINGLE_GAME;
  const us = view.seat as number;
  const after = (winner: number, earned: number) =>
    Math.max(...Object.values(settlements(view, weights, winner, earned)));
  const lost = 1 - after(us + 1, 1);
  const scaled = (equity: number) => (equity - lost) / (after(us, 1) - lost);
  return [scaled(after(us, 2)), 1, 0, scaled(1 - after(us + 1, 2))];
}
