"""Moves as people type them, and what is said of a wrong one."""

import pickle

import pytest

from tests.support.play import chkobba, play, refusal, stovkahra

SUMS = chkobba("7D QS KS", "AC AD AS", "2S 5H 3C JH")
EQUALS = chkobba("7S QS JS", "AC AD AS", "7D 7C 3H 4H")
CUT = chkobba(cut_keep=True)

HANDS = (
    "AC AD AH TC TD TH TS KH",
    "QH JH 9C 8C 7C KC QC 9S",
    "JS 7S 7D 8D 9D JD QD KD",
    "JC 9H 8H 7H AS KS QS 8S",
)
DECLARING = stovkahra(*HANDS)
LEADING = play(DECLARING, "pass pass pass pass")
TRUMPED = play(stovkahra(*HANDS, when_void="overtrump"), "pass pass pass pass AD 9S")
SETTLING = stovkahra(*HANDS, matchsticks=10).play("enough")


@pytest.mark.parametrize(
    ("match", "typed", "written"),
    [
        (SUMS, "7d:2s+5h", "7D:2S+5H"),
        (SUMS, " 7D : 5H + 2S\n", "7D:2S+5H"),
        (SUMS, "7D: 5H 2S", "7D:2S+5H"),
        (SUMS, "7♦:2♠+5♥", "7D:2S+5H"),
        (SUMS, "7♦\ufe0f:2♤,5♡", "7D:2S+5H"),
        (SUMS, "7D", "7D:2S+5H"),
        (SUMS, "8s:5h+3♣", "QS:3C+5H"),
        (SUMS, "10S", "KS:2S+3C+5H"),
        (SUMS, "TS", "KS:2S+3C+5H"),
        (EQUALS, "9S", "JS"),
        (CUT, " Keep ", "keep"),
        (CUT, "TABLE", "table"),
        (DECLARING, "Declare: 3a", "declare:3A"),
        (DECLARING, "declare 4 10", "declare:4T"),
        (DECLARING, "PASS", "pass"),
        (DECLARING, "ｐａｓｓ", "pass"),
        (DECLARING, "Enough", "enough"),
        (LEADING, "10 ♥", "TH"),
        (LEADING, "ad", "AD"),
        (SETTLING, "ADD", "add"),
    ],
)
def test_a_typed_move_is_stored_as_it_is_written(match, typed, written):
    assert match.play(typed).moves[-1] == written


@pytest.mark.parametrize(
    ("match", "move", "code", "words"),
    [
        (SUMS, "AC", "not_in_hand", "AC is not in your hand"),
        (SUMS, "7D:7C", "not_on_table", "7C is not on the table"),
        (SUMS, "KS:5H+5H", "taken_twice", "5H can be taken only once"),
        (SUMS, "7D:2S+3C", "wrong_sum", "add up to 7, but 2S+3C makes 5"),
        (SUMS, "keep", "no_cut_card", "no cut card"),
        (SUMS, "7D:", "not_a_move", "7D:2S+5H"),
        (SUMS, "add", "not_a_move", "'add' is not a move"),
        (EQUALS, "7S", "choose_capture", "7S:7C, 7S:7D"),
        (EQUALS, "7S:3H+4H", "equal_first", "No sum is allowed"),
        (EQUALS, "7S:7C+7D", "equal_first", "exactly one"),
        (CUT, "2C", "must_cut", "keep or table"),
        (DECLARING, "AC", "must_declare", "Declare or pass first"),
        (DECLARING, "declare:4A", "false_declaration", "must be true"),
        (DECLARING, "declare:3T", "declare_four", "only be declared as four"),
        (DECLARING, "declare:39", "no_combination", "three or four aces"),
        (DECLARING, "declare:2A", "no_combination", "three or four aces"),
        (DECLARING.play("declare:3A"), "declare:3A", "already_declared", "already declared"),
        (LEADING, "declare:3A", "declaring_over", "before the first lead"),
        (LEADING, "pass", "declaring_over", "play a card"),
        (LEADING, "add", "nothing_to_settle", "after a game of a series"),
        (LEADING, "AS", "not_in_hand", "AS is not in your hand"),
        (LEADING, "6S", "not_a_move", "from 7 to A"),
        (LEADING.play("TC"), "QH", "must_follow", "must follow clubs"),
        (LEADING.play("TC"), "9C", "must_beat", "must beat TC"),
        (LEADING.play("AD"), "KC", "must_trump", "no diamonds, so you must trump"),
        (TRUMPED.play("7D"), "8S", "must_overtrump", "must overtrump 9S"),
        (SETTLING, "AD", "must_settle", "add or subtract"),
        (SETTLING, "enough", "must_settle", "add or subtract"),
        (SETTLING, "subtract", "cannot_subtract", "the whole amount"),
        (DECLARING.play("enough"), "pass", "match_over", "match is over"),
    ],
)
def test_a_refusal_has_a_code_and_names_the_rule(match, move, code, words):
    error = refusal(match, move)
    assert isinstance(error, ValueError)
    assert error.code == code
    assert words in str(error)


@pytest.mark.parametrize("match", [SUMS, LEADING])
@pytest.mark.parametrize(
    "junk",
    ["", " ", "\x1b[2J", "\ud800", "7D" * 9999, None, 7, b"7D", []],
    ids=lambda junk: ascii(junk)[:9],
)
def test_junk_is_not_a_move_and_is_quoted_short_and_harmless(match, junk):
    error = refusal(match, junk)
    assert error.code == "not_a_move"
    assert len(str(error)) < 200
    assert str(error).isprintable()


def test_a_view_gives_the_reason_for_each_card_that_may_not_be_played():
    refusals = LEADING.play("TC").view(1).refusals
    assert {card: reason.code for card, reason in refusals.items()} == {
        **dict.fromkeys(["QH", "JH", "9S"], "must_follow"),
        **dict.fromkeys(["9C", "8C", "7C"], "must_beat"),
    }


def test_a_refusal_can_cross_between_processes():
    error = pickle.loads(pickle.dumps(refusal(SUMS, "AC")))
    assert (error.code, str(error)) == ("not_in_hand", "AC is not in your hand.")
