"""Reads a list of entrants, as typed or pasted from a chat or a spreadsheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import regex

from hayya.club.core.errors import Invalid
from hayya.club.core.text import clean_name, fold_for_search

Problem = Literal["header", "too_many_names", "bad_name"]
_Column = Literal["other", "surname", "first_name", "player", "team", "unknown"]

# No line of two names comes near this, and a longer one is not searched.
_LONGEST_LINE = 500


@dataclass(frozen=True)
class Line:
    """A "header" is skipped. Any other problem makes the line unclear."""

    number: int
    text: str
    names: tuple[str, ...]
    problem: Problem | None


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(fold_for_search(words).split())


# A column is of the first kind of which its heading has a word.
_HEADINGS: dict[_Column, frozenset[str]] = {
    "other": _vocabulary(
        "n no nr num number id seed phone mobile email mail club city town paid notes"
        " numéro tél téléphone ville payé رقم الرقم عدد العدد هاتف الهاتف النادي المدينة"
        " č číslo pořadí telefon klub město obec"
    ),
    "surname": _vocabulary("surname last family famille لقب اللقب příjmení"),
    "first_name": _vocabulary("firstname given prénom"),
    "team": _vocabulary(
        "team teams pair pairs équipe équipes paire paires binôme doublette"
        " فريق الفريق الفرق ثنائي الثنائي tým týmy týmu dvojice pár družstvo název"
    ),
    "player": _vocabulary(
        "name names player players partner entrant entrants participant participants"
        " nom noms joueur joueurs joueuse partenaire coéquipier اسم الاسم الأسماء لاعب اللاعب"
        " اللاعبون اللاعبين شريك الشريك المشارك المشاركون jméno jména hráč hráče hráči"
        " spoluhráč účastník účastníci"
    ),
}
_HEADING_WORDS = frozenset().union(*_HEADINGS.values()) | _vocabulary(
    "a b e s o and of one two first second full de du l et premier deuxième complet"
    " و واللقب الأول الثاني الكامل první druhý"
)
_TITLE_WORDS = _vocabulary(
    "tournament list entries entrants participants tournoi liste inscrits inscriptions"
    " دورة بطولة قائمة المشاركون المشاركين turnaj turnaje seznam přihlášky účastníci"
)
# Arabic joins "and" to the next word. These names begin with the same letter.
_NAMES_WITH_WAW = _vocabulary(
    "وليد وفاء وسام وسيم وسيمة وسيلة وائل وداد وردة ورد ورود وئام وجدي وجدان وجيه وجيهة وحيد"
    " وحيدة وصال وصفي وهيب وهيبة وهبي وهبة وديع وضاح ولاء وافي وفيق وفيقة وناس ونيس وعد ولد"
    " والي وسلاتي ورغي ورتاني ورتتاني وشتاتي ورفلي ورغمي وذرفي وهابي وزاني ورداني وكيل وزير"
)

_MARKS = regex.compile(r"[\ufeff\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")
_BRACKETS = r"\([^()]*\)(*SKIP)(*FAIL)|"
_QUOTED = r'(?<=(?:^|[\t;,]) *)"(?:[^"]|"")*"(*SKIP)(*FAIL)|'
# Only the first of these that a line has parts its cells, so "Ben Ali, Amel" can be one cell.
_DELIMITERS = [
    regex.compile(_QUOTED + _BRACKETS + each)
    for each in (r"\t", r"(?<!\S)\|(?!\S)", "[;؛]", "[,،]")
]
_AND = regex.compile(
    _BRACKETS + r"&|(?<!\S)(?i:et|and|avec|و|مع|[-+/\u2013\u2014])(?!\S)|(?<=\p{L})[+/](?=\p{L})"
)
# These can also be part of a name, so they part only what nothing else has parted.
_WEAK_AND = regex.compile(
    _BRACKETS + r"[,،;؛]|(?<=\s)[aw](?=\s)|(?<=\S\s+)و(?=(\p{L}[\p{L}\p{M}]+))"
)
_LABELS = "|".join(["team", "pair", "[ée]quipe", "paire", "(?:ال)?فريق", "tým", "dvojice"])
_NUMBERING = regex.compile(
    rf"^(?:(?i:{_LABELS}) *\d+ *[:.)]|(?:#|[Nn]°) *\d+ *[-.):]?|(?:\d\ufe0f?\u20e3|🔟)+"
    r"|\(?\d{1,3} *[-.):/\u2013\u2014\u0640](?!\d))\s*"
)
_BARE_NUMBER = regex.compile(r"^\d{1,3} +")
_BULLET = regex.compile(r"^(?:[-*•·◦▪●‣\u2013\u2014✅✔☑👉🔹🔸]\ufe0f?(?!\d)\s*)+")
_BOLD = regex.compile(r"^([*_])(.+)\1$")
_NUMBER = regex.compile(r"[-+#(]?\d[-\d\s.,/)]*")
_RULE = regex.compile(r"[-=_*.:|\s\u2013\u2014\u2026]*|```\w*")


def read_entry_list(text: str, team_size: int) -> list[Line]:
    """One entrant a line. Lines are counted from 1, and those with no name are left out."""
    typed = enumerate(_MARKS.sub("", text).splitlines(), 1)
    rows = [(number, line) for number, line in typed if not _RULE.fullmatch(line)]
    # "3 Mousquetaires" keeps its number, unless the list is numbered in that way.
    numbered = 2 * sum(bool(_BARE_NUMBER.match(line)) for _, line in rows) > max(len(rows), 2)
    headers = _count_headers([line[:_LONGEST_LINE] for _, line in rows[:6]])
    heading = rows[headers - 1][1] if headers else ""
    columns, delimiter = _columns(heading[:_LONGEST_LINE]), _delimiter(heading[:_LONGEST_LINE])
    lines = []
    for index, (number, line) in enumerate(rows):
        if len(line) > _LONGEST_LINE:
            lines.append(Line(number, line.strip(), (), "bad_name"))
        elif index < headers or line == heading:
            lines.append(Line(number, line.strip(), (), "header"))
        else:
            bare = _BARE_NUMBER.sub("", line) if numbered else line
            in_columns = len(delimiter.split(bare)) > 1
            names = _names(_cells(bare, delimiter), columns) if in_columns else _names(_cells(bare))
            if names:
                lines.append(_checked(number, line.strip(), names, team_size))
    return lines


def _checked(number: int, text: str, names: list[str], team_size: int) -> Line:
    # A cell with a line break in it leaves a lone quote on each of its lines.
    if text.count('"') % 2:
        return Line(number, text, (), "bad_name")
    try:
        cleaned = tuple(map(clean_name, names))
    except Invalid:
        return Line(number, text, (), "bad_name")
    return Line(number, text, cleaned, "too_many_names" if len(cleaned) > team_size else None)


def _count_headers(lines: list[str]) -> int:
    """How many of the first lines are titles and column headings."""
    count = 0
    for index, line in enumerate(lines):
        following = lines[index + 1] if index + 1 < len(lines) else ""
        # "Player 1, Player 2" is an entrant if "Player 3, Player 4" follows.
        if _is_heading(line) and not (_has_digit(line) and _is_heading(following)):
            if index == count or len([cell for cell in _cells(line) if cell]) > 1:
                return index + 1
        elif index == count and _is_title(line, following):
            count += 1
        elif len(_names(_cells(line))) > 1:
            break
    return count


def _is_heading(line: str) -> bool:
    headings = [cell for cell in _cells(line) if _words(cell)]
    known = [cell for cell in headings if _column(cell) != "unknown"]
    if len(headings) == 1:
        # "Team 1" and "Team A" are entrants.
        return bool(known) and not regex.search(r"\d|\s\p{L}$", headings[0])
    return bool(known) and (len(known) > 1 or len(known) == len(headings))


def _is_title(line: str, following: str) -> bool:
    line = line.strip(' \t;,"*_')
    if _NUMBERING.match(line):
        return False
    first = _NUMBERING.match(following.strip())
    return (
        line.endswith(":")
        or line.startswith(("# ", "sep="))
        or not _TITLE_WORDS.isdisjoint(_words(line)[:1] + _words(line)[-1:])
        or (bool(first) and _leading_number(following) == 1 and len(_names(_cells(line))) == 1)
    )


def _leading_number(line: str) -> int | None:
    digits = regex.search(r"\d{1,3}", line)
    return int(digits[0]) if digits else None


def _has_digit(text: str) -> bool:
    return any(each.isdigit() for each in text)


def _words(text: str) -> list[str]:
    return regex.findall(r"\p{L}+", fold_for_search(text))


def _column(heading: str) -> _Column:
    words = set(_words(heading))
    if not words <= _HEADING_WORDS:
        return "unknown"
    if words == {"first", "name"}:
        return "first_name"
    return next((kind for kind, known in _HEADINGS.items() if words & known), "unknown")


def _columns(heading: str) -> list[_Column]:
    columns = [_column(cell) for cell in _cells(heading)]
    if len(columns) < 2:
        return []
    if columns.count("player") == 2:
        columns = ["other" if each == "unknown" else each for each in columns]
    # "Nom" beside "Prénom" is a surname, and "Jméno" beside "Příjmení" a first name.
    halves: tuple[_Column, _Column] = ("surname", "first_name")
    for half, other in (halves, halves[::-1]):
        if columns.count(half) == columns.count("player") and other not in columns:
            return [other if each == "player" else each for each in columns]
    return columns


def _delimiter(line: str) -> regex.Pattern[str]:
    return next((each for each in _DELIMITERS if each.search(line)), _DELIMITERS[0])


def _cells(line: str, delimiter: regex.Pattern[str] | None = None) -> list[str]:
    return [_unquoted(cell.strip()) for cell in (delimiter or _delimiter(line)).split(line)]


def _unquoted(cell: str) -> str:
    quoted = regex.fullmatch(r'"((?:[^"]|"")*)"', cell)
    return quoted[1].replace('""', '"').strip() if quoted else _BOLD.sub(r"\2", cell)


def _names(cells: list[str], columns: Sequence[_Column] = ()) -> list[str]:
    # Beside other cells, a number is a row's number or a phone's.
    cells = ["" if len(cells) > 1 and _NUMBER.fullmatch(cell) else cell for cell in cells]
    cells = [_NUMBERING.sub("", _BULLET.sub("", cell)) for cell in cells]
    if 1 < len(cells) <= len(columns):
        cells = _by_column(cells, columns)
    names = [part.strip() for cell in cells for part in _AND.split(cell) if part.strip()]
    if len(names) == 1:
        names = _split_weakly(names[0])
    return [_unquoted(name) for name in names if not _RULE.fullmatch(name)]


def _by_column(cells: list[str], columns: Sequence[_Column]) -> list[str]:
    """The players' names, or the team's if the row names no player."""
    names: list[str] = []
    teams: list[str] = []
    awaited = None
    for cell, column in zip(cells, columns, strict=False):
        if column == awaited:
            names[-1], awaited = f"{names[-1]} {cell}".strip(), None
        elif column == "team":
            teams.append(cell)
        elif column != "other":
            names.append(cell)
            awaited = {"surname": "first_name", "first_name": "surname"}.get(column)
    return names if any(names) else teams


def _split_weakly(text: str) -> list[str]:
    parts, start = [], 0
    for found in _WEAK_AND.finditer(text):
        if not found[1] or fold_for_search("و" + found[1]) not in _NAMES_WITH_WAW:
            parts.append(text[start : found.start()].strip())
            start = found.end()
    return [*parts, text[start:].strip()]
