"""Cards as bits of an integer. A card's place is its index in `DECK`: ten to a suit, oros first."""

from collections.abc import Iterable
from functools import cache

from escoba.ai.arithmetic import Memo
from escoba.engine.cards import ACE, DECK, MATTA, REY, Card, Cards

VALUES = range(ACE, REY + 1)
PLACE = {card: place for place, card in enumerate(DECK)}
ALL, ALL_OROS = (1 << len(DECK)) - 1, (1 << REY) - 1


def bits(cards: Iterable[Card]) -> int:
    return sum([1 << PLACE[card] for card in cards])


def _places(cards: int) -> tuple[int, ...]:
    found = []
    while cards:
        found.append((cards & -cards).bit_length() - 1)
        cards &= cards - 1
    return tuple(found)


places = Memo(_places)


def cards_at(cards: int) -> Cards:
    return tuple([DECK[place] for place in places[cards]])


@cache
def values_by_place(matta: int | None) -> tuple[int, ...]:
    """What each card counts in a capture, given what the matta was declared as."""
    return tuple(matta if matta and card == MATTA else card.value for card in DECK)


@cache
def cards_by_value(matta: int | None) -> tuple[int, ...]:
    """The cards that count each value, the ace first."""
    counted = list(enumerate(values_by_place(matta)))
    return tuple(sum(1 << place for place, own in counted if own == value) for value in VALUES)


def counts(cards: int, matta: int | None) -> list[int]:
    """How many of some cards count each value."""
    return [(cards & alike).bit_count() for alike in cards_by_value(matta)]
