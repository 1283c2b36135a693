"""A Stovkahra position, and how a deal or a move changes it."""

from dataclasses import dataclass, replace
from typing import Literal

from hayya.games.cards import Card, Cards, Move, Pair, add_points, after_playing, rank, suit, team
from hayya.games.errors import IllegalMove, Reason, illegal
from hayya.games.shuffle import Pack
from hayya.games.stovkahra import tricks
from hayya.games.stovkahra.notation import (
    ADD,
    ENOUGH,
    PASS,
    SUBTRACT,
    canonical_move,
    declare,
    is_declaration,
)
from hayya.games.stovkahra.rules import (
    CARDS,
    COMBINATIONS,
    HUNDRED,
    SEATS,
    TRICKS,
    Declaration,
    StovkahraRules,
    combinations,
    in_order,
)
from hayya.games.stovkahra.sheet import Outcome, StovkahraSheet, called, won, write_sheet
from hayya.games.stovkahra.view import StovkahraView


@dataclass(frozen=True, slots=True, repr=False)
class StovkahraState:
    rules: StovkahraRules
    dealer: int
    game_number: int = 1
    deal_number: int = 1
    matchsticks: Pair = (0, 0)
    scores: Pair = (0, 0)
    earlier_scores: Pair = (0, 0)
    first_to_hundred: int | None = None
    last_sheet: StovkahraSheet | None = None
    # The last deal's tricks, when the pack is gathered from them and not shuffled.
    gathered: tuple[Cards, ...] = ()
    phase: Literal["deal", "declare", "play", "settle", "over"] = "deal"
    turn: int = 0
    hands: tuple[Cards, ...] = ()
    trump_card: Card = ""
    open_cards: Cards = ()
    declarations: tuple[Declaration, ...] = ()
    done: tuple[tricks.Trick, ...] = ()
    leader: int = 0
    trick: Cards = ()

    @property
    def first(self) -> int:
        return (self.dealer + 1) % SEATS

    @property
    def to_move(self) -> int | None:
        return None if self.phase == "over" else self.turn

    @property
    def winner(self) -> int | None:
        return self._outcome().winner if self.phase == "over" else None

    @property
    def earlier_deals_reveal_cards(self) -> bool:
        return bool(self.gathered)

    @property
    def pack(self) -> Pack | None:
        return Pack(CARDS, self.gathered) if self.phase == "deal" else None

    def deal(self, deck: Cards) -> "StovkahraState":
        def hand(seat: int) -> Cards:
            place = (seat - self.first) % SEATS
            one, two, three = 3 * place, 12 + 2 * place, 20 + 3 * place
            return deck[one : one + 3] + deck[two : two + 2] + deck[three : three + 3]

        return replace(
            self,
            phase="declare",
            turn=self.first,
            leader=self.first,
            hands=tuple(map(hand, range(SEATS))),
            trump_card=deck[-1],
            open_cards=deck[:3],
        )

    def legal_moves(self) -> list[Move]:
        if self.phase == "declare":
            return [*map(declare, self._combinations()), PASS, ENOUGH]
        if self.phase == "play":
            refused = self._refusals()
            hand = in_order(self.hands[self.turn])
            return [*(card for card in hand if card not in refused), ENOUGH]
        if self.phase == "settle":
            outcome = self._outcome()
            can_subtract = self.matchsticks[1 - outcome.winner] >= outcome.earned
            return [ADD, SUBTRACT] if can_subtract else [ADD]
        return []

    def parse(self, text: str) -> Move:
        move = canonical_move(text)
        if move not in self.legal_moves():
            raise self._why_not(move)
        return move

    def play(self, move: Move) -> "StovkahraState":
        if move == ENOUGH:
            return self._game_over(called(self.turn, self.scores))
        if self.phase == "settle":
            return self._settled("add" if move == ADD else "subtract")
        if move == PASS:
            phase: Literal["play", "declare"] = "play" if self.turn == self.dealer else "declare"
            return replace(self, phase=phase, turn=(self.turn + 1) % SEATS)
        if self.phase == "declare":
            made = next(each for each in self._combinations() if declare(each) == move)
            state = replace(self, declarations=(*self.declarations, made))
            return state._scored(self.turn, made.points)
        return self._card_played(move)

    def view(self, seat: int | None) -> StovkahraView:
        assert self.phase != "deal"
        on_turn = seat is not None and seat == self.to_move
        return StovkahraView(
            game="stovkahra",
            rules=self.rules,
            seat=seat,
            to_move=self.to_move,
            dealer=self.dealer,
            deal_number=self.deal_number,
            scores=self.scores,
            winner=self.winner,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            moves=tuple(self.legal_moves()) if on_turn else (),
            phase=self.phase,
            game_number=self.game_number,
            matchsticks=self.matchsticks,
            earlier_scores=self.earlier_scores,
            first_to_hundred=self.first_to_hundred,
            trump_card=self.trump_card,
            open_cards=self.open_cards,
            declarations=self.declarations,
            combinations=self._combinations() if on_turn and self.phase == "declare" else (),
            tricks=self.done,
            leader=self.leader,
            trick=self.trick,
            refusals=self._refusals() if on_turn and self.phase == "play" else {},
            last_sheet=self.last_sheet,
        )

    def _combinations(self) -> tuple[Declaration, ...]:
        held = combinations(self.rules, self.turn, self.hands[self.turn])
        return tuple(each for each in held if each not in self.declarations)

    def _refusals(self) -> dict[Card, Reason]:
        hand = self.hands[self.turn]
        return tricks.refusals(hand, self.trick, suit(self.trump_card), self.rules.when_void)

    def _outcome(self) -> Outcome:
        assert self.last_sheet is not None
        assert self.last_sheet.outcome is not None
        return self.last_sheet.outcome

    def _why_not(self, move: Move) -> IllegalMove:
        if self.phase == "settle":
            if move == SUBTRACT:
                message = "You may subtract only when the opponents hold the whole amount."
                return illegal("cannot_subtract", message)
            return illegal("must_settle", "The game is over: add or subtract the matchsticks.")
        if move in (ADD, SUBTRACT):
            message = "Matchsticks are added or subtracted only after a game of a series."
            return illegal("nothing_to_settle", message)
        if self.phase == "declare":
            if is_declaration(move):
                return self._why_not_declare(int(move[-2]), move[-1])
            return illegal("must_declare", "Declare or pass first: no card is played until then.")
        if move not in CARDS:
            return illegal("declaring_over", "Declaring ended before the first lead: play a card.")
        if move not in self.hands[self.turn]:
            return illegal("not_in_hand", f"{move} is not in your hand.", card=move)
        return IllegalMove(self._refusals()[move])

    def _why_not_declare(self, count: int, named: str) -> IllegalMove:
        if count not in COMBINATIONS[self.rules.combinations].get(named, ()):
            message = "A combination is three or four aces, kings, queens, jacks, tens or sevens."
            return illegal("no_combination", message)
        held = sum(rank(card) == named for card in self.hands[self.turn])
        if held < count:
            message = f"A declaration must be true: you hold {held} of that rank, not {count}."
            return illegal("false_declaration", message)
        if held > count:
            return illegal("declare_four", "Four of a kind can only be declared as four.")
        return illegal("already_declared", "You have already declared that combination.")

    def _scored(self, seat: int, points: int) -> "StovkahraState":
        scores, first = add_points(self.scores, team(seat), points), self.first_to_hundred
        if first is None and scores[team(seat)] >= HUNDRED:
            first = team(seat)
        return replace(self, scores=scores, first_to_hundred=first)

    def _card_played(self, card: Card) -> "StovkahraState":
        hands, cards = after_playing(self.hands, self.turn, card), (*self.trick, card)
        if len(cards) < SEATS:
            return replace(self, hands=hands, trick=cards, turn=(self.turn + 1) % SEATS)
        trick = tricks.finish(len(self.done) + 1, self.leader, cards, suit(self.trump_card))
        done, winner = (*self.done, trick), trick.winner
        state = replace(self, hands=hands, done=done, trick=(), leader=winner, turn=winner)
        state = state._scored(winner, trick.card_points + trick.bonus)
        return state._deal_over() if len(done) == TRICKS else state

    def _sheet(self, outcome: Outcome | None) -> StovkahraSheet:
        return write_sheet(self.deal_number, self.declarations, self.done, self.scores, outcome)

    def _deal_over(self) -> "StovkahraState":
        if self.first_to_hundred is not None:
            return self._game_over(won(self.first_to_hundred, self.scores, caller=None))
        gathers = self.rules.shuffle == "game"
        return StovkahraState(
            self.rules,
            dealer=self.first,
            game_number=self.game_number,
            deal_number=self.deal_number + 1,
            matchsticks=self.matchsticks,
            scores=self.scores,
            earlier_scores=self.scores,
            last_sheet=self._sheet(None),
            gathered=tuple(trick.cards for trick in self.done) if gathers else (),
        )

    def _game_over(self, outcome: Outcome) -> "StovkahraState":
        sheet = self._sheet(outcome)
        if not self.rules.matchsticks:
            earned = add_points((0, 0), outcome.winner, outcome.earned)
            return replace(self, phase="over", last_sheet=sheet, matchsticks=earned)
        chooser = self.first if team(self.first) == outcome.winner else (self.first + 1) % SEATS
        return replace(self, phase="settle", last_sheet=sheet, turn=chooser)

    def _settled(self, choice: Literal["add", "subtract"]) -> "StovkahraState":
        outcome = replace(self._outcome(), settled=choice)
        if choice == "add":
            matchsticks = add_points(self.matchsticks, outcome.winner, outcome.earned)
        else:
            matchsticks = add_points(self.matchsticks, 1 - outcome.winner, -outcome.earned)
        sheet = self._sheet(outcome)
        if matchsticks[outcome.winner] >= self.rules.matchsticks:
            return replace(self, phase="over", matchsticks=matchsticks, last_sheet=sheet)
        return StovkahraState(
            self.rules,
            dealer=self.first,
            game_number=self.game_number + 1,
            deal_number=self.deal_number + 1,
            matchsticks=matchsticks,
            last_sheet=sheet,
        )
