/** The lessons, played on the browser's rules. `./check --write` exports them from the Python. */

import type { GameId } from "../api/games";
import type { View } from "../api/types";
import { type Match, newMatch, playAll } from "../engine/games/match";
import { words } from "../lib/text";
import exported from "./lessons.json";

/** Cards and moves are separated by spaces. */
export interface Step {
  name: string;
  rules: object;
  deck: string;
  before: string;
  /** For each legal turn, with its moves sorted: the verdict, then the moves that follow. */
  turns: Partial<Record<string, string>>;
}

export interface Attempt {
  /** "right", or the name of what was wrong. */
  verdict: string;
  /** The learner's view after each move of the turn, and of the replies. */
  views: View[];
}

export const LESSONS: Record<GameId, Step[]> = exported;

/** A first deal by the last seat. The learner sits where the turn is after `before`. */
function openingMatch(game: GameId, { rules, deck, before }: Step): Match {
  const dealer = newMatch(game, { rules }).players - 1;
  return playAll(newMatch(game, { rules, dealer, decks: [words(deck)] }), words(before));
}

export function openingView(game: GameId, step: Step): View {
  const match = openingMatch(game, step);
  return match.view(match.toMove);
}

export function attempt(game: GameId, step: Step, turn: string[]): Attempt {
  const [verdict = "other", ...replies] = words(step.turns[[...turn].sort().join(" ")]);
  let match = openingMatch(game, step);
  const seat = match.toMove;
  const views = [...turn, ...replies].map((move) => {
    match = match.play(move);
    return match.view(seat);
  });
  return { verdict, views };
}
