import random

import pytest

from hayya.club.tournaments.entry_list import Line, read_entry_list

PAIRS = [("Amel", "Sami"), ("Jan Novák", "وليد")]


def entrants(text, team_size=2):
    lines = [line for line in read_entry_list(text, team_size) if line.problem != "header"]
    return [line.problem or line.names for line in lines]


@pytest.mark.parametrize(
    "between",
    [
        "\t",
        ";",
        ", ",
        "،",
        " & ",
        "&",
        " et ",
        " ET ",
        " and ",
        " a ",
        " و ",
        " و",
        "+",
        " / ",
        " - ",
    ],
)
def test_partners_are_parted(between):
    text = "\n".join(map(between.join, PAIRS))
    assert entrants(text) == PAIRS
    assert entrants(text, 1) == ["too_many_names"] * 2


@pytest.mark.parametrize(
    "start",
    [
        "{}. ",
        "{})",
        "({}) ",
        "{} - ",
        "{}/ ",
        "#{} ",
        "{}\t",
        "{}.\t",
        "- ",
        "• ",
        "٢- ",
        "Équipe {} : ",
    ],
)
def test_numbers_and_bullets_are_dropped(start):
    lines = [start.format(number) + " & ".join(pair) for number, pair in enumerate(PAIRS, 1)]
    assert entrants("\n".join(lines)) == PAIRS


@pytest.mark.parametrize(
    "header",
    [
        "Player 1,Player 2",
        "Joueur 1;Joueur 2",
        "اللاعب الأول\tاللاعب الثاني",
        "Hráč 1;Hráč 2",
        "Équipes",
        "Tournoi de chkobba 2027",
        "Qui vient vendredi :",
        "Café des Nattes;\n\nNom;Partenaire",
    ],
)
def test_headers_and_titles_are_skipped(header):
    assert entrants(f"{header}\nAmel;Sami\nJan Novák;وليد") == PAIRS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('\ufeff"1","Amel","Sami",\r\n,,,\r\n"2","Jan Novák",,"وليد"\r\n3,,', PAIRS),
        ("Vendredi soir\n1. Amel & Sami\n2. Jan Novák & وليد\n3.\n-----", PAIRS),
        ("1 Amel & Sami\n2 Jan Novák & وليد", PAIRS),
        ("N°\tÉquipe\tJoueur 1\tJoueur 2\tVille\n1\tLions\tAmel\tSami\tSfax", PAIRS[:1]),
        ("Nom;Prénom\nBen Ali;Amel", [("Ben Ali Amel",)]),
        ("Jméno,Příjmení,Jméno,Příjmení\nJan,Novák,Eva,Malá", [("Jan Novák", "Eva Malá")]),
        ('"Ben Ali, Amel","Sami ""Zizou"""', [("Ben Ali, Amel", 'Sami "Zizou"')]),
        ('"Amel, Sami"', PAIRS[:1]),
        ("```\nNo,Player 1,Player 2,Café\n1,Amel,Sami,Chez Ali; Tunis\n```", PAIRS[:1]),
        ('"Amel\nBen Ali",Sami', ["bad_name", "bad_name"]),
        ("Amel (Tunis, Bardo) et Sami", [("Amel (Tunis, Bardo)", "Sami")]),
        ("Amel, Sami, +216 22 333 444", PAIRS[:1]),
        ("Amel وسامي\nوليد ووفاء", [("Amel", "سامي"), ("وليد", "وفاء")]),
        ("محمد وليد\nأحمد وسلاتي وأمل", [("محمد وليد",), ("أحمد وسلاتي", "أمل")]),
        ("3 Mousquetaires\n7ayya\nJean-Luc", [("3 Mousquetaires",), ("7ayya",), ("Jean-Luc",)]),
        ("Team 1\nTeam 2", [("Team 1",), ("Team 2",)]),
        (
            "Player 1,Player 2\nPlayer 3,Player 4",
            [("Player 1", "Player 2"), ("Player 3", "Player 4")],
        ),
        ("Amel\nAmel\n=1+1", [("Amel",), ("Amel",), ("=1+1",)]),
        ("Amel, Sami et Ali\n" + "x" * 33 + "\nA\0", ["too_many_names", "bad_name", "bad_name"]),
    ],
)
def test_a_list_reads_as_meant(text, expected):
    assert entrants(text) == expected


def test_lines_keep_their_numbers_and_text():
    assert read_entry_list("Name\n\n 1. Amel \nSami & Ali", 1) == [
        Line(1, "Name", (), "header"),
        Line(3, "1. Amel", ("Amel",), None),
        Line(4, "Sami & Ali", ("Sami", "Ali"), "too_many_names"),
    ]


def test_any_text_gives_entrants_or_problems():
    rng = random.Random(1)
    pieces = ["Amel", "Nom", "Prénom", "Team", "و", " et ", *'\n\n\t;,"()1٢.-&: \0']
    for _ in range(1000):
        for line in read_entry_list("".join(rng.choices(pieces, k=20)), 2):
            assert line.problem or 1 <= len(line.names) <= 2
