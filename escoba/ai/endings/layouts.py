"""The ways in which the cards of a last hand may lie, for a seat that sees only its own."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, combinations
from math import prod

from escoba.ai.card_sets import bits, places
from escoba.engine.cards import REY
from escoba.engine.view import View

# The hand of each seat, in order of play from the one that is looking.
Layout = tuple[int, ...]


def layouts(view: View, shares: Sequence[Sequence[float]]) -> dict[Layout, float]:
    """Each with its chance up to a factor, by the `shares` that `beliefs.shares` gives."""
    board, count = view.board, view.rules.seats

    def dealt(step: int, cards: int) -> Iterator[tuple[Layout, float]]:
        if step == count:
            yield (), 1.0
            return
        seat, row = (view.seat + step) % count, shares[step]
        shown = bits(board.face_up(seat))
        for held in combinations(places[cards], board.hand_size(seat) - shown.bit_count()):
            hand = sum([1 << place for place in held])
            fit = prod([row[place if place < REY else REY + place % REY] for place in held])
            for later, chance in dealt(step + 1, cards - hand):
                yield (hand | shown, *later), fit * chance

    own = bits(view.hand)
    return {(own, *others): chance for others, chance in dealt(1, bits(view.unseen()))}


def sample(every: Mapping[Layout, float], most: int) -> Mapping[Layout, float]:
    """At most so many, taken at even steps through their chances, so that no luck is needed."""
    if len(every) <= most:
        return every
    listed, ends = list(every), list(accumulate(every.values()))
    return Counter(listed[bisect(ends, (step + 0.5) / most * ends[-1])] for step in range(most))
