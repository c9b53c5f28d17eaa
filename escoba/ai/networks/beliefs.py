"""Which cards each seat is likely to hold, by the plays that it made and those that it did not.

tools/train/simulator/beliefs.h works out the same numbers.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import fsum
from operator import mul, truediv

from escoba.ai.arithmetic import exp
from escoba.ai.card_sets import ALL, ALL_OROS, PLACE, VALUES, bits, counts, values_by_place
from escoba.ai.networks.network import network_for
from escoba.ai.outlook import Capture, Outlook
from escoba.ai.position import Position, adding
from escoba.ai.thinking import Sliced
from escoba.engine.board import Board
from escoba.engine.cards import REY
from escoba.engine.view import View

# The log of how well a seat's plays fit its holding a card: ten for the oros, ten for other suits.
Logs = tuple[float, ...]
NO_EVIDENCE: Logs = (0.0,) * 2 * REY
_BALANCINGS, _TINY = 4, 1e-20


def read_plays(view: View) -> Sliced[dict[int, Logs]]:
    """For each play of this hand by another seat, what that seat's plays up to it say."""
    board, found = view.board, dict[int, Logs]()
    for before, card, takes in reversed(list(_plays_back(board))):
        if before.seat != view.seat and board.hand_size(before.seat):
            yield
            earlier = found.get(before.played - view.rules.seats, NO_EVIDENCE)
            found[before.played] = _after_play(before, card, takes, earlier)
    return found


def shares(view: View, logs: dict[int, Logs]) -> list[list[float]]:
    """The chance that a given unseen card lies in the stock, and with each later seat in turn."""
    board, seats, unseen = view.board, view.rules.seats, bits(view.unseen())
    latest = {board.seat_of_play(index): each for index, each in logs.items()}
    others = [(view.seat + step) % seats for step in range(1, seats)]
    sizes = [board.stock, *(board.hand_size(seat) - len(board.face_up(seat)) for seat in others)]
    cards = counts(unseen & ALL_OROS, None) + counts(unseen & ~ALL_OROS, None)
    rows = [list(map(exp, latest.get(seat, NO_EVIDENCE))) for seat in (view.seat, *others)]
    # Scale in turn so that each hand has its size, and each card is in one place.
    for _ in range(_BALANCINGS):
        scales = [
            n / (fsum(map(mul, row, cards)) + _TINY) for row, n in zip(rows, sizes, strict=True)
        ]
        rows = [[share * scale for share in row] for row, scale in zip(rows, scales, strict=True)]
        totals = [fsum(column) + _TINY for column in zip(*rows, strict=True)]
        rows = [list(map(truediv, row, totals)) for row in rows]
    return rows


def clues(before: Position, card: int, takes: int, earlier: Logs) -> Iterator[list[float]]:
    """For each value: a play, beside what a card of that value would have done in its place."""
    rules, outlook, table = before.rules, Outlook(before), before.table
    after, played = before.after(card, takes), values_by_place(before.matta)[card]
    hidden = ALL - after.table - sum(after.piles)
    kept = rules.shape.hand - 1 - before.played // rules.seats % rules.shape.hand
    answering = outlook.at_random(hidden, kept + 1)

    def effect(capture: Capture, left: int) -> tuple[float, ...]:
        gain, _, takes, escoba = capture
        return takes > 0, escoba, gain, takes.bit_count() / 4, *outlook.threat(left, answering)

    escoba = after.banked != before.banked
    made = [
        *(value == played for value in VALUES),
        *(card < REY, outlook.points(1 << card)),
        *effect(Capture(outlook.points(takes) + escoba, played, takes, escoba), after.table),
        *(kept / 4, kept == 1, rules.shape.plays - before.played <= rules.shape.round(rules.seats)),
        *(rules.seats == 2, rules.sides > 2),
    ]
    rows = zip(
        outlook.by_value(table),
        outlook.by_value(after.table),
        counts(hidden, before.matta),
        strict=True,
    )
    for at, (instead, later, count) in enumerate(rows):
        yield [
            *made,
            *(value == instead.value for value in VALUES),
            *(instead.value == played, outlook.oro_worths[at], outlook.plain_worths[at], count / 4),
            *effect(instead, outlook.left_by(instead, table)),
            *(later.gain, later.escoba, earlier[at] / 4, earlier[REY + at] / 4),
        ]


@lru_cache(maxsize=64)  # every later turn of a hand reads the same plays again
def _after_play(before: Position, card: int, takes: int, earlier: Logs) -> Logs:
    oros, plains = zip(
        *map(network_for(before.rules).evidence, clues(before, card, takes, earlier)), strict=True
    )
    return tuple([log + more for log, more in zip(earlier, oros + plains, strict=True)])


def _plays_back(board: Board) -> Iterator[tuple[Position, int, int]]:
    """Each known play of this hand, the latest first: the position before it, its card and take."""
    rules, now = board.rules, Position.of(board)
    table, piles, claim = now.table, now.piles, board.claim
    first = max(now.played - board.plays_in_hand, board.forgotten)
    for index in reversed(range(first, now.played)):
        if claim:  # by the seat after, so it is taken back first
            claimed = bits((claim.card, *claim.takes))
            claimer = rules.side_of(board.seat_of_play(index + 1))
            table, piles = table | claimed, adding(piles, claimer, -claimed)
        play, seat = board.plays[index], board.seat_of_play(index)
        card, takes, claim = PLACE[play.card], bits(play.takes), play.claim
        table = table & ~(1 << card) | takes
        if takes:
            piles = adding(piles, rules.side_of(seat), -(1 << card | takes))
        yield (
            Position(rules, index, seat, table, piles, (0,) * rules.sides, None, now.matta),
            card,
            takes,
        )
