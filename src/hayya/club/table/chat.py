"""Chat at a table."""

from dataclasses import replace

from hayya.club.core.errors import Forbidden, Invalid
from hayya.club.core.player import Player
from hayya.club.core.text import clean_chat
from hayya.club.table.log_entries import CHAT_LINES, ChatMessage, Phrase
from hayya.club.table.model import Table


def say(table: Table, now: float, player: Player, text: str | None, phrase: Phrase | None) -> Table:
    table.require_member(player)
    if (text is None) == (phrase is None):
        raise Invalid("bad_request", "Send either text or a phrase.")
    if table.opponents_hidden:
        # A line would show its speaker's name before the start.
        table.require_started()
    if text is not None and not table.policy.free_text_chat:
        raise Forbidden("phrases_only", "At a rated table, chat is by set phrases only.")
    number = table.chat[-1].number + 1 if table.chat else 0
    text = None if text is None else clean_chat(text)
    seat = table.seat_of(player)
    name = None if seat is None else table.seats[seat].name
    line = ChatMessage(number, player.id, name or table.name_for(player), text, phrase, now)
    return replace(table, chat=(*table.chat, line)[-CHAT_LINES:])
