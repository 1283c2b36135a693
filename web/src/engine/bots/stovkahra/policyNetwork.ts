/**
 * The server's policy network, with rounded weights. It sees only what the seat to move may see,
 * through the features of bots/stovkahra/network/policy_network.py.
 */

import { lowestBit, popcount } from "../bits";
import { SparseInput, type Weights, WIDTH } from "../network";
import { ACES, beating, KINGS, type Position, SEVENS, suitOf, TRUMPS } from "./position";

const TRUMP_SEVEN = 1 << 24;
const input = new SparseInput();
const units = new Float64Array(WIDTH);

const any = (cards: number) => (cards ? 1 : 0);
const count3 = (cards: number) => Math.min(popcount(cards), 3);
const trumpCount = (cards: number) => Math.min(popcount(cards & TRUMPS), 7);

/** What these cards can do to a trick, from 0 to 15. */
function threat(cards: number, led: number, higher: number): number {
  const follow = any(cards & led) + 2 * any(cards & led & higher);
  return follow + 4 * any(cards & TRUMPS) + 8 * any(cards & TRUMPS & higher);
}

function encode(position: Position, card: number): void {
  const { turn, possible, shown, size: place } = position;
  const hand = position.hands[turn] as number;
  const unseen = ~position.played & ~hand;
  // The cards that each other seat may hold, and those that it has shown or must hold.
  const left = (possible[(turn + 1) & 3] as number) & unseen;
  const partner = (possible[(turn + 2) & 3] as number) & unseen;
  const right = (possible[(turn + 3) & 3] as number) & unseen;
  const leftHas = left & ((shown[(turn + 1) & 3] as number) | ~(partner | right));
  const partnerHas = partner & ((shown[(turn + 2) & 3] as number) | ~(left | right));
  const rightHas = right & ((shown[(turn + 3) & 3] as number) | ~(left | partner));

  const takes = position.takes(card);
  const best = takes ? card : position.best;
  const suit = suitOf(card);
  const led = place ? position.led : suit;
  const higher = beating(best);
  const above = -2 << card;
  const trump = any(suit & TRUMPS);
  const leads = 1 - any(place);
  const role = 2 * place + trump;
  const kind = 2 * leads + trump;
  // This card wins so far, or an opponent's, or the partner's.
  const behind = takes ? 0 : place - position.bestPlace;
  const standing = behind & 1 ? 1 : behind;
  const stake = best & 7 ? Math.min(Math.floor((position.stake + 4) / 6), 2) : 3;
  const plain = hand & ~TRUMPS;
  const tops = (plain & ACES) | (plain & KINGS & ~(unseen >>> 1));
  const voids = 3 - any(hand & 0xff) - any(hand & 0xff00) - any(hand & 0xff0000);
  const sevenWith =
    any(hand & TRUMP_SEVEN) +
    2 * any(partner & TRUMP_SEVEN) +
    4 * any((left | right) & TRUMP_SEVEN);
  const below = ~(-1 << card);

  input.add(8 * role + (card & 7));
  input.add(64 + 16 * role + 2 * (popcount(hand) - 1) + 1 - any(card & 7));
  input.add(192 + 16 * role + 4 * count3(unseen & suit & above) + count3(unseen & suit & below));
  input.add(320 + 16 * role + 4 * count3(hand & suit & above) + count3(hand & suit & below));
  input.add(448 + 24 * role + 8 * standing + 2 * stake + any(led & suit));
  input.add(640 + 16 * role + threat(left, led, higher));
  input.add(768 + 16 * role + threat(partner, led, higher));
  input.add(896 + 16 * kind + threat(right, led, higher));
  input.add(960 + 16 * role + threat(leftHas, led, higher));
  input.add(1088 + 16 * role + threat(partnerHas, led, higher));
  input.add(1216 + 16 * kind + threat(rightHas, led, higher));
  input.add(1280 + 256 * trump + ((hand >>> (card & 24)) & 0xff));
  input.add(1792 + 256 * trump + ((unseen >>> (card & 24)) & 0xff));
  input.add(2304 + (hand >>> 24));
  input.add(2560 + (unseen >>> 24));
  input.add(2816 + 64 * kind + 8 * trumpCount(hand) + trumpCount(unseen));
  input.add(3072 + 16 * kind + 4 * count3(tops) + voids);
  input.add(3136 + 16 * kind + 2 * sevenWith + any(plain & suit & SEVENS));
  input.add(3200 + 24 * position.whenVoid + 3 * role + standing);
  input.add(3272 + 24 * trump + 3 * popcount(unseen & led) + standing);
  input.add(3328 + 64 * leads + spread(leftHas, partnerHas, rightHas, suit));
  input.add(3456 + 64 * trump + spread(leftHas, partnerHas, rightHas, TRUMPS));
}

function spread(left: number, partner: number, right: number, suit: number): number {
  return 16 * count3(left & suit) + 4 * count3(partner & suit) + count3(right & suit);
}

export function logit(weights: Weights, position: Position, card: number): number {
  encode(position, card);
  input.forward(weights.policy, units);
  // The output adds the first half of the hidden units and subtracts the second half.
  let total = 0;
  for (let unit = 0; unit < WIDTH / 2; unit++) {
    total += (units[unit] as number) - (units[unit + WIDTH / 2] as number);
  }
  return total;
}

export function bestScoredCard(weights: Weights, position: Position): number {
  let cards = position.playable();
  let best = lowestBit(cards);
  if (cards === 1 << best) return best;
  for (let most = -Infinity; cards; cards &= cards - 1) {
    const score = logit(weights, position, lowestBit(cards));
    if (score <= most) continue;
    best = lowestBit(cards);
    most = score;
  }
  return best;
}
