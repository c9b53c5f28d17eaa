"""What the sides win from a position on, as one integer that a solver adds to.

Each side has a lane of it: its escobas, its count of each group of cards that is raced for, and
then a bit for each card. The engine scores a category once for each way that it can come out.
"""

from operator import add

from escoba.ai.arithmetic import Memo
from escoba.ai.card_sets import ALL, ALL_OROS, bits, cards_at
from escoba.ai.position import Position
from escoba.ai.prizes import SUITS, best_prime
from escoba.engine.cards import DECK
from escoba.engine.categories import Category, Collection, Haul, Majority, Prime, Run
from escoba.engine.scoring import PRIME

ESCOBA = 1
_COUNT_BITS = 6
_COUNT = (1 << _COUNT_BITS) - 1

# Each side's points for the deal, and the side that wins outright, if one does.
Outcome = tuple[tuple[int, ...], int | None]


class Winnings:
    """A side wins some cards by adding `of[cards] << lanes[side]`, and likewise an `ESCOBA`.

    Winnings that agree in the bits of `telling` have the same outcome.
    """

    def __init__(self, start: Position) -> None:
        self._start, game = start, start.rules.game
        groups = [_counted(category) for category in game.categories]
        self._groups = list(dict.fromkeys(cards for each in groups for cards in each))
        self._first_card = _COUNT_BITS * (1 + len(self._groups))
        self.lanes = [side * (self._first_card + len(DECK)) for side in range(len(start.piles))]
        self.of = Memo(self._of)
        self._outright = bits(game.outright)
        if sum([pile & self._outright > 0 for pile in start.piles]) > 1:
            self._outright = 0
        self.telling = self._in_every_lane(_COUNT | self._outright << self._first_card)
        self._categories: list[tuple[Category, int, dict[int, list[int]]]] = []
        for category, counted in zip(game.categories, groups, strict=True):
            counts = sum([_COUNT << self._count_at(cards) for cards in set(counted)])
            if mask := self._in_every_lane(counts | self._named(category) << self._first_card):
                self._categories.append((category, mask, {}))
                self.telling |= mask

    def until(self, later: Position) -> int:
        start, found = self._start, 0
        for side, lane in enumerate(self.lanes):
            escobas = later.banked[side] - start.banked[side]
            found += self.of[later.piles[side] - start.piles[side]] + escobas << lane
        return found

    def outcome(self, won: int) -> Outcome:
        points = list(map(add, self._start.banked, [won >> lane & _COUNT for lane in self.lanes]))
        for category, mask, known in self._categories:
            if won & mask not in known:
                hauls = [Haul(cards_at(pile)) for pile in self._piles(won)]
                known[won & mask] = [tally.points for tally in category.tallies(hauls)]
            points = list(map(add, points, known[won & mask]))
        whole = [not self._outright & ~pile for pile in self._piles(won)] if self._outright else []
        return tuple(points), whole.index(True) if any(whole) else None

    def _of(self, cards: int) -> int:
        counts = [(cards & group).bit_count() << self._count_at(group) for group in self._groups]
        return sum(counts) | cards << self._first_card

    def _piles(self, won: int) -> list[int]:
        sides = zip(self._start.piles, self.lanes, strict=True)
        return [pile | won >> lane + self._first_card & ALL for pile, lane in sides]

    def _count_at(self, group: int) -> int:
        return _COUNT_BITS * (1 + self._groups.index(group))

    def _in_every_lane(self, mask: int) -> int:
        return sum([mask << lane for lane in self.lanes])

    def _named(self, category: Category) -> int:
        """The cards that matter to a category one by one."""
        if isinstance(category, Collection | Run):
            return bits(category.cards)
        if not isinstance(category, Prime):
            return 0
        least = [
            min([best_prime[pile >> suit & ALL_OROS] for pile in self._start.piles])
            for suit in SUITS
        ]
        return bits(card for card in DECK if PRIME[card.value] >= least[card.suit])


def _counted(category: Category) -> list[int]:
    """The groups of cards that matter to a category only by how many of them a side has."""
    groups = [category.cards, *category.tiebreaks] if isinstance(category, Majority) else []
    if isinstance(category, Majority | Prime) and category.bonus:
        groups.append(category.bonus.cards)
    return list(map(bits, groups))
