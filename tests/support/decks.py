"""Decks that deal the hands that a test wants, when the last seat deals and seat 0 plays first."""

from hayya.games import chkobba, stovkahra


def chkobba_deck(*top):
    """These cards on top, in dealing order (each seat's three, the table's four, ...)."""
    named = " ".join(top).split()
    # By suit, so that the cards which fill up the table never force a redeal.
    rest = sorted(set(chkobba.CARDS) - set(named), key=lambda card: card[::-1])
    return named + rest


def stovkahra_deck(*hands):
    """Seat 0's first three cards lie open, and seat 3's last is the trump card.

    A hand of under eight cards is filled up at its front.
    """
    hands = [hand.split() for hand in (*hands, "", "", "", "")[:4]]
    rest = [card for card in stovkahra.CARDS if not any(card in hand for hand in hands)]
    hands = [[rest.pop() for _ in range(8 - len(hand))] + hand for hand in hands]
    packets = [slice(0, 3), slice(3, 5), slice(5, 8)]
    return [card for packet in packets for hand in hands for card in hand[packet]]
