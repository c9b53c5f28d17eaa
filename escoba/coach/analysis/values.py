"""Every legal play of a position with its value, averaged over what is not known."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from math import hypot, sqrt
from typing import NamedTuple

from escoba.ai import Appraisal, Value, appraise
from escoba.ai.thinking import Sliced, finish
from escoba.coach.analysis.faults import fault_in
from escoba.coach.analysis.position import Position
from escoba.coach.analysis.views import (
    DRAWS,
    drawn_completions,
    every_completion,
    told_views,
    view_to_play,
)
from escoba.coach.grades import SURE
from escoba.coach.reasons import each_play, remarks
from escoba.engine.errors import IllegalPlayError
from escoba.engine.messages import Message
from escoba.engine.plays import Play
from escoba.engine.view import MOST_PLAYS, View

_PLAYS_A_SLICE = 20
_DRAWS_A_STEP = 4
# How much the gap between two plays is taken to vary with the piles, until draws show it.
_GAP_SPREAD = 0.25
_ROUNDING = 1e-9


class Candidate(NamedTuple):
    """`points` is the deal's expected final margin, and `chance` that of winning the match.

    `error` is the standard error of the gap in points from the best play. Plays that cannot be
    told apart share a `rank`, from 1.
    """

    play: Play
    points: float
    chance: float
    error: float
    rank: int
    reasons: tuple[Message, ...] = ()


class Analysis(NamedTuple):
    """The plays with most points first. `best` is the expert's, which plays for the match.

    `draws` is how many ways of filling in the position were averaged, and `spread` the standard
    deviation of the first play's points among them.
    """

    plays: tuple[Candidate, ...]
    best: Play
    exact: bool
    draws: int
    spread: float


def analyse(subject: Position | View) -> Analysis:
    """The finished analysis, for the seat to play. The same subject always gets the same one."""
    return finish(refine(subject))


def refine(subject: Position | View) -> Generator[Analysis | None, None, Analysis]:
    """`analyse` in short slices. It yields None, or an analysis better than the one before."""
    told, views, count = _views(subject)
    totals = _Totals((yield from _listed(told)), count)
    said: dict[Play, tuple[Message, ...]] = {}
    explained = None
    for view in views:
        yield from totals.add((yield from appraise(view)))
        last = totals.draws == (count or DRAWS)
        if last or totals.draws % _DRAWS_A_STEP == 1:
            analysis = yield from totals.analysis(said)
            if analysis.best != explained and (last or explained is None):
                yield analysis
                said = yield from remarks(told, totals.means(analysis), totals.plays)
                analysis, explained = (yield from totals.analysis(said)), analysis.best
            yield analysis
    return analysis


def _views(subject: Position | View) -> tuple[View, Iterable[View], int | None]:
    """The view that reasons may rest on, those to average, and their number unless drawn."""
    if isinstance(subject, View):
        view = _to_play(subject)
        return view, [view], 1
    if fault := fault_in(subject):
        raise fault
    if (listed := every_completion(subject)) is None:
        drawn: Iterator[View] = islice(drawn_completions(subject), DRAWS)
        return _to_play(told_views(subject)[0]), map(_to_play, drawn), None
    told = listed[0] if len(listed) == 1 else told_views(subject)[0]
    return _to_play(told), map(_to_play, listed), len(listed)


def _to_play(view: View) -> View:
    if (found := view_to_play(view)) is None:
        raise IllegalPlayError("not_to_play", seat=view.seat)
    return found


def _listed(view: View) -> Sliced[list[Play]]:
    plays = []
    for count, play in enumerate(each_play(view), 1):
        plays.append(play)
        if count > MOST_PLAYS:
            raise IllegalPlayError("too_many_plays", limit=MOST_PLAYS)
        if count % _PLAYS_A_SLICE == 0:
            yield
    return plays


class _Means(NamedTuple):
    """The averaged values, in the form that the coach takes its reasons from."""

    best: Play
    value: Callable[[Play], Value]
    exact: bool


class _Totals:
    """Each play's values so far, one for each way of filling in the position.

    `ways` is how many there are in all, or None if they are drawn at random.
    """

    def __init__(self, plays: list[Play], ways: int | None) -> None:
        self.plays, self.draws = plays, 0
        self._values: dict[Play, list[Value]] = {play: [] for play in plays}
        self._ways = ways
        self._appraisals: list[Appraisal] = []

    def add(self, appraisal: Appraisal) -> Sliced[None]:
        for count, play in enumerate(self.plays, 1):
            self._values[play].append(appraisal.value(play))
            if count % _PLAYS_A_SLICE == 0:
                yield
        self._appraisals.append(appraisal)
        self.draws += 1

    def analysis(self, said: dict[Play, tuple[Message, ...]]) -> Sliced[Analysis]:
        means = {}
        for count, (play, values) in enumerate(self._values.items(), 1):
            means[play] = Value(*(sum(part) / self.draws for part in zip(*values, strict=True)))
            if count % _PLAYS_A_SLICE == 0:
                yield
        choices = {appraisal.best for appraisal in self._appraisals}
        best = max(sorted(choices), key=lambda play: means[play].chance)
        order = sorted(self.plays, key=lambda play: (-round(means[play].points, 9), play != best))
        ranked: list[Candidate] = []
        leader = None
        for place, play in enumerate(order, 1):
            points, error, chance = means[play]
            error = hypot(error, self._sampling_error(play, order[0]))
            found = Candidate(play, points, chance, error, place, said.get(play, ()))
            if leader is None or _is_clearly_better(leader, found):
                leader = found
            ranked.append(found._replace(rank=leader.rank))
            if place % _PLAYS_A_SLICE == 0:
                yield
        alike = all(len({value.points for value in each}) == 1 for each in self._values.values())
        solved = all(appraisal.exact for appraisal in self._appraisals)
        exact = alike and solved and self.draws == self._ways
        spread = _deviation([value.points for value in self._values[order[0]]])
        return Analysis(tuple(ranked), best, exact, self.draws, spread)

    def means(self, analysis: Analysis) -> _Means:
        values = {one.play: Value(one.points, one.error, one.chance) for one in analysis.plays}
        solved = analysis.exact and self._ways == 1
        return _Means(analysis.best, values.__getitem__, solved)

    def _sampling_error(self, play: Play, first: Play) -> float:
        if self.draws == self._ways or play == first:
            return 0.0
        pairs = zip(self._values[play], self._values[first], strict=True)
        seen = _deviation([own.points - other.points for own, other in pairs])
        return hypot(seen, _GAP_SPREAD / sqrt(self.draws)) / sqrt(self.draws)


def _is_clearly_better(first: Candidate, second: Candidate) -> bool:
    return first.points - second.points > SURE * max(first.error, second.error) + _ROUNDING


def _deviation(numbers: list[float]) -> float:
    mean = sum(numbers) / len(numbers)
    return sqrt(sum((number - mean) ** 2 for number in numbers) / len(numbers))
