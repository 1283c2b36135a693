"""A Chkobba position, and how a deal or a move changes it."""

from dataclasses import dataclass, replace
from typing import Literal

from hayya.games.cards import Card, Cards, Move, Pair, after_playing, without
from hayya.games.chkobba import notation
from hayya.games.chkobba.count import (
    ChkobbaSheet,
    Play,
    count,
    last_capturer,
    match_winner,
    piles,
    tally,
)
from hayya.games.chkobba.rules import (
    CARDS,
    PACKET,
    PLAYS,
    ChkobbaRules,
    captures,
    in_order,
    must_redeal,
)
from hayya.games.chkobba.view import ChkobbaView, Choice
from hayya.games.shuffle import Pack


@dataclass(frozen=True, slots=True, repr=False)
class ChkobbaState:
    rules: ChkobbaRules
    dealer: int
    deal_number: int = 1
    scores: Pair = (0, 0)
    last_sheet: ChkobbaSheet | None = None
    redeals: int = 0
    phase: Literal["shuffle", "cut", "play", "over"] = "shuffle"
    stock: Cards = ()
    hands: tuple[Cards, ...] = ()
    table: Cards = ()
    opening: Cards = ()
    cut: Literal["keep", "table"] | None = None
    cut_card: Card | None = None
    plays: tuple[Play, ...] = ()

    matchsticks = (0, 0)
    earlier_deals_reveal_cards = False

    @property
    def first(self) -> int:
        return (self.dealer + 1) % self.rules.players

    @property
    def to_move(self) -> int | None:
        if self.phase == "over":
            return None
        return (self.first + len(self.plays)) % self.rules.players

    @property
    def winner(self) -> int | None:
        return match_winner(self.rules, self.scores)

    @property
    def pack(self) -> Pack | None:
        return Pack(CARDS) if self.phase == "shuffle" else None

    def deal(self, deck: Cards) -> "ChkobbaState":
        if self.rules.cut_keep:
            hands = ((),) * self.rules.players
            return replace(self, phase="cut", stock=deck, cut_card=deck[0], hands=hands)
        return self._open(deck, face_up=())

    def legal_moves(self) -> list[Move]:
        if self.phase == "cut":
            return [notation.KEEP, notation.TABLE]
        return [choice.move for choice in self._choices()]

    def parse(self, text: str) -> Move:
        if self.phase == "cut":
            return notation.parse_cut(text)
        return notation.parse_play(text, self._hand(self.to_move), self.table)

    def play(self, move: Move) -> "ChkobbaState":
        if move == notation.KEEP:
            return replace(self, cut="keep")._open(self.stock, face_up=())
        if move == notation.TABLE:
            return replace(self, cut="table")._open(self.stock[1:], face_up=self.stock[:1])
        seat = self.to_move
        assert seat is not None
        card, takes = notation.split(move)
        plays = (*self.plays, Play(seat, card, takes, self._is_chkobba(takes)))
        table = without(self.table, takes) if takes else (*self.table, card)
        hands, stock = after_playing(self.hands, seat, card), self.stock
        if stock and not any(hands):
            hands, stock = self._packet(stock)
        state = replace(self, hands=hands, stock=stock, table=table, plays=plays)
        return state._counted() if len(plays) == PLAYS else state

    def view(self, seat: int | None) -> ChkobbaView:
        assert self.phase != "shuffle"
        on_turn = seat is not None and seat == self.to_move
        over = self.last_sheet if self.phase == "over" else None
        choices = self._choices() if on_turn else ()
        moves = [choice.move for choice in choices] or (self.legal_moves() if on_turn else [])
        return ChkobbaView(
            game="chkobba",
            rules=self.rules,
            seat=seat,
            to_move=self.to_move,
            dealer=self.dealer,
            deal_number=self.deal_number,
            scores=self.scores,
            winner=self.winner,
            hand=self._hand(seat),
            hand_sizes=tuple(map(len, self.hands)),
            moves=tuple(moves),
            phase=self.phase,
            table=self.table,
            stock=len(self.stock),
            cut=self.cut,
            cut_card=self.cut_card if seat == self.first or self.cut == "table" else None,
            redeals=self.redeals,
            opening=self.opening,
            plays=self.plays,
            tally=over.tally if over else tally(piles(self.plays), self.plays),
            last_capturer=last_capturer(self.plays),
            choices=choices,
            last_sheet=self.last_sheet,
        )

    def _hand(self, seat: int | None) -> Cards:
        return () if seat is None else self.hands[seat]

    def _choices(self) -> tuple[Choice, ...]:
        return tuple(
            Choice(notation.write(card, takes), card, takes, self._is_chkobba(takes))
            for card in in_order(self._hand(self.to_move))
            for takes in captures(card, self.table) or [()]
        )

    def _is_chkobba(self, takes: Cards) -> bool:
        return 0 < len(takes) == len(self.table) and len(self.plays) < PLAYS - 1

    def _packet(self, stock: Cards) -> tuple[tuple[Cards, ...], Cards]:
        """Three cards for each seat, from the first player on, and the stock that remains."""
        players = self.rules.players
        starts = [(seat - self.first) % players * PACKET for seat in range(players)]
        return tuple(stock[at : at + PACKET] for at in starts), stock[players * PACKET :]

    def _open(self, deck: Cards, face_up: Cards) -> "ChkobbaState":
        hands, stock = self._packet(deck)
        missing = 4 - len(face_up)
        table, stock = face_up + stock[:missing], stock[missing:]
        if must_redeal(table):
            return ChkobbaState(
                self.rules,
                self.dealer,
                self.deal_number,
                self.scores,
                self.last_sheet,
                self.redeals + 1,
            )
        return replace(self, phase="play", hands=hands, stock=stock, table=table, opening=table)

    def _counted(self) -> "ChkobbaState":
        sheet = count(self.deal_number, self.plays, self.table, self.scores)
        if match_winner(self.rules, sheet.scores) is not None:
            return replace(self, phase="over", table=(), scores=sheet.scores, last_sheet=sheet)
        return ChkobbaState(self.rules, self.first, self.deal_number + 1, sheet.scores, sheet)
