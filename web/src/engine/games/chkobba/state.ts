/** A Chkobba position, and how a deal or a move changes it. */

import type { ChkobbaRules, ChkobbaSheet, ChkobbaView, Choice, Play } from "../../../api/types";
import { afterPlaying, type Card, type Cards, type Move, type Pair, without } from "../cards";
import { replace, type State } from "../protocol";
import { count, lastCapturer, matchWinner, piles, tally } from "./count";
import { KEEP, parseCut, parsePlay, split, TABLE, write } from "./notation";
import { CARDS, captures, inOrder, mustRedeal, PACKET, PLAYS } from "./rules";

export class ChkobbaState implements State {
  readonly phase: "shuffle" | ChkobbaView["phase"] = "shuffle";
  readonly stock: Cards = [];
  readonly hands: Card[][] = [];
  readonly table: Card[] = [];
  readonly opening: Card[] = [];
  readonly cut: ChkobbaView["cut"] = null;
  readonly cutCard: Card | null = null;
  readonly plays: Play[] = [];
  readonly matchsticks: Pair = [0, 0];
  readonly earlierDealsRevealCards = false;

  constructor(
    readonly rules: ChkobbaRules,
    readonly dealer: number,
    readonly dealNumber = 1,
    readonly scores: Pair = [0, 0],
    readonly lastSheet: ChkobbaSheet | null = null,
    readonly redeals = 0,
  ) {}

  get first() {
    return (this.dealer + 1) % this.rules.players;
  }

  get toMove() {
    return this.phase === "over" ? null : (this.first + this.plays.length) % this.rules.players;
  }

  get winner() {
    return matchWinner(this.rules, this.scores);
  }

  get pack() {
    return this.phase === "shuffle" ? { cards: CARDS, tricks: [] } : null;
  }

  deal(deck: Cards): ChkobbaState {
    if (!this.rules.cut_keep) return this.open(deck, []);
    const hands = Array.from({ length: this.rules.players }, () => []);
    return this.with({ phase: "cut", stock: deck, cutCard: deck[0], hands });
  }

  legalMoves(): Move[] {
    return this.phase === "cut" ? [KEEP, TABLE] : this.choices().map((choice) => choice.move);
  }

  parse(text: string): Move {
    if (this.phase === "cut") return parseCut(text);
    return parsePlay(text, this.hand(this.toMove), this.table);
  }

  play(move: Move): ChkobbaState {
    if (move === KEEP) return this.with({ cut: KEEP }).open(this.stock, []);
    if (move === TABLE) {
      return this.with({ cut: TABLE }).open(this.stock.slice(1), this.stock.slice(0, 1));
    }
    const seat = this.toMove as number;
    const [card, takes] = split(move);
    const plays = [...this.plays, { seat, card, takes, chkobba: this.isChkobba(takes) }];
    const table = takes.length ? without(this.table, takes) : [...this.table, card];
    const hands = afterPlaying(this.hands, seat, card);
    const dealt = this.stock.length && !hands.flat().length ? this.packet(this.stock) : { hands };
    const state = this.with({ ...dealt, table, plays });
    return plays.length === PLAYS ? state.counted() : state;
  }

  view(seat: number | null): ChkobbaView {
    const onTurn = seat !== null && seat === this.toMove;
    const over = this.phase === "over" ? this.lastSheet : null;
    return {
      game: "chkobba",
      rules: this.rules,
      seat,
      to_move: this.toMove,
      dealer: this.dealer,
      deal_number: this.dealNumber,
      scores: this.scores,
      winner: this.winner,
      hand: this.hand(seat),
      hand_sizes: this.hands.map((hand) => hand.length),
      moves: onTurn ? this.legalMoves() : [],
      phase: this.phase as ChkobbaView["phase"],
      table: this.table,
      stock: this.stock.length,
      cut: this.cut,
      cut_card: seat === this.first || this.cut === TABLE ? this.cutCard : null,
      redeals: this.redeals,
      opening: this.opening,
      plays: this.plays,
      tally: over ? over.tally : tally(piles(this.plays), this.plays),
      last_capturer: lastCapturer(this.plays),
      choices: onTurn ? this.choices() : [],
      last_sheet: this.lastSheet,
    };
  }

  private with(changes: Partial<ChkobbaState>): ChkobbaState {
    return replace<ChkobbaState>(this, changes);
  }

  private hand(seat: number | null): Card[] {
    return seat === null ? [] : (this.hands[seat] ?? []);
  }

  private choices(): Choice[] {
    return inOrder(this.hand(this.toMove)).flatMap((card) => {
      const allowed = captures(card, this.table);
      return (allowed.length ? allowed : [[]]).map((takes) => ({
        move: write(card, takes),
        card,
        takes,
        chkobba: this.isChkobba(takes),
      }));
    });
  }

  private isChkobba(takes: Cards): boolean {
    return takes.length > 0 && takes.length === this.table.length && this.plays.length < PLAYS - 1;
  }

  /** Three cards for each seat, from the first player on, and the stock that remains. */
  private packet(stock: Cards) {
    const { players } = this.rules;
    const hands = Array.from({ length: players }, (_, seat) => {
      const at = ((seat - this.first + players) % players) * PACKET;
      return stock.slice(at, at + PACKET);
    });
    return { hands, stock: stock.slice(players * PACKET) };
  }

  private open(deck: Cards, faceUp: Cards): ChkobbaState {
    const { hands, stock } = this.packet(deck);
    const missing = 4 - faceUp.length;
    const table = [...faceUp, ...stock.slice(0, missing)];
    if (mustRedeal(table)) {
      const { rules, dealer, dealNumber, scores, lastSheet, redeals } = this;
      return new ChkobbaState(rules, dealer, dealNumber, scores, lastSheet, redeals + 1);
    }
    return this.with({ phase: "play", hands, stock: stock.slice(missing), table, opening: table });
  }

  private counted(): ChkobbaState {
    const sheet = count(this.dealNumber, this.plays, this.table, this.scores);
    if (matchWinner(this.rules, sheet.scores) !== null) {
      return this.with({ phase: "over", table: [], scores: sheet.scores, lastSheet: sheet });
    }
    return new ChkobbaState(this.rules, this.first, this.dealNumber + 1, sheet.scores, sheet);
  }
}
