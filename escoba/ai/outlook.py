"""What a card of each value would do on a table, and what a hand that nobody sees may do there."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from escoba.ai.arithmetic import Memo
from escoba.ai.card_sets import ALL, PLACE, VALUES, cards_by_value, places, values_by_place
from escoba.ai.position import Position
from escoba.ai.prizes import POINT, SUITS, worths
from escoba.engine.captures import Aim
from escoba.engine.cards import ACE, DECK, REY
from escoba.engine.plays import Play
from escoba.engine.rules import Rules

_TINY = 1e-9


class Capture(NamedTuple):
    """The richest that a value offers. `gain` is in points, and leaves out the card played."""

    gain: float
    value: int
    takes: int
    escoba: bool


class Hand(NamedTuple):
    """By value from the ace up: the chance of any such card, of its oro, and the card's worth."""

    chances: Sequence[float]
    oros: Sequence[float]
    worths: Sequence[float]


class Threat(NamedTuple):
    """A hand's chances of an escoba and of any capture, and the mean gain of its best play."""

    escoba: float
    capture: float
    gain: float


class Outlook:
    """Tables, judged by what cards are worth to the seat to play in one position.

    `captures[table]` has a capture for each value that can make one, the richest first.
    """

    def __init__(self, position: Position) -> None:
        self.worth = worth = worths(position.rules, position.piles, position.side)
        self.captures = Memo(self._captures)
        self.oro_worths = [worth[at] / POINT for at in range(REY)]
        self.plain_worths = [
            sum([worth[suit + at] for suit in SUITS[1:]]) / (3 * POINT) for at in range(REY)
        ]
        self._aims = _aims_under(position.rules)
        self._value_at, self._alike = (
            values_by_place(position.matta),
            cards_by_value(position.matta),
        )
        # Worth goes above a card's bit, so a sum of these is a set, and the greatest the richest.
        self._keys = [each << len(DECK) | 1 << place for place, each in enumerate(worth)]

    def points(self, cards: int) -> float:
        return sum(map(self.worth.__getitem__, places[cards])) / POINT

    def by_value(self, table: int) -> list[Capture]:
        """From the ace up. A value that would be laid down takes nothing."""
        found = [Capture(0.0, value, 0, False) for value in VALUES]
        for capture in self.captures[table]:
            found[capture.value - ACE] = capture
        return found

    def hand(self, oros: Sequence[float], plains: Sequence[float]) -> Hand:
        """From the chances of each value's oro, and of any other card of that value."""
        parts = zip(oros, plains, self.oro_worths, self.plain_worths, strict=True)
        return Hand(
            [oro + plain - oro * plain for oro, plain in zip(oros, plains, strict=True)],
            oros,
            [
                (oro * rich + plain * poor) / (oro + plain + _TINY)
                for oro, plain, rich, poor in parts
            ],
        )

    def drawn(self, cards: int, shares: Sequence[float], shown: int = 0) -> Hand:
        """A hand with the cards `shown`, which may also hold any of `cards`.

        `shares` has the chance of each: ten for the oros, then ten for a card of another suit.
        """
        oros, plains = [], []
        for at, alike in enumerate(self._alike):
            oro, none = 1 << at, 1.0
            for _ in range((cards & alike & ~oro).bit_count()):
                none *= 1 - shares[REY + at]
            oros.append(1.0 if shown & oro else shares[at] if cards & oro else 0.0)
            plains.append(1.0 if shown & alike & ~oro else 1 - none)
        return self.hand(oros, plains)

    def at_random(self, cards: int, size: int, shown: int = 0) -> Hand:
        """A hand that holds `size` of some cards, each as likely as another."""
        return self.drawn(cards, [min(size / max(cards.bit_count(), 1), 1)] * 2 * REY, shown)

    def left_by(self, capture: Capture, table: int) -> int:
        """The table afterwards. Any card of its value stands for one that is laid down."""
        if capture.takes:
            return table - capture.takes
        spare = self._alike[capture.value - ACE] & ~table
        return table | 1 << spare.bit_length() >> 1

    def threat(self, table: int, hand: Hand) -> Threat:
        chances, _, own = hand
        none, escobas, mean = 1.0, 0.0, 0.0
        for gain, value, _, escoba in self.captures[table]:
            if chance := none * chances[value - ACE]:
                none -= chance
                escobas += chance * escoba
                mean += chance * (gain + own[value - ACE])
        return Threat(escobas, 1 - none, mean)

    def _captures(self, table: int) -> list[Capture]:
        cards = [(self._value_at[place], self._keys[place]) for place in places[table]]
        aims, most = self._aims[bytes(sorted([value for value, _ in cards]))]
        richest = {0: 0}
        for value, key in cards:
            for total, best in list(richest.items()):
                if total + value <= most and best + key > richest.get(total + value, 0):
                    richest[total + value] = best + key
        found = []
        for value, (sums, single, scores) in zip(VALUES, aims, strict=True):
            if single:
                key = max([key for own, key in cards if own in sums], default=0)
            else:
                key = max([richest.get(total, 0) for total in sums])
            if key:
                escoba = scores and key & ALL == table
                gain = ((key >> len(DECK)) + escoba * POINT) / POINT
                found.append(Capture(gain, value, key & ALL, escoba))
        return sorted(found, reverse=True)


def foreseen(position: Position, play: Play) -> Position:
    """After a play. If it misses a capture, the next seat is taken to claim the richest."""
    after, card = position.after_play(play), PLACE[play.card]
    if play.takes or after.finished or not position.rules.game.claims:
        return after
    value = values_by_place(position.matta)[card]
    missed = Outlook(position).by_value(after.table - (1 << card))[value - ACE].takes
    return after.claiming(card, missed) if missed else after


@lru_cache(maxsize=2)
def _aims_under(rules: Rules) -> Memo[bytes, tuple[list[Aim], int]]:
    """For a table's values: what each value may take there, and the highest sum among them."""

    def aims(table: bytes) -> tuple[list[Aim], int]:
        found = [rules.aim(value, table) for value in VALUES]
        return found, max([total for aim in found for total in aim.sums])

    return Memo(aims, limit=2_000)
