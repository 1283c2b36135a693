/**
 * Chkobba for the search. A rollout plays to the end of the packet, where no card is hidden and the
 * value network evaluates the position. With two players, the last packet is solved.
 */

import type { ChkobbaView } from "../../../api/types";
import { addPoints, otherTeam, team } from "../../games/cards";
import { matchWinner } from "../../games/chkobba/count";
import { PACKET, PLAYS } from "../../games/chkobba/rules";
import { unseen } from "../../games/chkobba/view";
import type { Weights } from "../network";
import type { Random } from "../rng";
import { choiceProbability, type Result, type Simulation } from "../search";
import {
  listPlays,
  opening,
  type Play,
  type Position,
  play,
  points,
  toSet,
  unseenBy,
} from "./position";
import { evaluate } from "./valueNetwork";

const LAST_PACKET = PLAYS - 2 * PACKET;
/** Winning the match counts as this many points, once a rollout reaches the count. */
const MATCH_POINTS = 4;
// Others do not play exactly as the network does: the softmax's temperature in points, and the
// share of random play.
const TEMPERATURE = 0.15;
const EPSILON = 0.1;
const DRAWS = 12;
/** A search's work, in plays of all its rollouts. */
const MAX_PLAYS = 10_000;
const MAX_SAMPLES = 400;

/** Each seat's cards, and after them three more cards of the stock. */
type Deal = number[];

const encode = (move: { card: string; takes: string[] }): Play => ({
  card: toSet([move.card]),
  takes: toSet(move.takes),
});

export class ChkobbaSimulation implements Simulation<Deal> {
  readonly moves: readonly string[];
  readonly samples: number;
  readonly draws = DRAWS;
  readonly tolerance = 0.02;
  private readonly position: Position;
  private readonly choices: Play[];
  private readonly hand: number;
  private readonly unseen: number[];
  /** The plays of this packet, the latest first, each with the position before it. */
  private readonly history: [Position, Play][] = [];
  private readonly likelihoods = new Map<number, number>();
  private readonly end: number;

  constructor(
    private readonly view: ChkobbaView,
    private readonly weights: Weights,
  ) {
    const packet = PACKET * view.rules.players;
    this.end = (Math.floor(view.plays.length / packet) + 1) * packet;
    this.position = opening(view.rules.players, toSet(view.opening));
    for (const move of view.plays.map(encode)) {
      if (this.position.plays >= this.end - packet) this.history.unshift([this.position, move]);
      this.position = play(this.position, move);
    }
    this.moves = view.moves;
    this.choices = view.choices.map(encode);
    this.hand = toSet(view.hand);
    this.unseen = unseen(view).map((card) => toSet([card]));
    const plays = this.moves.length * (this.end - view.plays.length);
    this.samples = Math.min(MAX_SAMPLES, Math.ceil(MAX_PLAYS / plays));
  }

  /** Each move's value by the network alone, without a search. */
  values(): number[] {
    return this.choices.map((choice) => this.value(this.position, this.hand, choice));
  }

  determinize(random: Random): Deal {
    const { view, unseen } = this;
    const { players } = view.rules;
    let left = unseen.length;
    const draw = (count: number) => {
      let cards = 0;
      for (const rest = Math.max(0, left - count); left > rest; left--) {
        const at = Math.floor(random() * left);
        const card = unseen[at] as number;
        unseen[at] = unseen[left - 1] as number;
        unseen[left - 1] = card;
        cards += card;
      }
      return cards;
    };
    const deal = [];
    for (let place = 0; place < players; place++) {
      const seat = (view.dealer + 1 + place) % players;
      deal.push(seat === view.seat ? this.hand : draw(view.hand_sizes[seat] as number));
    }
    return [...deal, draw(PACKET)];
  }

  likelihood(deal: Deal): number {
    const { players, plays } = this.position;
    let likelihood = 1;
    for (let seat = 0; seat < players; seat++) {
      const hand = deal[seat] as number;
      if (seat !== plays % players && hand) likelihood *= this.seatLikelihood(seat, hand);
    }
    return likelihood;
  }

  rollout(deal: Deal, move: number): Result {
    const { players, plays } = this.position;
    const hands = [...deal];
    let position = this.position;
    const playUntil = (end: number) => {
      while (position.plays < end) {
        const seat = position.plays % players;
        const hand = hands[seat] as number;
        const chosen = position.plays === plays ? this.choices[move] : this.policy(position, hand);
        hands[seat] = hand - (chosen as Play).card;
        position = play(position, chosen as Play);
      }
    };
    playUntil(this.end);
    if (players === 2 && this.end === LAST_PACKET) {
      hands[0] = deal[players] as number;
      hands[1] = unseenBy(position, hands[0]);
      playUntil(PLAYS);
    }
    // The dealer has just moved, so both figures are for the dealer's team.
    const side = plays & 1 ? 1 : -1;
    const lead = evaluate(this.weights, position, 0);
    const value = position.plays === PLAYS ? -this.payoff(position) : lead;
    return { value: side * value, points: side * lead };
  }

  private seatLikelihood(seat: number, hand: number): number {
    let likelihood = this.likelihoods.get(4 * hand + seat);
    if (likelihood !== undefined) return likelihood;
    likelihood = 1;
    let held = hand;
    for (const [position, made] of this.history) {
      if (position.plays % position.players !== seat) continue;
      held += made.card;
      const plays = listPlays(position, held);
      const logits = plays.map((each) => this.value(position, held, each) / TEMPERATURE);
      const chosen = plays.findIndex((it) => it.card === made.card && it.takes === made.takes);
      likelihood *= choiceProbability(logits, chosen, EPSILON);
    }
    this.likelihoods.set(4 * hand + seat, likelihood);
    return likelihood;
  }

  private policy(position: Position, hand: number): Play {
    const plays = listPlays(position, hand);
    let best = plays[0] as Play;
    let most = -Infinity;
    for (const each of plays.length > 1 ? plays : []) {
      const value = this.value(position, hand, each);
      if (value > most) [best, most] = [each, value];
    }
    return best;
  }

  /** A play's value to its player, from what that player can see. */
  private value(position: Position, hand: number, move: Play): number {
    const after = play(position, move);
    const rest = hand - move.card;
    if (position.players > 2 || position.plays < LAST_PACKET) {
      return evaluate(this.weights, after, rest);
    }
    return -this.solve(after, unseenBy(after, rest), rest, Infinity);
  }

  /** Negamax for the seat to move. A value of `enough` or more ends the search. */
  private solve(position: Position, hand: number, other: number, enough: number): number {
    if (!hand) return this.payoff(position);
    let best = -Infinity;
    for (const move of listPlays(position, hand)) {
      best = Math.max(best, -this.solve(play(position, move), other, hand - move.card, -best));
      if (best >= enough) break;
    }
    return best;
  }

  /** A finished hand's value to the first player's team. */
  private payoff(position: Position): number {
    const { dealer, rules, scores } = this.view;
    const [first, other] = points(position);
    const after = addPoints(addPoints(scores, otherTeam(dealer), first), team(dealer), other);
    const winner = matchWinner(rules, after);
    const won = winner === null ? 0 : winner === team(dealer) ? -1 : 1;
    return first - other + (won * MATCH_POINTS) / 2;
  }
}
