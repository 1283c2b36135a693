/** What a Stovkahra move does. "Sure" means true in every deal consistent with the view. */

import type { Reason, StovkahraView } from "../../api/types";
import type { Weights } from "../bots/network";
import { pendingSettlements } from "../bots/stovkahra/matchEquity";
import type { Card, Cards, Move } from "../games/cards";
import { otherTeam, rank, suit, sum, team, without } from "../games/cards";
import { dealtFaceUp, gone, ruledOut } from "../games/stovkahra/deductions";
import { ADD, declare, ENOUGH, PASS } from "../games/stovkahra/notation";
import { CARDS, HUNDRED, points, SEATS } from "../games/stovkahra/rules";
import { beats, bestCard, bonus } from "../games/stovkahra/tricks";
import { type Explanation, percent, reason } from "./wording";

/** From this score on, a hint warns against calling too soon. */
const NEAR_HUNDRED = 85;

export function cautions(view: StovkahraView): Reason[] {
  const ours = view.scores[team(view.seat as number)];
  const isNear = view.phase !== "settle" && ours >= NEAR_HUNDRED && ours < HUNDRED;
  return isNear ? [reason("not_enough", { points: ours })] : [];
}

/** The reasons for a move of `moveWithoutSearch`. */
export function explainWithoutSearch(view: StovkahraView, weights: Weights, move: Move): Reason[] {
  const ours = view.scores[team(view.seat as number)];
  const theirs = view.scores[otherTeam(view.seat as number)];
  if (view.phase === "settle") {
    const { add, subtract } = pendingSettlements(view, weights);
    if (add === 1) return [reason("add_wins")];
    const [best, other] = move === ADD ? [add, subtract] : [subtract, add];
    return [reason(`${move}_better`, { percent: percent(best), other: percent(other) })];
  }
  if (move === ENOUGH) {
    const double = theirs < HUNDRED / 2 ? [reason("enough_double", { points: theirs })] : [];
    return [reason("enough_wins", { points: ours }), ...double];
  }
  if (move === PASS) return [reason("nothing_to_declare"), ...cautions(view)];
  const made = view.combinations.find((each) => declare(each) === move);
  if (!made) return [reason("only_card"), ...cautions(view)];
  const total = ours + made.points;
  const more = total >= HUNDRED ? [reason("declare_hundred", { points: total })] : cautions(view);
  return [reason("declare", { points: made.points }), ...more];
}

export function explain(view: StovkahraView, card: Card, rival: Card): Explanation {
  const own = effects(view, card);
  const addsMore = points(card) > points(rival);
  const advantages = own.filter(
    ({ code }) =>
      code === "seven_wins" || !isSure(view, rival) || (code !== "sure_trick" && addsMore),
  );
  return {
    advantages: [...advantages, ...cardsSaved(view, card, rival)],
    others: own.filter((each) => !advantages.includes(each)),
  };
}

function holder(view: StovkahraView, card: Card): number {
  const trick = [...view.trick, card];
  return (view.leader + trick.indexOf(bestCard(trick, suit(view.trump_card)))) % SEATS;
}

/** The seats still to play that may be able to beat the trick after this card. */
function threats(view: StovkahraView, card: Card): number[] {
  const trumps = suit(view.trump_card);
  const trick: Cards = [...view.trick, card];
  const out = without(CARDS, [...view.hand, ...view.trick, ...gone(view)]);
  const follows = (each: Card) => suit(each) === suit(trick[0] as Card);
  const later = [1, 2, 3].slice(view.trick.length).map((place) => (view.leader + place) % SEATS);
  return later.filter((seat) => {
    const shown = out.filter((each) => dealtFaceUp(view, seat).includes(each));
    const closed = without(out, [view.trump_card, ...view.open_cards, ...ruledOut(view, seat)]);
    const playable = [...shown, ...closed].filter((each) => !shown.some(follows) || follows(each));
    return playable.some((each) => beats(each, bestCard(trick, trumps), trumps));
  });
}

function isSure(view: StovkahraView, card: Card): boolean {
  const seats = [holder(view, card), ...threats(view, card)];
  return seats.every((seat) => team(seat) === team(view.seat as number));
}

/** What this card is sure to do for the trick. */
function effects(view: StovkahraView, card: Card): Reason[] {
  if (!isSure(view, card)) return [];
  if (holder(view, card) !== view.seat) {
    return points(card) ? [reason("feeds_partner", { points: points(card) })] : [];
  }
  const bySeven = rank(card) === "7" && !threats(view, card).length;
  const extra = bonus(view.tricks.length + 1, bySeven);
  const total = sum([...view.trick, card], points) + extra;
  const isLast = view.trick.length === SEATS - 1;
  return [
    ...(bySeven ? [reason("seven_wins", { points: extra })] : []),
    isLast ? reason("takes_trick", { points: total }) : reason("sure_trick"),
  ];
}

/** What is gained by not playing the rival card now. */
function cardsSaved(view: StovkahraView, card: Card, rival: Card): Reason[] {
  const isTheirs = (each: Card) => team(holder(view, each)) !== team(view.seat as number);
  const givesLess = isTheirs(card) && isTheirs(rival) && points(rival) > points(card);
  const savesSeven = rival === `7${suit(view.trump_card)}`;
  return [
    ...(givesLess ? [reason("gives_less", { card: rival })] : []),
    ...(savesSeven ? [reason("saves_seven", { card: rival })] : []),
  ];
}
