"""A play as the numbers that a network is given. tools/train/simulator/prospect.h has the same."""

from collections.abc import Sequence

from escoba.ai.arithmetic import Memo
from escoba.ai.card_sets import ALL, ALL_OROS, VALUES, bits, counts, places, values_by_place
from escoba.ai.networks.layers import ONE
from escoba.ai.networks.network import MOST_SIDES, Reply
from escoba.ai.networks.standings import standings
from escoba.ai.outlook import Hand, Outlook
from escoba.ai.position import Position, adding
from escoba.ai.prizes import SUITS, best_prime
from escoba.engine.cards import ACE, REY, SEVEN
from escoba.engine.rules import Rules
from escoba.engine.view import View

_FLAGS = (
    *(("seats", seats) for seats in (2, 3, 4)),
    *(("sevens", kind) for kind in ("prime", "sixes", "barmila")),
    *((option, True) for option in ("bonuses", "napola", "rebello", "cappotto")),
    *(("aces", kind) for kind in ("sweep", "score")),
    ("suits", "any"),
)
# The values that decide the sevens, however they are scored.
_PRIZED = (SEVEN, 6, ACE, 5)
_LAST_PLAYS, _MOST_ROUNDS = 12, 6


def flags(rules: Rules) -> list[bool]:
    told = [getattr(rules, option) == value for option, value in _FLAGS]
    sums, shape = rules.aim(2, ()).sums, rules.shape
    taking = 2 in sums, 15 - 2 in sums, 31 - 2 in sums
    dealing = shape.hand > 3, not shape.table
    return [rules.game.has_declarations, *told, rules.sides > 2, *taking, *dealing]


class Features:
    """Each is of the position that a play leaves, and is scaled to lie within about 1 of 0.

    `shares` is where the unseen cards are believed to lie, as `beliefs.shares` gives it.
    """

    def __init__(self, view: View, outlook: Outlook, shares: Sequence[Sequence[float]]) -> None:
        rules, board, unseen = view.rules, view.board, bits(view.unseen())
        self._view, self._outlook, self._hand = view, outlook, bits(view.hand)
        dealt = rules.shape.hand / max(board.stock, 1)
        self._fresh = outlook.drawn(unseen, [share * dealt for share in shares[0]])
        seats = [(view.seat + step) % rules.seats for step in range(MOST_SIDES)]
        shown = [bits(board.face_up(seat)) for seat in seats]
        self._others = [
            outlook.drawn(unseen, row, cards) if board.hand_size(seat) else self._fresh
            for seat, row, cards in zip(seats[1:], shares[1:], shown[1:], strict=False)
        ]
        away = ALL - self._hand - bits(board.table) - sum(map(bits, board.piles))
        self._away = counts(away, board.matta)
        index, kept = len(board.plays), len(view.hand) - 1
        left = rules.shape.plays - index - 1
        self._setting = [
            *(count / 4 for count in self._away),
            *(count == 0 for count in self._away),
            *(away >> at & 1 for at in range(REY)),
            *(left == plays for plays in range(_LAST_PLAYS)),
            *(left // rules.shape.round(rules.seats) == n for n in range(_MOST_ROUNDS)),
            *(index % rules.seats == place for place in range(MOST_SIDES)),
            *(left / 32, kept == 0, kept == 1, kept == 2, kept / 8),
            *(cards > 0 for cards in shown),
            *flags(rules),
        ]

    def __call__(self, card: int, after: Position, gain: float) -> tuple[list[float], list[Reply]]:
        """For the position that the card at a place has brought about, and the replies to it.

        `gain` is the worth of the cards that its turn won.
        """
        outlook, side, sides = self._outlook, self._view.side, len(after.piles)
        table, piles, hand = after.table, after.piles, self._hand - (1 << card)
        own = outlook.drawn(0, (), hand) if hand else self._fresh
        hands = ([own, *self._others] * 2)[:MOST_SIDES]
        lying, held = counts(table, after.matta), counts(hand, after.matta)
        captures, played = outlook.by_value(table), values_by_place(after.matta)[card]
        by_side = [_pile[piles[(side + step) % sides]] for step in range(sides)]
        features = [
            *self._setting,
            *(value == played for value in VALUES),
            not table >> card & 1,
            *(after.last == (side + step) % sides and step < sides for step in range(MOST_SIDES)),
            *(*lying, *_haul[table], not table, *self._size(table, after)),
            *(*(count / 2 for count in held), *_haul[hand], outlook.points(hand)),
            *(sum(each) % 2 for each in zip(lying, held, self._away, strict=True)),
            *(feature for pile in by_side for feature in pile),
            *[0] * len(by_side[0]) * (MOST_SIDES - sides),
            *standings(piles, side),
            *standings(adding(piles, side, table), side),
            *standings(adding(piles, (side + 1) % sides, table), side),
            *standings(adding(piles, side, hand), side),
            *(
                feature
                for capture in captures
                for feature in (capture.takes > 0, capture.escoba, capture.gain)
            ),
            *(chance for each in hands for chance in each.chances),
            *(feature for each in hands for feature in outlook.threat(table, each)),
            # The piles tell this too, but not in a way that carries over to rare house rules.
            *(gain, outlook.points(1 << card)),
        ]
        return features, self._replies(after, hands, held)

    def _replies(self, after: Position, hands: list[Hand], held: list[int]) -> list[Reply]:
        outlook, replies = self._outlook, []
        own, replying, second, third = hands
        for at, capture in enumerate(outlook.by_value(after.table)):
            if chance := round(replying.chances[at] * ONE) / ONE:
                left = outlook.left_by(capture, after.table)
                features = [
                    *(chance, replying.oros[at], replying.worths[at], second.chances[at]),
                    *_VALUE_FLAGS[at],
                    *(self._away[at] / 4, held[at] / 2),
                    *(*_haul[capture.takes], capture.takes > 0, capture.escoba, capture.gain),
                    *(
                        left.bit_count() / 4,
                        len(outlook.captures[left]) / 8,
                        *self._size(left, after),
                    ),
                    *outlook.threat(left, second),
                    *outlook.threat(left, third),
                    *outlook.threat(left, own),
                ]
                replies.append(Reply(chance, features))
        return replies

    def _size(self, table: int, position: Position) -> tuple[float, float]:
        total = sum(map(values_by_place(position.matta).__getitem__, places[table]))
        return total / 32, self._outlook.points(table) / 2


_VALUE_FLAGS = [[value == own for value in VALUES] for own in VALUES]


@Memo
def _haul(cards: int) -> tuple[float, ...]:
    by_value = counts(cards, None)
    return (
        *(cards.bit_count() / 4, (cards & ALL_OROS).bit_count() / 2),
        *(cards >> at & 1 for at in range(REY)),
        *(by_value[value - ACE] / 2 for value in _PRIZED),
    )


@Memo
def _pile(cards: int) -> tuple[float, ...]:
    count, oros, *rest = _haul[cards]
    return count / 4, oros / 2, *rest, *(best_prime[cards >> s & ALL_OROS] / 16 for s in SUITS)
