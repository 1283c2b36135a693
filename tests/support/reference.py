"""One deal of each game by brute force, sharing no code with the package.

The last seat deals. `moves` maps each legal move to the position after it.
"""

from collections import Counter
from itertools import combinations


def value(card):
    return "A234567QJK".index(card[0]) + 1


def chkobba_moves(position):
    hands, table, stock, seat = position
    if not any(hands):
        hands = [stock[3 * each : 3 * each + 3] for each in range(len(hands))]
        stock = stock[3 * len(hands) :]
    table = sorted(table, key=lambda card: (value(card), card[1]))
    sets = [each for size in range(len(table)) for each in combinations(table, size + 1)]
    moves = {}
    for card in hands[seat]:
        fitting = [each for each in sets if sum(map(value, each)) == value(card)]
        left = [[each for each in hand if each != card] for hand in hands]
        for taken in [each for each in fitting if len(each) == 1] or fitting or [()]:
            move = f"{card}:{'+'.join(taken)}" if taken else card
            rest = [each for each in table if each not in taken] if taken else [*table, card]
            moves[move] = (left, rest, stock, (seat + 1) % len(hands))
    return moves


def chkobba_start(deck, players):
    hands = [deck[3 * seat : 3 * seat + 3] for seat in range(players)]
    return hands, deck[3 * players : 3 * players + 4], deck[3 * players + 4 :], 0


def chkobba_points(deck, players, moves):
    position, piles, points, last = chkobba_start(deck, players), [[], []], [0, 0], None
    for number, move in enumerate(moves):
        position = chkobba_moves(position)[move]
        if ":" in move:
            last = number % 2
            piles[last] += move.replace(":", "+").split("+")
            points[last] += not position[1] and number != 35
    piles[last] += position[1]
    for team, pile in enumerate(piles):
        held = Counter("".join(pile))
        barmila = held["7"] > 2 or (held["7"] == 2 and held["6"] > 2)
        points[team] += (len(pile) > 20) + (held["D"] > 5) + barmila + ("7D" in pile)
    return tuple(points)


def winning(trick, trumps):
    def strength(card):
        return card[1] == trumps, card[1] == trick[0][1], "789TJQKA".index(card[0])

    return max(trick, key=strength)


def stovkahra_start(deck, when_void):
    """The position after four passes."""
    hands, cards = [[], [], [], []], iter(deck)
    for packet in (3, 2, 3):
        for hand in hands:
            hand += [next(cards) for _ in range(packet)]
    return hands, [], 0, deck[-1][1], when_void


def stovkahra_moves(position):
    hands, trick, seat, trumps, when_void = position
    allowed = hands[seat]
    if trick:
        following = [card for card in allowed if card[1] == trick[0][1]]
        trumping = [card for card in allowed if card[1] == trumps]
        wins = [card for card in allowed if winning([*trick, card], trumps) == card]
        if following:
            allowed = [card for card in following if card in wins] or following
        elif trumping and when_void == "overtrump":
            allowed = [card for card in trumping if card in wins] or trumping
        elif trumping and when_void == "trump":
            allowed = trumping
    moves = {}
    for card in allowed:
        left = [[each for each in hand if each != card] for hand in hands]
        cards, after = [*trick, card], (seat + 1) % 4
        if len(cards) == 4:
            cards, after = [], (after + cards.index(winning(cards, trumps))) % 4
        moves[card] = (left, cards, after, trumps, when_void)
    return moves


def stovkahra_points(deck, when_void, cards):
    position, points = stovkahra_start(deck, when_void), [0, 0]
    for number in range(8):
        trick = cards[4 * number : 4 * number + 4]
        for card in trick:
            position = stovkahra_moves(position)[card]
        by_seven = winning(trick, deck[-1][1])[0] == "7"
        bonuses = [52, 10, 10, 10, 10, 10, 10, 26] if by_seven else [0, 0, 0, 0, 0, 0, 0, 6]
        worth = sum({"A": 6, "K": 5, "Q": 4, "J": 3}.get(card[0], 0) for card in trick)
        points[position[2] % 2] += worth + bonuses[number]
    return tuple(points)


def perft(moves, position, depth):
    if depth == 0:
        return 1
    return sum(perft(moves, after, depth - 1) for after in moves(position).values())
