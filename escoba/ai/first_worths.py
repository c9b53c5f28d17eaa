"""What each card is worth to a player that remembers nothing: as the first card won in a deal.

A category gives each side's chance of its point once the first side has won that one card.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum, prod, sqrt
from typing import NamedTuple

from escoba.ai.arithmetic import Memo, odds_against
from escoba.engine.cards import DECK, Card, Cards, Suit
from escoba.engine.categories import Bonus, Collection, Majority, Prime, Run
from escoba.engine.rules import Rules
from escoba.engine.scoring import PRIME


class Grips(NamedTuple):
    """How firmly a lead holds in cards, in a suit and in the prime; the dealer's edge in cards."""

    cards: float
    suit: float
    prime: float
    dealer: float


# Fitted to self-play: for two seats, for more than two sides, and for partners.
_GRIPS = {
    "escoba": (
        Grips(0.834, 1.336, 1.7, 0.689),
        Grips(0.873, 1.242, 1.7, 0.703),
        Grips(0.957, 1.46, 1.7, 0.657),
    ),
    "scopa": (
        Grips(0.985, 1.443, 1.338, 1.27),
        Grips(1.016, 1.516, 1.83, 1.106),
        Grips(1.134, 1.503, 1.221, 0.904),
    ),
    "cirulla": (
        Grips(1.06, 1.528, 1.548, 0.136),
        Grips(1.007, 1.432, 2.107, 0.502),
        Grips(1.015, 1.508, 1.582, -0.066),
    ),
}


@lru_cache(maxsize=2)
def first_worths(rules: Rules) -> Memo[Card, float]:
    """The margin that a card adds, in points."""
    by_table = _GRIPS.get(rules.game.family, _GRIPS["escoba"])
    grips = by_table[1 if rules.sides > 2 else rules.seats - 2]
    return Memo(lambda card: fsum(_margins(card, rules, grips)))


def _margins(card: Card, rules: Rules, grips: Grips) -> Iterator[float]:
    sides = rules.sides
    for category in rules.game.categories:
        match category:
            case Collection(cards=cards, points=points) if card in cards:
                yield points / sides ** (len(cards) - 1)
            case Run(cards=cards, least=least):
                for length in range(least, len(cards) + 1):
                    points = least if length == least else 1
                    yield points * (card in cards[:length]) / sides ** (length - 1)
            case Prime():
                yield _margin(_prime(card, sides, grips))
            case Majority(cards=cards, tiebreaks=()) if card in cards:
                yield from (_margin(_race(cards, sides, grips, n)) / sides for n in range(sides))
            case Majority(cards=cards, tiebreaks=(_, *_) as tiebreaks):
                ahead, behind, level = (
                    _beats(card, n, (cards, *tiebreaks), sides) for n in (1, -1, 0)
                )
                yield prod([ahead] * (sides - 1)) - prod([behind, *[level] * (sides - 2)])
        bonus = category.bonus if isinstance(category, Prime | Majority) else None
        if bonus and card in bonus.cards:
            yield _reaches(1, bonus, sides, grips) - _reaches(0, bonus, sides, grips)


def _margin(chances: Sequence[float]) -> float:
    return chances[0] - fsum(chances[1:]) / (len(chances) - 1)


def _race(cards: Cards, sides: int, grips: Grips, dealer: int) -> list[float]:
    grip = (grips.cards if cards == DECK else grips.suit) / sqrt(2 * (len(cards) - 1) / sides)
    edge = grips.dealer * len(cards) / len(DECK)
    counts = [(side == 0) + edge * (side == dealer) for side in range(sides)]
    # Two sides share an even number of cards, so the least lead that wins is 2.
    tie = 1.0 if sides == 2 else 0.5
    odds = ([odds_against(grip * (own - rival - tie)) for rival in counts] for own in counts)
    return [1 / (1 + fsum(against) - against[side]) for side, against in enumerate(odds)]


def _beats(card: Card, lead: int, rounds: Sequence[Cards], sides: int) -> float:
    """The chance of beating one rival, when the card gives this lead in the round that it is of."""
    chance, level = 0.0, 1.0
    for cards in rounds:
        leads = [lead * (card in cards)]
        for _ in range(len(cards) - (card in cards)):
            leads = [each + step for each in leads for step in (1, -1, *[0] * (sides - 2))]
        chance += level * sum(each > 0 for each in leads) / len(leads)
        level *= leads.count(0) / len(leads)
    return chance


def _reaches(held: int, bonus: Bonus, sides: int, grips: Grips) -> float:
    left = len(bonus.cards) - 1
    if bonus.least > left:
        return held / prod([sides] * left)
    grip = grips.cards if bonus.cards == DECK else grips.suit
    return 1 / (1 + odds_against(2 * grip * (held + left / sides - bonus.least + 0.5) / sqrt(left)))


def _prime(card: Card, sides: int, grips: Grips) -> list[float]:
    def best_in_suit(chance_of_card: float) -> tuple[float, float]:
        """The mean and variance of what a side's best card of the suit will count."""
        mean, square, lacking = 0.0, 0.0, 1.0
        for value in sorted(PRIME, key=lambda value: -PRIME[value]):
            chance = lacking * (chance_of_card if value == card.value else 1 / sides)
            mean, square = mean + chance * PRIME[value], square + chance * PRIME[value] ** 2
            lacking -= chance
        return mean, square - mean * mean

    (own, own_doubt), (other, other_doubt), (_, doubt) = map(best_in_suit, (1, 0, 1 / sides))
    doubts = own_doubt + (sides - 1) * other_doubt + (len(Suit) - 1) * sides * doubt
    against = odds_against(grips.prime * (own - other) / sqrt(4 * doubts / sides))
    return [odds / (1 + (sides - 1) * against) for odds in (1, *[against] * (sides - 1))]
