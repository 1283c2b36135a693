"""Table talk."""

from dataclasses import replace

from hayya.club.errors import Forbidden, Invalid
from hayya.club.table import CHAT_LINES, Line, Phrase, Player, Table
from hayya.club.text import clean_chat


def say(table: Table, now: float, player: Player, text: str | None, phrase: Phrase | None) -> Table:
    table.check_member(player)
    if (text is None) == (phrase is None):
        raise Invalid("bad_request", "Send either text or a phrase.")
    if table.rated:
        # A line would show its speaker's name before the start.
        table.begun()
    if table.rated and text is not None:
        raise Forbidden("phrases_only", "At a rated table, chat is by set phrases only.")
    number = table.chat[-1].number + 1 if table.chat else 0
    text = None if text is None else clean_chat(text)
    line = Line(number, player.id, player.name, text, phrase, now)
    return replace(table, chat=(*table.chat, line)[-CHAT_LINES:])
