/** Stovkahra for the search. In a rollout the policy network plays the deal out. */

import type { StovkahraView } from "../../../api/types";
import { type Card, otherTeam, team } from "../../games/cards";
import { plays } from "../../games/stovkahra/deductions";
import { ENOUGH } from "../../games/stovkahra/notation";
import { CARDS, HUNDRED } from "../../games/stovkahra/rules";
import { lowestBit, popcount } from "../bits";
import type { Weights } from "../network";
import type { Random } from "../rng";
import { choiceProbability, type Result, type Simulation } from "../search";
import { newSampler } from "./determinization";
import { type Outcomes, outcomeProbabilities, outcomeValues } from "./matchEquity";
import { bestScoredCard, logit } from "./policyNetwork";
import { cardIndex, Position, placeOf } from "./position";

/** Winning a game instead of losing it counts as this many points. */
const GAME_POINTS = 50;
/** A small weight on points, so that play stays sensible when the game is decided. */
const POINT_WEIGHT = 0.015;
// Others do not play exactly as the network does: a flatter softmax, and a share of random play.
const INVERSE_TEMPERATURE = 0.4;
const EPSILON = 0.15;
const DRAWS = 2;
/** A search's work, in plays of all its rollouts and likelihoods. */
const MAX_PLAYS = 40_000;
const MAX_SAMPLES = 400;

export const playable = (view: StovkahraView): Card[] => view.moves.filter((it) => it !== ENOUGH);

/** The positions before the first lead and now, without the hands, and the cards between them. */
export function positions(view: StovkahraView) {
  const start = Position.start(view);
  const history = plays(view).map(([, , card]) => cardIndex(card, view));
  const current = start.withHands(start.hands);
  for (const card of history) current.play(card);
  current.scores = [view.scores[otherTeam(view.dealer)], view.scores[team(view.dealer)]];
  return { start, history, current };
}

export class StovkahraSimulation implements Simulation<number[]> {
  readonly moves: Card[];
  samples: number;
  draws = DRAWS;
  readonly tolerance = 0.025;
  readonly determinize: (random: Random) => number[];
  private readonly seat: number;
  private readonly cards: number[];
  private readonly values: Outcomes;
  private readonly known: ReturnType<typeof positions>;

  constructor(
    view: StovkahraView,
    private readonly weights: Weights,
  ) {
    this.moves = playable(view);
    this.cards = this.moves.map((card) => cardIndex(card, view));
    this.seat = placeOf(view.seat as number, view);
    this.determinize = newSampler(view);
    this.values = outcomeValues(view, weights);
    this.known = positions(view);
    const past = this.known.history.length;
    const work = this.moves.length * (CARDS.length - past) + DRAWS * past;
    this.samples = Math.min(MAX_SAMPLES, Math.ceil(MAX_PLAYS / work));
  }

  likelihood(deal: number[]): number {
    const position = this.known.start.withHands(deal);
    let likelihood = 1;
    for (const card of this.known.history) {
      const cards = position.playable();
      if (position.turn !== this.seat && cards !== 1 << card) {
        const logits = [];
        for (let rest = cards; rest; rest &= rest - 1) {
          logits.push(INVERSE_TEMPERATURE * logit(this.weights, position, lowestBit(rest)));
        }
        likelihood *= choiceProbability(logits, popcount(cards & ~(-1 << card)), EPSILON);
      }
      position.play(card);
    }
    return likelihood;
  }

  rollout(deal: number[], move: number): Result {
    const { current } = this.known;
    const position = current.withHands(deal);
    const us = team(this.seat);
    // Opponents who have 100 and have not called can be beaten only by a call before the deal ends.
    const overdue = current.scores[otherTeam(us)] >= HUNDRED;
    let value: number | undefined;
    for (let card = this.cards[move] as number; ; card = bestScoredCard(this.weights, position)) {
      position.play(card);
      const { isOver, scores } = position;
      if (value === undefined && !position.size) {
        const takers = isOver && overdue ? otherTeam(us) : team(position.turn);
        if (scores[takers] >= HUNDRED && (takers === us || isOver || !overdue)) {
          const isDouble = scores[otherTeam(takers)] < HUNDRED / 2;
          value = this.values[takers === us ? 1 - +isDouble : 2 + +isDouble];
        }
      }
      if (isOver) break;
    }
    // The other team leads the next deal, so the table is read from its side.
    value ??= outcomeProbabilities(this.weights, position.scores[1], position.scores[0]).reduce(
      (total, share, at) => total + share * (this.values[us ? at : 3 - at] as number),
      0,
    );
    const points = position.leadOf(us) - current.leadOf(us);
    return { value: GAME_POINTS * value + POINT_WEIGHT * points, points };
  }
}
