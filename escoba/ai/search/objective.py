"""What the expert plays for: the deal's margin, or the chance of winning the match."""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from operator import add

from escoba.ai.arithmetic import exp
from escoba.ai.networks.forecasts import Forecast
from escoba.ai.prizes import OUTRIGHT
from escoba.engine.rules import Rules
from escoba.engine.view import View

# The points of all sides in a deal, and the standard deviation of a lead between two.
_USUAL_DEAL, _WITH_DECLARATIONS = (5.0, 3.0), (17.0, 8.5)
# The logistic curve is closest to the normal one at this slope.
_SLOPE = 1.7
# Points still count for a little when the match is as good as decided.
_PRIDE = 1e-4
# No match gets this far, but a request may give any number, even one too large for a float.
_HIGHEST_TOTAL = 10_000


def margins(points: Sequence[float], outright: int | None = None) -> tuple[float, ...]:
    """Each side's points less the mean of the others'."""
    total, others = fsum(points), len(points) - 1
    return tuple([own - (total - own) / others for own in points])


def pace_and_swing(rules: Rules) -> tuple[float, float]:
    """A side's mean points in a deal, and the standard deviation of its lead over another."""
    points, swing = _WITH_DECLARATIONS if rules.game.has_declarations else _USUAL_DEAL
    return points / rules.sides, swing * sqrt(2 / rules.sides)


class Prospects:
    """Each side's chance of the match, by the points that this deal brings."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._pace, self._swing = pace_and_swing(view.rules)
        self._before = [min(total, _HIGHEST_TOTAL) for total in view.totals]

    def final(self, points: Sequence[int], outright: int | None) -> tuple[float, ...]:
        """After the deal. What one side of two gains the other loses, as a solver needs."""
        totals = [before + more for before, more in zip(self._before, points, strict=True)]
        winner = self._view.rules.winner(totals) if outright is None else outright
        if winner is None:
            chances = _chances(totals, self._slope(max(self._deals_after(max(totals)), 1)))
        else:
            chances = [side == winner for side in range(len(totals))]
        pride = zip(chances, margins(points), strict=True)
        return tuple([chance + _PRIDE * margin for chance, margin in pride])

    def midway(self, usual: Forecast) -> Callable[[Forecast], float]:
        """Our chance by a play's forecast. The match's length is judged once, from a `usual` one.

        Among more than two sides, the one most likely to win is the one most worth hindering.
        """
        view = self._view
        unplayed = 1 - len(view.board.plays) / view.rules.shape.plays
        highest = max(map(add, self._before, usual.points))
        slope = self._slope(unplayed + self._deals_after(highest))

        def chance(forecast: Forecast) -> float:
            gains = [own + OUTRIGHT * won for own, won in zip(*forecast, strict=True)]
            totals = list(map(add, self._before, gains))
            return _chances(totals, slope)[view.side] + _PRIDE * margins(gains)[view.side]

        return chance

    def _deals_after(self, highest: float) -> float:
        """How many more deals to expect once this one has brought the highest total so far."""
        rules = self._view.rules
        return max((rules.target - highest) / self._pace + 0.3, 0) + 0.2 * (rules.lead - 1)

    def _slope(self, deals: float) -> float:
        return _SLOPE / (self._swing * sqrt(deals))


def _chances(totals: Sequence[float], slope: float) -> list[float]:
    highest = max(totals)
    odds = [exp(slope * (total - highest)) for total in totals]
    return [own / fsum(odds) for own in odds]
