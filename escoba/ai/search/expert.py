"""The expert. At every table it reads the plays so far, has its network judge each play by the
replies to it, solves the ending, and plays for the match.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from escoba.ai.choices import PLAYS_A_SLICE, choices, claims
from escoba.ai.endings import last_tricks
from escoba.ai.endings.endgame import Endgame, Objective, is_open
from escoba.ai.endings.last_tricks import LastTricks
from escoba.ai.endings.layouts import layouts
from escoba.ai.heuristics import counting, richness
from escoba.ai.networks import beliefs
from escoba.ai.networks.forecasts import Forecast, Forecaster
from escoba.ai.networks.network import network_for
from escoba.ai.search.objective import Prospects
from escoba.ai.thinking import Sliced, within
from escoba.engine.plays import Play
from escoba.engine.view import View

# On a crowded table the network is asked about only so many plays, and so many claims.
MOST_PLAYS, MOST_CLAIMS = 14, 3
# An ending that takes longer than this, as on a crowded table at 31, is left to the network.
ENDING_SLICES = 2_000


class Judgement(NamedTuple):
    """The network's `forecasts` of the plays worth a look, and the `chance` that one gives."""

    best: Play
    forecasts: dict[Play, Forecast]
    forecaster: Forecaster
    chance: Callable[[Forecast], float]


def expert(view: View, seed: int) -> Sliced[Play]:
    """Nothing in it is random, so the seed makes no difference."""
    plays = yield from turns(view)
    if len(plays) == 1:
        return plays[0]
    return (yield from solved(view, plays)) or (yield from judged(view, plays)).best


def hasty_expert(view: View, seed: int) -> Sliced[Play]:
    """It weighs only the two plays that look best, reads nothing, and solves no ending."""
    plays = yield from _shortlist((yield from turns(view)), counting(view), 2)
    return (yield from judged(view, plays, reading=False)).best


def turns(view: View) -> Sliced[list[Play]]:
    """The seat's choices. It misses neither a capture nor a claim."""
    found, missed = [], (yield from claims(view))
    for claim in missed and (yield from _shortlist(missed, richness(view), MOST_CLAIMS)):
        found += [play.claiming(claim) for play in (yield from choices(view.claiming(claim)))]
    return found or (yield from choices(view))


def solver(view: View, objective: Objective) -> Sliced[Endgame | LastTricks]:
    """For a view whose ending has come."""
    if is_open(view):
        return Endgame(view, objective)
    ways = layouts(view, (yield from _shares(view, reading=True)))
    yield
    return LastTricks(view, objective, ways)


def solved(view: View, plays: list[Play]) -> Sliced[Play | None]:
    """The best play of an ending, if one has come and can be solved in time."""
    if not is_open(view) and not last_tricks.have_come(view):
        return None
    return (
        yield from within(
            ENDING_SLICES, (yield from solver(view, Prospects(view).final)).best(plays)
        )
    )


def judged(view: View, plays: list[Play], reading: bool = True) -> Sliced[Judgement]:
    forecaster, forecasts = Forecaster(view, (yield from _shares(view, reading))), {}
    if len(plays) > MOST_PLAYS:
        plays = yield from _shortlist(plays, counting(view), MOST_PLAYS)
    for play in plays:
        yield
        forecasts[play] = forecaster(play)
    chance = Prospects(view).midway(forecasts[plays[0]])
    best = max(plays, key=lambda play: chance(forecasts[play]))
    return Judgement(best, forecasts, forecaster, chance)


def _shares(view: View, reading: bool) -> Sliced[list[list[float]]]:
    yield
    network_for(view.rules)  # the first call reads the weights, which takes a slice of its own
    logs = (yield from beliefs.read_plays(view)) if reading else {}
    yield
    shares = beliefs.shares(view, logs)
    yield
    return shares


def _shortlist(
    plays: Iterable[Play], appeal: Callable[[Play], float], most: int
) -> Sliced[list[Play]]:
    appeals = {}
    for count, play in enumerate(plays, 1):
        appeals[play] = appeal(play)
        if count % (PLAYS_A_SLICE // 4) == 0:
            yield
    return sorted(appeals, key=appeals.__getitem__, reverse=True)[:most]
