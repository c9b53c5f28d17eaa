"""What the expert makes of each legal play, and of the plays made so far."""

from collections.abc import Callable
from typing import NamedTuple

from escoba.ai.arithmetic import exp
from escoba.ai.choices import Effect, choices, effect_of
from escoba.ai.endings.endgame import Objective, is_open
from escoba.ai.heuristics import counting
from escoba.ai.networks import beliefs
from escoba.ai.search import expert
from escoba.ai.search.objective import Prospects, margins, pace_and_swing
from escoba.ai.thinking import Sliced, finish
from escoba.engine.cards import REY, Suit
from escoba.engine.errors import IllegalPlayError
from escoba.engine.plays import Play
from escoba.engine.view import View

# The error of a gap between plays, for the expert and at sight, as shares of a deal's swing.
_ERROR, _ERROR_AT_SIGHT = 0.02, 0.1
# A table of so many cards may offer too many plays to ask the network about each.
_CROWDED = 9


class Value(NamedTuple):
    """`points` is the deal's expected final margin, and `chance` that of winning the match.

    `error` estimates the standard error of the difference in points from the best play.
    """

    points: float
    error: float
    chance: float


class _Verdict(NamedTuple):
    best: Play
    value: Callable[[Play], Value]


class Appraisal(_Verdict):
    """The expert's play and the value of any legal play, which unpack as a pair.

    The values are `exact` if the rest of the deal was solved.
    """

    exact = False


def appraise(view: View, seed: int = 0) -> Sliced[Appraisal]:
    """Think as the expert does, and go on to value the plays that it did not choose."""
    plays = yield from expert.turns(view)
    solved = yield from expert.solved(view, plays)
    best, value_of = yield from _endings(view, solved) if solved else _estimates(view, plays)

    def value(play: Play) -> Value:
        if play.card not in view.hand:
            raise IllegalPlayError("not_in_hand", card=play.card, seat=view.seat)
        view.board.check(play)
        return value_of(play)

    found = Appraisal(best, value)
    found.exact = solved is not None and is_open(view)
    return found


def evidence(view: View) -> Sliced[dict[int, list[float]]]:
    """What each play of this hand by another seat says of its cards, by its place in the plays.

    There is a factor for each value, the ace first: how well the play fits the seat holding one.
    """
    logs, found = (yield from beliefs.read_plays(view)), {}
    for index, now in logs.items():
        before = logs.get(index - view.rules.seats, beliefs.NO_EVIDENCE)
        fits = [exp(log - earlier) for log, earlier in zip(now, before, strict=True)]
        found[index] = [(fits[at] + 3 * fits[REY + at]) / len(Suit) for at in range(REY)]
    return found


def solve_last_hand(view: View) -> dict[Play, int]:
    """The deal's final margin after each legal play, if both seats then play their best."""
    if not is_open(view):
        raise IllegalPlayError("not_last_hand")
    finish(choices(view))
    return {play: round(margin) for play, margin in finish(_solutions(view, margins)).items()}


def _solutions(view: View, objective: Objective) -> Sliced[dict[Play, float]]:
    solver, by_effect, found = (
        (yield from expert.solver(view, objective)),
        dict[Effect, float](),
        {},
    )
    for play in sorted(view.legal_plays()):
        effect = effect_of(play, view.rules)
        if effect not in by_effect:
            by_effect[effect] = yield from solver.value(play)
        found[play] = by_effect[effect]
    return found


def _endings(view: View, best: Play) -> Sliced[_Verdict]:
    points = yield from _solutions(view, margins)
    chances = yield from _solutions(view, Prospects(view).final)
    error = 0.0 if is_open(view) else _ERROR * pace_and_swing(view.rules)[1]

    def value(play: Play) -> Value:
        return Value(points[play] + 0.0, error * (play != best), _clamped(chances[play]))

    return _Verdict(best, value)


def _estimates(view: View, plays: list[Play]) -> Sliced[_Verdict]:
    judgement = yield from expert.judged(view, plays)
    forecasts = {effect_of(play, view.rules): each for play, each in judgement.forecasts.items()}
    best, at_sight, (_, swing) = judgement.best, counting(view), pace_and_swing(view.rules)
    usual = judgement.forecasts[best]

    def value(play: Play) -> Value:
        forecast, error = forecasts.get(effect_of(play, view.rules)), _ERROR * swing
        if forecast is None and len(view.board.table) < _CROWDED:
            forecast = judgement.forecaster(play)
        elif forecast is None:
            points, error = usual.points.copy(), _ERROR_AT_SIGHT * swing
            points[view.side] += at_sight(play) - at_sight(best)
            forecast = usual._replace(points=points)
        # A play that the expert passed over is known too roughly to be called the better one.
        forecast = min(forecast, usual, key=judgement.chance)
        margin = margins(forecast.points)[view.side]
        return Value(margin, 0.0 if play == best else error, _clamped(judgement.chance(forecast)))

    return _Verdict(best, value)


def _clamped(chance: float) -> float:
    return min(max(chance, 0.0), 1.0)
