import type { View } from "../../api/types";
import type { Move } from "../games/cards";
import { illegal } from "../games/errors";
import { choose as chkobba } from "./chkobba/levels";
import type { Level } from "./levels";
import type { Weights } from "./network";
import type { Random } from "./rng";
import { choose as stovkahra } from "./stovkahra/levels";

/** A computer player is given a view, never a match, so it cannot cheat. */
export function choose(view: View, level: Level, weights: Weights, random: Random): Move {
  const [first, second] = view.moves;
  if (!first) throw illegal("not_your_turn", "It is not this seat's turn.");
  if (!second) return first;
  if (view.game === "chkobba") return chkobba(view, level, weights, random);
  return stovkahra(view, level, weights, random);
}
