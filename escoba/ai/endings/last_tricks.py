"""The last plays of three or four seats, solved with open hands for each way they may lie.

Each side is taken to play for itself, and nobody to miss a capture.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import fsum, inf

from escoba.ai.arithmetic import Memo
from escoba.ai.card_sets import PLACE, places, values_by_place
from escoba.ai.endings.endgame import Objective
from escoba.ai.endings.layouts import Layout, sample
from escoba.ai.endings.winnings import ESCOBA, Outcome, Winnings
from escoba.ai.outlook import foreseen
from escoba.ai.position import Position
from escoba.ai.thinking import Sliced
from escoba.engine.captures import find_captures
from escoba.engine.plays import Play
from escoba.engine.rules import Rules
from escoba.engine.view import View

# By the plays that are left: how many of the layouts, at most 90, a phone has time for. Partners
# can prune, and so start a play sooner. Before that, so few would do worse than the network.
_WITH_PARTNERS, _ALONE = {9: 32, 8: 60}, {8: 40}
# A table of so many cards offers too many captures to look through.
_CROWDED = 7
# Work is counted in plays tried. Listing a card's plays, or scoring, costs as much as several.
_WORK_A_SLICE, _WORK_A_LIST = 150, 4

# A play by what it leaves in the hand and on the table, and what it wins.
Option = tuple[int, int, int]
# What an ending is worth to each side.
Worths = tuple[float, ...]


def have_come(view: View) -> bool:
    rules, board = view.rules, view.board
    is_late = rules.shape.plays - len(board.plays) <= max(_most_layouts(rules))
    return rules.seats > 2 and is_late and len(board.table) < _CROWDED


def _most_layouts(rules: Rules) -> dict[int, int]:
    return _WITH_PARTNERS if rules.sides == 2 else _ALONE


class LastTricks:
    """For the side of a view. With only two, one's gain is the other's loss: alpha-beta."""

    def __init__(self, view: View, objective: Objective, layouts: Mapping[Layout, float]) -> None:
        self._work = self._pause = 0
        self._start = start = Position.of(view.board)
        rules, self._winnings = start.rules, Winnings(start)
        most = _most_layouts(rules).get(rules.shape.plays - start.played, len(layouts))
        self._layouts = sample(layouts, most)
        sides = map(
            rules.side_of, map(view.board.seat_of_play, range(start.played, rules.shape.plays))
        )
        # The side to play and its lane of the winnings, by how many plays are left after its own.
        *self._turns, _ = reversed([(side, self._winnings.lanes[side]) for side in sides])
        self._value_at, self._captures = values_by_place(start.matta), _captures_under(rules)
        self._worths = Memo[Outcome, Worths](lambda outcome: objective(*outcome))
        self._options, self._finals = Memo(self._list), dict[int, Worths]()
        self._prunes = rules.sides == 2

    def best(self, plays: list[Play]) -> Sliced[Play]:
        values = {}
        for play in plays:
            values[play] = yield from self.value(play)
        return max(plays, key=values.__getitem__)

    def value(self, play: Play) -> Sliced[float]:
        """Its mean over the layouts."""
        after, lanes, found = foreseen(self._start, play), self._winnings.lanes, []
        won, last = self._winnings.until(after), None if after.last is None else lanes[after.last]
        for (own, *others), chance in self._layouts.items():
            hands = (*others, own - (1 << PLACE[play.card]))
            worths = self._solve(after.table, won, last, hands, len(self._turns), -inf, -inf)
            found.append(chance * worths[self._start.side])
            if self._work > self._pause:
                self._pause = self._work + _WORK_A_SLICE
                yield
        return fsum(found) / fsum(self._layouts.values())

    def _solve(
        self,
        table: int,
        won: int,
        last: int | None,
        hands: Layout,
        left: int,
        own: float,
        other: float,
    ) -> Worths:
        """With `left` plays to go, from the first of `hands` on.

        `last` is the lane that captured last. Of two sides, the one to play is already sure of
        `own`, and its rival of `other`.
        """
        while left:
            self._work += 1
            left -= 1
            options, others = self._options[table, hands[0]], hands[1:]
            side, lane = self._turns[left]
            if len(options) > 1:
                break
            ((hand, table, gain),) = options
            hands, own, other = (*others, hand), other, own
            if gain:
                won, last = won + ((gain if left else gain & ~ESCOBA) << lane), lane
        else:
            return self._final(won if last is None else won + (self._winnings.of[table] << last))
        best: Worths = ()
        for hand, after, gain in options:
            more, taker = (won + (gain << lane), lane) if gain else (won, last)
            worths = self._solve(after, more, taker, (*others, hand), left, other, own)
            if not best or worths[side] > best[side]:
                best, own = worths, max(own, worths[side])
                if self._prunes and worths[1 - side] <= other:
                    break
        return best

    def _final(self, won: int) -> Worths:
        key = won & self._winnings.telling
        if key not in self._finals:
            self._work += _WORK_A_LIST
            self._finals[key] = self._worths[self._winnings.outcome(won)]
        return self._finals[key]

    def _list(self, play: tuple[int, int]) -> list[Option]:
        """A hand's plays on a table. The biggest captures come first, as they most often decide."""
        table, hand = play
        if hand.bit_count() > 1:
            options = [
                (hand - (1 << place), after, gain)
                for place in places[hand]
                for _, after, gain in self._options[table, 1 << place]
            ]
            return sorted(options, key=lambda option: option[1].bit_count())
        self._work += _WORK_A_LIST
        value_at, lying, options = self._value_at, places[table], []
        values = bytes(map(value_at.__getitem__, lying))
        for capture, is_escoba in self._captures[value_at[hand.bit_length() - 1], values]:
            takes = sum([1 << lying[each] for each in capture])
            options.append((0, table - takes, self._winnings.of[hand | takes] + is_escoba * ESCOBA))
        return options or [(0, table | hand, 0)]


@lru_cache(maxsize=2)
def _captures_under(rules: Rules) -> Memo[tuple[int, bytes], list[tuple[tuple[int, ...], bool]]]:
    """For a value and a table's values: where each capture lies, and whether it is an escoba."""

    def captures(play: tuple[int, bytes]) -> list[tuple[tuple[int, ...], bool]]:
        aim, table = rules.aim(*play), play[1]
        return [
            (each, aim.escoba and len(each) == len(table)) for each in find_captures(aim, table)
        ]

    return Memo(captures)
