"""How surely a side leads each race of a deal, from -1 (lost) to 1 (won)."""

from math import fsum, sqrt

from escoba.ai.arithmetic import Memo
from escoba.ai.card_sets import ALL, ALL_OROS, cards_by_value
from escoba.ai.prizes import SUITS
from escoba.engine.cards import ACE, SEVEN
from escoba.engine.scoring import PRIME

_RACES = (ALL, ALL_OROS, cards_by_value(None)[SEVEN - ACE], cards_by_value(None)[6 - ACE])
_BEST_FIRST = sorted(PRIME, key=lambda value: -PRIME[value])
# Keeps a race that ends level from dividing by zero.
_LEAST_DOUBT = 0.25


def standings(piles: tuple[int, ...], side: int) -> list[float]:
    """For cards, oros, sevens, sixes and the prime, each against the side's best rival in it."""
    ours, rivals, free = piles[side], piles[:side] + piles[side + 1 :], ALL - sum(piles)
    found = []
    for race in _RACES:
        lead = (ours & race).bit_count() - max([(pile & race).bit_count() for pile in rivals])
        left = (race & free).bit_count()
        found.append(_sureness(lead, left * (abs(lead) <= left)))
    (own, doubt), (rival, other_doubt) = _prime(ours, free), max([_prime(p, free) for p in rivals])
    return [*found, _sureness(own - rival, 2 * (doubt + other_doubt))]


def _sureness(lead: float, variance: float) -> float:
    return lead / sqrt(lead * lead + variance + _LEAST_DOUBT)


def _prime(pile: int, free: int) -> tuple[float, float]:
    suits = [_best_in_suit[pile >> suit & ALL_OROS, free >> suit & ALL_OROS] for suit in SUITS]
    means, variances = zip(*suits, strict=True)
    return fsum(means), fsum(variances)


@Memo
def _best_in_suit(suit: tuple[int, int]) -> tuple[float, float]:
    """The mean and variance of a pile's best card, if it gets each free one half of the time."""
    (pile, free), mean, square, lacking = suit, 0.0, 0.0, 1.0
    for value in _BEST_FIRST:
        chance = lacking * ((pile >> value - ACE & 1) + (free >> value - ACE & 1) / 2)
        mean += chance * PRIME[value]
        square += chance * PRIME[value] * PRIME[value]
        lacking -= chance
    return mean, max(square - mean * mean, 0.0)
