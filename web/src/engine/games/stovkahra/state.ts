/** A Stovkahra position, and how a deal or a move changes it. */

import type {
  Declaration,
  Outcome,
  StovkahraRules,
  StovkahraSheet,
  StovkahraView,
  Trick,
} from "../../../api/types";
import type { Card, Cards, Move, Pair } from "../cards";
import { addPoints, afterPlaying, otherTeam, rank, suit, team } from "../cards";
import { IllegalMove, illegal } from "../errors";
import { replace, type State } from "../protocol";
import { ADD, canonicalMove, declare, ENOUGH, isDeclaration, PASS, SUBTRACT } from "./notation";
import {
  CARDS,
  combinationPoints,
  combinations,
  dealtTo,
  HUNDRED,
  inOrder,
  SEATS,
  TRICKS,
} from "./rules";
import { called, won, writeSheet } from "./sheet";
import { finish, refusals } from "./tricks";

export class StovkahraState implements State {
  readonly gameNumber: number = 1;
  readonly dealNumber: number = 1;
  readonly matchsticks: Pair = [0, 0];
  readonly scores: Pair = [0, 0];
  readonly earlierScores: Pair = [0, 0];
  readonly firstToHundred: number | null = null;
  readonly lastSheet: StovkahraSheet | null = null;
  /** The last deal's tricks, when the pack is gathered from them and not shuffled. */
  readonly gathered: readonly Cards[] = [];
  readonly phase: "deal" | StovkahraView["phase"] = "deal";
  readonly turn: number = 0;
  readonly hands: Card[][] = [];
  readonly trumpCard: Card = "";
  readonly openCards: Card[] = [];
  readonly declarations: Declaration[] = [];
  readonly done: Trick[] = [];
  readonly leader: number = 0;
  readonly trick: Card[] = [];

  constructor(
    readonly rules: StovkahraRules,
    readonly dealer: number,
  ) {}

  get first() {
    return (this.dealer + 1) % SEATS;
  }

  get toMove() {
    return this.phase === "over" ? null : this.turn;
  }

  get winner() {
    return this.phase === "over" ? this.outcome().winner : null;
  }

  get earlierDealsRevealCards() {
    return this.gathered.length > 0;
  }

  get pack() {
    return this.phase === "deal" ? { cards: CARDS, tricks: this.gathered } : null;
  }

  deal(deck: Cards): StovkahraState {
    const hands = [0, 1, 2, 3].map((seat) => dealtTo(deck, (seat - this.first + SEATS) % SEATS));
    return this.with({
      phase: "declare",
      turn: this.first,
      leader: this.first,
      hands,
      trumpCard: deck.at(-1),
      openCards: deck.slice(0, 3),
    });
  }

  legalMoves(): Move[] {
    if (this.phase === "declare") return [...this.combinations().map(declare), PASS, ENOUGH];
    if (this.phase === "play") {
      const refused = this.refusals();
      return [...inOrder(this.hand(this.turn)).filter((card) => !refused[card]), ENOUGH];
    }
    if (this.phase !== "settle") return [];
    const { winner, earned } = this.outcome();
    return this.matchsticks[otherTeam(winner)] >= earned ? [ADD, SUBTRACT] : [ADD];
  }

  parse(text: string): Move {
    const move = canonicalMove(text);
    if (!this.legalMoves().includes(move)) throw this.whyNot(move);
    return move;
  }

  play(move: Move): StovkahraState {
    if (move === ENOUGH) return this.gameOver(called(this.turn, this.scores));
    if (this.phase === "settle") return this.settled(move === ADD ? ADD : SUBTRACT);
    if (move === PASS) {
      const phase = this.turn === this.dealer ? "play" : "declare";
      return this.with({ phase, turn: (this.turn + 1) % SEATS });
    }
    if (this.phase !== "declare") return this.cardPlayed(move);
    const made = this.combinations().find((each) => declare(each) === move) as Declaration;
    return this.with({ declarations: [...this.declarations, made] }).scored(this.turn, made.points);
  }

  view(seat: number | null): StovkahraView {
    const onTurn = seat !== null && seat === this.toMove;
    return {
      game: "stovkahra",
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
      phase: this.phase as StovkahraView["phase"],
      game_number: this.gameNumber,
      matchsticks: this.matchsticks,
      earlier_scores: this.earlierScores,
      first_to_hundred: this.firstToHundred,
      trump_card: this.trumpCard,
      open_cards: this.openCards,
      declarations: this.declarations,
      combinations: onTurn && this.phase === "declare" ? this.combinations() : [],
      tricks: this.done,
      leader: this.leader,
      trick: this.trick,
      refusals: onTurn && this.phase === "play" ? this.refusals() : {},
      last_sheet: this.lastSheet,
    };
  }

  private with(changes: Partial<StovkahraState>): StovkahraState {
    return replace<StovkahraState>(this, changes);
  }

  private hand(seat: number | null): Card[] {
    return seat === null ? [] : (this.hands[seat] ?? []);
  }

  private combinations(): Declaration[] {
    const made = this.declarations.filter((each) => each.seat === this.turn).map(declare);
    const held = combinations(this.rules, this.turn, this.hand(this.turn));
    return held.filter((each) => !made.includes(declare(each)));
  }

  private refusals() {
    return refusals(this.hand(this.turn), this.trick, suit(this.trumpCard), this.rules.when_void);
  }

  private outcome(): Outcome {
    return this.lastSheet?.outcome as Outcome;
  }

  private whyNot(move: Move): IllegalMove {
    if (this.phase === "settle") {
      if (move === SUBTRACT) {
        const message = "You may subtract only when the opponents hold the whole amount.";
        return illegal("cannot_subtract", message);
      }
      return illegal("must_settle", "The game is over: add or subtract the matchsticks.");
    }
    if (move === ADD || move === SUBTRACT) {
      const message = "Matchsticks are added or subtracted only after a game of a series.";
      return illegal("nothing_to_settle", message);
    }
    if (this.phase === "declare") {
      if (isDeclaration(move))
        return this.whyNotDeclare(Number(move.slice(-2, -1)), move.slice(-1));
      return illegal("must_declare", "Declare or pass first: no card is played until then.");
    }
    if (!CARDS.includes(move)) {
      return illegal("declaring_over", "Declaring ended before the first lead: play a card.");
    }
    const refusal = this.refusals()[move];
    if (refusal) return new IllegalMove(refusal);
    return illegal("not_in_hand", `${move} is not in your hand.`, { card: move });
  }

  private whyNotDeclare(count: number, named: string): IllegalMove {
    if (!combinationPoints(this.rules, named, count)) {
      const message = "A combination is three or four aces, kings, queens, jacks, tens or sevens.";
      return illegal("no_combination", message);
    }
    const held = this.hand(this.turn).filter((card) => rank(card) === named).length;
    if (held < count) {
      const message = `A declaration must be true: you hold ${held} of that rank, not ${count}.`;
      return illegal("false_declaration", message);
    }
    if (held > count)
      return illegal("declare_four", "Four of a kind can only be declared as four.");
    return illegal("already_declared", "You have already declared that combination.");
  }

  private scored(seat: number, points: number): StovkahraState {
    const scores = addPoints(this.scores, team(seat), points);
    const reached = scores[team(seat)] >= HUNDRED ? team(seat) : null;
    return this.with({ scores, firstToHundred: this.firstToHundred ?? reached });
  }

  private cardPlayed(card: Card): StovkahraState {
    const hands = afterPlaying(this.hands, this.turn, card);
    const cards = [...this.trick, card];
    if (cards.length < SEATS) {
      return this.with({ hands, trick: cards, turn: (this.turn + 1) % SEATS });
    }
    const trick = finish(this.done.length + 1, this.leader, cards, suit(this.trumpCard));
    const done = [...this.done, trick];
    const taken = this.with({ hands, done, trick: [], leader: trick.winner, turn: trick.winner });
    const state = taken.scored(trick.winner, trick.card_points + trick.bonus);
    return done.length === TRICKS ? state.dealOver() : state;
  }

  private sheet(outcome: Outcome | null): StovkahraSheet {
    return writeSheet(this.dealNumber, this.declarations, this.done, this.scores, outcome);
  }

  private dealOver(): StovkahraState {
    if (this.firstToHundred !== null) {
      return this.gameOver(won(this.firstToHundred, this.scores, null));
    }
    return new StovkahraState(this.rules, this.first).with({
      gameNumber: this.gameNumber,
      dealNumber: this.dealNumber + 1,
      matchsticks: this.matchsticks,
      scores: this.scores,
      earlierScores: this.scores,
      lastSheet: this.sheet(null),
      gathered: this.rules.shuffle === "game" ? this.done.map((trick) => trick.cards) : [],
    });
  }

  private gameOver(outcome: Outcome): StovkahraState {
    const lastSheet = this.sheet(outcome);
    if (!this.rules.matchsticks) {
      const matchsticks = addPoints([0, 0], outcome.winner, outcome.earned);
      return this.with({ phase: "over", lastSheet, matchsticks });
    }
    const chooser = team(this.first) === outcome.winner ? this.first : (this.first + 1) % SEATS;
    return this.with({ phase: "settle", lastSheet, turn: chooser });
  }

  private settled(choice: typeof ADD | typeof SUBTRACT): StovkahraState {
    const { winner, earned } = this.outcome();
    const matchsticks =
      choice === ADD
        ? addPoints(this.matchsticks, winner, earned)
        : addPoints(this.matchsticks, otherTeam(winner), -earned);
    const lastSheet = this.sheet({ ...this.outcome(), settled: choice });
    if (matchsticks[team(winner)] >= this.rules.matchsticks) {
      return this.with({ phase: "over", matchsticks, lastSheet });
    }
    return new StovkahraState(this.rules, this.first).with({
      gameNumber: this.gameNumber + 1,
      dealNumber: this.dealNumber + 1,
      matchsticks,
      lastSheet,
    });
  }
}
