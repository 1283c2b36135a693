/** A match of any game: its position, and the decks and moves that led there. */

import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { View } from "../../api/types";
import { findGame } from ".";
import type { Cards, Move } from "./cards";
import { BadOption, illegal, quote } from "./errors";
import { checkRange } from "./options";
import { type Game, type Rules, replace, type Sheet, type State } from "./protocol";
import { Shuffler, type Source, stacked } from "./shuffle";

const MAX_MOVE_LENGTH = 200;

export interface Deal {
  deck: Cards;
  moves: readonly Move[];
}

/** A match never changes: `play` returns a new one. Make one with `newMatch` or `start`. */
export class Match {
  /** Deals from the source until someone can move. */
  constructor(
    readonly game: Game["name"],
    readonly rules: Rules,
    readonly firstDealer: number,
    readonly state: State,
    readonly source: Source,
    /** Every deck used, thrown-in ones too, each with the moves made on it. */
    readonly deals: readonly Deal[],
  ) {
    while (this.state.pack) {
      const deck = source.deck(this.deals.length, this.state.pack);
      this.state = this.state.deal(deck);
      this.deals = [...this.deals, { deck, moves: [] }];
    }
  }

  get players(): number {
    return findGame(this.game).players(this.rules);
  }

  /** The seat whose turn it is, or null once the match is over. */
  get toMove() {
    return this.state.toMove;
  }

  get scores() {
    return this.state.scores;
  }

  get matchsticks() {
    return this.state.matchsticks;
  }

  get winner() {
    return this.state.winner;
  }

  get dealNumber() {
    return this.state.dealNumber;
  }

  /** Every move so far. */
  get moves(): Move[] {
    return this.deals.flatMap((deal) => deal.moves);
  }

  legalMoves(): Move[] {
    return this.state.legalMoves();
  }

  /** Plays a move, then deals and counts as needed. Throws IllegalMove. */
  play(text: string): Match {
    if (this.toMove === null) throw illegal("match_over", "The match is over.");
    if (text.length > MAX_MOVE_LENGTH) throw illegal("not_a_move", `${quote(text)} is not a move.`);
    const move = this.state.parse(text);
    const deals = this.deals.map((deal, at, all) =>
      at === all.length - 1 ? { deck: deal.deck, moves: [...deal.moves, move] } : deal,
    );
    const state = this.state.play(move);
    return new Match(this.game, this.rules, this.firstDealer, state, this.source, deals);
  }

  /** What this seat may see, and nothing else. Null is a spectator. Do not modify it. */
  view(seat: number | null): View {
    if (seat !== null) checkRange("seat", seat, 0, this.players - 1);
    return this.state.view(seat);
  }
}

export interface Setup {
  /** Any of the game's options. */
  rules?: object;
  /** Without it, the browser's randomness shuffles. */
  seed?: number;
  dealer?: number;
  /** Used first, as they are, top card first. */
  decks?: readonly Cards[];
}

/** Deals a new match. Throws BadOption. */
export function newMatch(name: string, setup: Setup = {}): Match {
  const game = findGame(name);
  const rules = readRules(game, setup.rules ?? {});
  const shuffler = seeded(setup.seed);
  const dealer = setup.dealer ?? shuffler.dealer(game.players(rules));
  return start(game, rules, dealer, stacked(readDecks(game, setup.decks ?? []), shuffler));
}

export function seeded(seed?: number): Shuffler {
  if (seed === undefined) return new Shuffler(crypto.getRandomValues(new Uint8Array(32)));
  return new Shuffler(sha256(utf8ToBytes(`hayya seed ${seed.toString(16)}`)));
}

export function start(game: Game, rules: Rules, dealer: number, source: Source): Match {
  checkRange("dealer", dealer, 0, game.players(rules) - 1);
  return new Match(game.name, rules, dealer, game.start(rules, dealer), source, []);
}

export function readRules(game: Game, options: object): Rules {
  const unknown = Object.keys(options).find((name) => !Object.keys(game.defaults).includes(name));
  if (unknown !== undefined) throw new BadOption(`${game.name} has no option ${quote(unknown)}`);
  const rules = { ...game.defaults, ...options };
  game.checkRules(rules);
  return rules;
}

export function readDecks(game: Game, decks: readonly Cards[]): readonly Cards[] {
  const { cards } = game;
  for (const [at, deck] of decks.entries()) {
    if (deck.length === cards.length && cards.every((card) => deck.includes(card))) continue;
    throw new BadOption(`deck ${at + 1} must hold each of the ${cards.length} cards once`);
  }
  return decks;
}

/** The latest moves, as far back as they reveal nothing about the hidden cards. */
export function publicMoves(match: Match): readonly Move[] {
  return match.state.earlierDealsRevealCards ? (match.deals.at(-1)?.moves ?? []) : match.moves;
}

/** The score sheet that the move between these two brought about, or null. */
export function newSheet(before: Match, after: Match): Sheet | null {
  const sheet = after.state.lastSheet;
  return sheet === before.state.lastSheet ? null : sheet;
}

export function playAll(match: Match, moves: readonly Move[]): Match {
  return moves.reduce((before, move) => before.play(move), match);
}

function restarted(match: Match): Match {
  const decks = match.deals.map((deal) => deal.deck);
  return start(findGame(match.game), match.rules, match.firstDealer, stacked(decks, match.source));
}

/** The match again from its start: each move, between the positions before and after it. */
export function* steps(match: Match): Generator<[Match, Move, Match]> {
  let before = restarted(match);
  for (const move of match.moves) {
    const after = before.play(move);
    yield [before, move, after];
    before = after;
  }
}

/** The match as it stood after this many moves. */
export function rewound(match: Match, moves: number): Match {
  return replace(playAll(restarted(match), match.moves.slice(0, moves)), { source: match.source });
}
