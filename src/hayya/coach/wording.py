"""Every reason that the coach can give, in English. The client translates each by its code."""

from hayya.games.cards import SUIT_NAMES, Move
from hayya.games.errors import Reason

_EITHER_GAME = {
    "only_move": "This is your only move.",
    "more_points": "Averaged over the ways that the hidden cards may lie, this is the better move"
    " by about {points} points.",
    "likelier_win": "This gives the better chance of winning, which here counts for more than"
    " the points.",
    "close_call": "It is a close call: {move} is about as good.",
}
_CHKOBBA = {
    "keep_cut": "In your hand {card} stays hidden, and you choose when to play it.",
    "table_cut": "You play first, so you get the first chance to take {card}, and another card"
    " in its place.",
    "chkobba": "This clears the table: a chkobba, worth a point.",
    "wins_hayya": "This wins the Hayya, a point in itself.",
    "wins_karta": "This brings your cards to {ours} of 40, which wins the Karta.",
    "wins_dinari": "This brings your diamonds to {ours} of 10, which wins the Dinari.",
    "wins_barmila": "This wins the Barmila: the others can no longer catch up.",
    "gains_sevens": "This counts towards the Barmila: sevens then stand at {ours} to {theirs}.",
    "gains_sixes": "Sixes decide the Barmila if the sevens tie, and then stand at {ours} to"
    " {theirs}.",
    "gains_diamonds": "This counts towards the Dinari: diamonds then stand at {ours} to {theirs}.",
    "gains_cards": "This counts towards the Karta: cards then stand at {ours} to {theirs}.",
    "last_capture": "If nobody captures after this, what is left on the table is yours too.",
    "captures_later": "This keeps {card}, which can capture, for later: the last capture wins"
    " what is left on the table.",
    "sweep_risk": "This leaves a total of {total}, with {count} of that value unseen: a {percent}%"
    " risk of a chkobba.",
    "too_much_to_sweep": "This leaves a total of {total}, too much for any card to sweep.",
    "no_sweeper": "This leaves a total of {total}, and no card of that value is unseen: the next"
    " player cannot make a chkobba.",
    "nothing_to_take": "No unseen card can take anything from the table that this leaves.",
    "less_sweep_risk": "Leaving {cards} instead would raise the risk of a chkobba from {percent}%"
    " to {other}%.",
    "less_hayya_risk": "Leaving {cards} instead would raise the risk that the next player can win"
    " the Hayya from {percent}% to {other}%.",
    "less_seven_risk": "Leaving {cards} instead would raise the risk that the next player can win"
    " a seven from {percent}% to {other}%.",
    "less_capture_risk": "Leaving {cards} instead would raise the risk that the next player can"
    " capture from {percent}% to {other}%.",
    "sets_up": "If the table stays as it is, your {card} can take {cards} next.",
    "spares_card": "This keeps {card} off the table, where the others might take it.",
}
_STOVKAHRA = {
    "declare": "Declaring adds {points} to your score at once.",
    "declare_hundred": "That brings your team to {points}, so you can call “enough”.",
    "nothing_to_declare": "You have nothing left to declare.",
    "enough_wins": "Your team has {points}, so “enough” wins the game now.",
    "enough_double": "The others have {points}, under 50, so the win earns two matchsticks.",
    "not_enough": "Your team has only {points}: calling “enough” would lose the game and two"
    " matchsticks.",
    "add_wins": "Adding wins the series.",
    "add_better": "Adding gives a {percent}% chance of the series, and subtracting {other}%.",
    "subtract_better": "Subtracting gives a {percent}% chance of the series, and adding {other}%.",
    "only_card": "This is the only card that you may play.",
    "reaches_hundred": "This trick is sure to bring your team to 100.",
    "reaches_fifty": "This trick is sure to bring your team to 50, so that losing on points would"
    " cost one matchstick and not two.",
    "keeps_under_fifty": "This denies the others a trick that would bring them to 50.",
    "seven_wins": "This seven is sure to win the trick, for a bonus of {points}.",
    "seven_may_win": "If nobody beats this seven, it earns a bonus of {points}.",
    "stops_seven": "This beats their {card}, which would earn a bonus of {points}.",
    "sure_trick": "This makes sure of the trick for your team.",
    "takes_trick": "This wins the trick, and adds {points} to your score.",
    "feeds_partner": "Your partner's trick is safe, and this adds {points} to it.",
    "backs_partner": "Your partner is winning the trick so far, and this adds {points} to it.",
    "gives_less": "The others are winning the trick, and {card} would add more points to it.",
    "draws_trumps": "This draws trumps: whoever holds one must follow, with {count} still out.",
    "top_of_suit": "No higher card of this suit is out, so only a trump can beat it.",
    "partner_may_trump": "Your partner has no {suit} left, and may be able to trump.",
    "forces_trump": "An opponent has no {suit} left, and must spend a trump if they hold one.",
    "forces_higher": "This forces out {card}, the only higher trump: its holder must beat yours.",
    "makes_void": "This is the last of your {suit}, so you can trump that suit from now on.",
    "saves_seven": "This saves {card}: a later trick won by a seven earns 10, and the last 26.",
    "keeps_top": "This keeps {card}, which no card still out in its suit can beat.",
    "keeps_trump": "This keeps your trump {card} for later.",
}
WORDING = _EITHER_GAME | _CHKOBBA | _STOVKAHRA


def reason(code: str, **facts: object) -> Reason:
    """Keys that start with "card" hold cards in notation, "move" a move, and "suit" a letter."""
    data = {name: str(fact) for name, fact in facts.items()}
    named = {"suit": SUIT_NAMES[data["suit"]]} if "suit" in data else {}
    return Reason(code, WORDING[code].format_map(data | named), data)


def rather_than(other: Move, said: Reason) -> Reason:
    """The same reason, naming the move that it speaks against."""
    return Reason(said.code, f"Rather than {other}: {said.message}", {**said.data, "than": other})


def percent(chance: float) -> int:
    """Only a probability of exactly 0 or 1 becomes 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
