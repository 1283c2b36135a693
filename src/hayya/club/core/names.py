"""Keeping a player from passing for a computer player, or for someone else at their table."""

import json
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import count

import regex

from hayya.club.core.ids import hash_secret
from hayya.club.core.player import Player

# What the page calls those who are not guests, in each of its languages. A test keeps this whole.
_RESERVED = (
    "Beginner, Casual, Expert, Master, Random, Greedy, Ismcts, Computer, Former player,"
    " Débutant, Amateur, Maître, Hasard, Glouton, Ordinateur, Ancien joueur,"
    " Začátečník, Amatér, Mistr, Náhoda, Hamoun, Počítač, Bývalý hráč,"
    " مبتدئ, هاوٍ, خبير, معلّم, عشوائي, طمّاع, الحاسوب, لاعب سابق,"
    " Above Expert, Plus qu’Expert, Víc než expert, فوق الخبير,"
    " Harissa, Zgougou, Bsissa, Felfel, Klapka, Brynza, Šiška, Zrzka,"
    " هريسة, زقوقو, بسيسة, فلفل, كلابكا, برينزا, شيشكا, زرزكا"
)
# Spaces, marks, tatweel and whatever draws nothing.
_IGNORED = regex.compile(r"[\s\p{M}\p{Default_Ignorable_Code_Point}\u0640\u2800]")
# The page numbers computer players of one level.
_NUMBERING = regex.compile(r"[\s\p{N}\p{P}]+$")


def is_reserved(name: str) -> bool:
    return any(skeletons(each) & _reserved() for each in (name, _NUMBERING.sub("", name)))


def shown_name(player: Player) -> str:
    """A reserved name can date from before it was refused. It is shown as a guest's number."""
    if player.program or not is_reserved(player.name):
        return player.name
    return f"Guest {1000 + int(hash_secret(player.id), 16) % 9000}"


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one that is taken."""
    others = {skeleton for each in taken for skeleton in skeletons(each)}
    numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in numbered if not skeletons(each) & others)


@lru_cache(1024)
def skeletons(name: str) -> frozenset[str]:
    """Two names look alike if they share one of these. See Unicode's UTS #39, section 4.

    Capital I looks like l, but equals i when case is ignored, so there is one for each reading.
    """
    plain = _IGNORED.sub("", unicodedata.normalize("NFKD", name))
    as_drawn = plain.translate(_prototypes()).casefold()
    return frozenset(
        each.translate(_prototypes()).casefold() for each in (as_drawn, plain.casefold())
    )


@cache
def _reserved() -> frozenset[str]:
    return frozenset().union(*map(skeletons, _RESERVED.split(",")))


@cache
def _prototypes() -> dict[int, str]:
    """For each character that has look-alikes, the one text that stands for them all."""
    # Read and dropped here, since the library's own module would keep all of it in memory.
    file = files("confusable_homoglyphs") / "confusables.json"
    # The data puts direction marks around right-to-left characters.
    alike = {
        text.strip("\u200e"): [each["c"].strip("\u200e") for each in others]
        for text, others in json.loads(file.read_bytes()).items()
    }

    def rank(text: str) -> tuple[int, str]:
        return -len(alike.get(text, ())), text

    return {
        ord(text): _IGNORED.sub("", min([text, *others], key=rank))
        for text, others in alike.items()
        if len(text) == 1
    }
