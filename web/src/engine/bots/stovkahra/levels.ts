/** Stovkahra's levels. The first three play as the server's do. */

import type { StovkahraView } from "../../../api/types";
import { type Card, type Move, suit, team } from "../../games/cards";
import { ENOUGH } from "../../games/stovkahra/notation";
import { HUNDRED, rankIndex } from "../../games/stovkahra/rules";
import { lowestBit, popcount } from "../bits";
import type { Level } from "../levels";
import type { Weights } from "../network";
import { bestOf, type Random } from "../rng";
import { search } from "../search";
import { bestSettlement } from "./matchEquity";
import { cardIndex, toSet } from "./position";
import { playable, positions, StovkahraSimulation } from "./simulation";

/** These levels infer nothing from the others' plays. */
const SAMPLES = { casual: 4, expert: 40 };
const BEGINNER_SAMPLES = 40;

/** The move where it needs no search: a true "enough", a declaration, a settlement, an only card. */
export function moveWithoutSearch(view: StovkahraView, weights: Weights): Move | undefined {
  if (view.phase === "settle") return bestSettlement(view, weights);
  // The arena plays a deal out, and does not offer the call.
  const mayCall = view.moves.includes(ENOUGH);
  if (mayCall && view.scores[team(view.seat as number)] >= HUNDRED) return ENOUGH;
  // The declarations are listed before the pass.
  return view.phase === "declare" || playable(view).length === 1 ? view.moves[0] : undefined;
}

function randomCard(cards: number, random: Random): number {
  let rest = cards;
  for (let skip = Math.floor(random() * popcount(cards)); skip > 0; skip--) rest &= rest - 1;
  return lowestBit(rest);
}

/** Plays for this trick's points, as if the others could hold any card that is not in sight. */
function beginner(view: StovkahraView, random: Random): Move {
  const { current } = positions(view);

  function trickPoints(card: Card): number {
    const position = current.withHands(current.hands);
    position.play(cardIndex(card, view));
    let unseen = ~toSet([...view.hand, ...view.trick], view);
    while (position.size) {
      let guess = 0;
      for (const _ of view.hand) guess |= 1 << randomCard(unseen & ~guess, random);
      unseen &= ~guess;
      position.play(randomCard(position.playable(guess), random));
    }
    return position.leadOf(current.turn);
  }

  function value(card: Card): number {
    let total = 0;
    for (let sample = 0; sample < BEGINNER_SAMPLES; sample++) total += trickPoints(card);
    // A small penalty for spending a high card or a trump.
    return (
      total / BEGINNER_SAMPLES - 0.1 * rankIndex(card) - +(suit(card) === suit(view.trump_card))
    );
  }

  return bestOf(playable(view), value, random);
}

export function choose(view: StovkahraView, level: Level, weights: Weights, random: Random): Move {
  const plain = moveWithoutSearch(view, weights);
  if (plain) return plain;
  if (level === "beginner") return beginner(view, random);
  const simulation = new StovkahraSimulation(view, weights);
  if (level !== "strongest") Object.assign(simulation, { samples: SAMPLES[level], draws: 0 });
  return search(simulation, random)[0]?.move as Move;
}
