/** A puzzle's lines, played on the rules. The types are those of `coach/learning/puzzle.py`. */

import type { GameId } from "../../api/games";
import type { PuzzlePosition, Reason, View } from "../../api/types";
import { findGame } from "../../engine/games";
import { type Move, team } from "../../engine/games/cards";
import { readRules } from "../../engine/games/match";
import { replace, type State } from "../../engine/games/protocol";
import { ENOUGH } from "../../engine/games/stovkahra/notation";
import { HUNDRED } from "../../engine/games/stovkahra/rules";
import { words } from "../../lib/text";

// The files leave out every field that has its default.
export interface Answer {
  move: Move;
  replies?: string;
  next?: Turn | null;
  deck?: string;
  loss?: number;
  reasons?: (Omit<Reason, "data"> & Partial<Reason>)[];
}

export interface Turn {
  right: Answer[];
  wrong?: Answer[];
}

export interface Puzzle {
  position: Pick<PuzzlePosition, "dealer" | "deck" | "moves"> & Partial<PuzzlePosition>;
  goal: "lead" | "hundred" | "best";
  turn: Turn;
  target?: number;
}

/** One of the player's turns, and the move made in it. */
export interface Decision {
  turn: Turn;
  answer: Answer;
}

export interface Line {
  decisions: readonly Decision[];
  /** For each decision, how many moves come before it. */
  starts: number[];
  moves: Move[];
  /** The player's view before the first move and after each. */
  views: View[];
  end: State;
}

const cardsIn = (deck: string) => deck.match(/../g) ?? [];

export const isRight = ({ turn, answer }: Decision) => turn.right.includes(answer);

/** The player's next turn, or null once the line has ended, rightly or not. */
export function nextTurn(puzzle: Puzzle, decisions: readonly Decision[]): Turn | null {
  const last = decisions.at(-1);
  return last ? (last.answer.next ?? null) : puzzle.turn;
}

export function playLine(game: GameId, puzzle: Puzzle, decisions: readonly Decision[]): Line {
  const { dealer, options = {}, scores = [0, 0], matchsticks = [0, 0] } = puzzle.position;
  // Both decks give the same views up to the wrong move.
  const deck = cardsIn(decisions.at(-1)?.answer.deck || puzzle.position.deck);
  const kind = findGame(game);
  const before = { scores, earlierScores: scores, matchsticks };
  let state = replace(kind.start(readRules(kind, options), dealer), before).deal(deck);
  for (const move of words(puzzle.position.moves)) state = state.play(move);
  const seat = state.toMove;
  const line: Line = { decisions, starts: [], moves: [], views: [state.view(seat)], end: state };
  for (const { answer } of decisions) {
    line.starts.push(line.moves.length);
    for (const move of [answer.move, ...words(answer.replies)]) {
      line.end = line.end.play(line.end.parse(move));
      line.moves.push(move);
      // A view needs dealt cards. The board stops before it shows these.
      line.views.push((line.end.pack ? line.end.deal(deck) : line.end).view(seat));
    }
  }
  return line;
}

/** The line after the player's moves. A turn with declarations has several. */
export function extend(game: GameId, puzzle: Puzzle, line: Line, moves: readonly Move[]): Line {
  let decisions = line.decisions;
  for (const move of moves) {
    const turn = nextTurn(puzzle, decisions) ?? falseCall(playLine(game, puzzle, decisions), move);
    const answer = turn && answersOf(turn).find((each) => each.move === move);
    if (!turn || !answer) break;
    decisions = [...decisions, { turn, answer }];
  }
  return playLine(game, puzzle, decisions);
}

/** An own puzzle judges one move, but a false call can follow a right declaration. */
function falseCall({ decisions, end }: Line, move: Move): Turn | null {
  if (move !== ENOUGH || end.toMove === null || !decisions.every(isRight)) return null;
  if (end.scores[team(end.toMove)] >= HUNDRED) return null;
  return { right: [{ move: end.legalMoves()[0] as Move }], wrong: [{ move }] };
}

export function answersOf(turn: Turn): Answer[] {
  return [...turn.right, ...(turn.wrong ?? [])];
}

/** The right moves among these, and then the main line to its end. */
export function solution(puzzle: Puzzle, decisions: readonly Decision[]): Decision[] {
  const line = decisions.filter(isRight);
  for (let turn = nextTurn(puzzle, line); turn; turn = nextTurn(puzzle, line)) {
    line.push({ turn, answer: turn.right[0] as Answer });
  }
  return line;
}

/** The line that leaves `decisions` at one of them, by its most tempting wrong move. */
export function sideLine(decisions: readonly Decision[], at: number): Decision[] | null {
  const turn = decisions[at]?.turn;
  // A false call is tempting only where the player made it, and then it has a reason.
  const tempting = turn?.wrong?.find(({ move, reasons }) => move !== ENOUGH || reasons?.length);
  const answer = tempting ?? turn?.wrong?.[0];
  return turn && answer ? [...decisions.slice(0, at), { turn, answer }] : null;
}
