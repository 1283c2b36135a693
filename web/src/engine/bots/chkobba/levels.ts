/** Chkobba's levels. Beginner and Casual use the heuristics of the server's. */

import type { ChkobbaView, Choice } from "../../../api/types";
import { type Move, rank, suit, sum, without } from "../../games/cards";
import { KEEP, TABLE } from "../../games/chkobba/notation";
import { HAYYA, value } from "../../games/chkobba/rules";
import type { Level } from "../levels";
import type { Weights } from "../network";
import { bestOf, gauss, type Random } from "../rng";
import { search } from "../search";
import { toSet, weight } from "./position";
import { ChkobbaSimulation } from "./simulation";

/** The standard deviation of the noise added to Expert's evaluations, in points. */
const EXPERT_NOISE = 0.12;

/** Keeps a cut seven or diamond, and tables any other. */
export function cutDecision({ cut_card }: ChkobbaView): Move {
  return rank(cut_card ?? "") === "7" || suit(cut_card ?? "") === "D" ? KEEP : TABLE;
}

/** Prefers more cards and diamonds, may miss a sum, and ignores what it leaves. */
function beginner(view: ChkobbaView, random: Random): Move {
  function score({ card, takes, chkobba }: Choice): number {
    if (!takes.length) return -value(card) / 10 - +(card === HAYYA);
    const cards = [card, ...takes];
    const diamonds = cards.filter((each) => suit(each) === "D").length;
    return cards.length + diamonds / 2 + 3 * +cards.includes(HAYYA) + 4 * +chkobba;
  }
  const seen = view.choices.filter((each) => random() > (each.takes.length - 1) / 5);
  return bestOf(seen.length ? seen : view.choices, score, random).move;
}

/** Weighs the cards that it takes and those that it leaves, but not those that have gone. */
function casual(view: ChkobbaView, random: Random): Move {
  function score({ card, takes, chkobba }: Choice): number {
    const left = takes.length ? without(view.table, takes) : [...view.table, card];
    const gain = (takes.length ? 1 : -1) * weight(toSet([card, ...takes])) + 12 * +chkobba;
    const canBeSwept = left.length > 0 && sum(left, value) <= 10;
    return gain - 5 * +canBeSwept - (weight(toSet(left)) - left.length) / 4;
  }
  return bestOf(view.choices, score, random).move;
}

export function choose(view: ChkobbaView, level: Level, weights: Weights, random: Random): Move {
  if (view.phase === "cut") return cutDecision(view);
  if (level === "beginner") return beginner(view, random);
  if (level === "casual") return casual(view, random);
  const simulation = new ChkobbaSimulation(view, weights);
  if (level === "strongest") return search(simulation, random)[0]?.move as Move;
  const values = simulation.values().map((each) => each + EXPERT_NOISE * gauss(random));
  return view.moves[values.indexOf(Math.max(...values))] as Move;
}
