"""Why one play beats others: the facts in which it differs from them most."""

from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import chain, islice
from typing import Protocol

from escoba.ai import Value
from escoba.ai.thinking import Sliced
from escoba.coach.aspects import Aspect, Aspects, aspects
from escoba.coach.endings import ending_reason
from escoba.coach.odds import next_hand, percent
from escoba.engine.cards import Cards
from escoba.engine.messages import Message, message
from escoba.engine.plays import Play
from escoba.engine.view import View

MOST_REASONS = 2
_RIVALS = 3
_WORTH_SAYING = 0.05  # in points
_SHARED = 0.1  # the share of its worth that a merit keeps when the rivals have it too
_CHANCE_WORTH_SAYING = 0.1
_NOTHING = Aspect(0)
# What to say of a play that gains less than the best one on some count.
_PASSED_UP = {topic: f"fault.{topic}" for topic in ("escoba", "velo", "cards", "oros", "sevens")}
_PASSED_UP |= dict.fromkeys(("rebello", "grande", "piccola", "napola"), "fault.points")
_PASSED_UP["prime"] = "fault.prime"


class Valuation(Protocol):
    """The best play and the value of any: the expert's appraisal, or a mean of several."""

    @property
    def best(self) -> Play: ...
    @property
    def value(self) -> Callable[[Play], Value]: ...
    @property
    def exact(self) -> bool: ...


def is_forced(view: View) -> bool:
    return len(list(islice(each_play(view), 2))) == 1


def closest_rivals(view: View, appraisal: Valuation) -> Sliced[list[Play]]:
    """The next best plays, the best first."""
    rivals: list[tuple[float, Play]] = []
    for play in each_play(view):
        if play != appraisal.best:
            rivals = nlargest(_RIVALS, [*rivals, (appraisal.value(play).points, play)])
        yield
    return [play for _, play in rivals]


def reasons(
    view: View, appraisal: Valuation, rivals: Sequence[Play]
) -> Sliced[tuple[Message, ...]]:
    """One or two reasons to prefer the best play to these rivals, the weightier first.

    Where the expert chose by a sample of the possible deals, the second says so.
    """
    if not rivals:
        return (message("reason.forced"),)
    best, value = appraisal.best, appraisal.value(appraisal.best)
    chance_of = yield from next_hand(view)
    own = yield from aspects(view, best, chance_of)
    others = []
    for rival in rivals:
        others.append((yield from aspects(view, rival, chance_of)))
    merits = _merits(own, others)
    found = [praise for weight, praise in merits if weight >= _WORTH_SAYING]

    worse = [rival for rival in rivals if appraisal.value(rival).points < value.points]
    solved = appraisal.exact and view.rules.seats == 2 and worse
    if solved and (ending := (yield from ending_reason(view, best, worse[0]))):
        found.insert(0, ending)
    closest = appraisal.value(rivals[0])
    gap = value.points - closest.points
    if gap < -closest.error and value.chance > closest.chance:
        found.insert(0, message("reason.match"))
    if not found:
        found = [praise for _, praise in merits[:1]]
        found.append(message("reason.average" if gap > closest.error else "reason.close"))
    return tuple(found[:MOST_REASONS])


def fault(view: View, appraisal: Valuation, play: Play) -> Sliced[Message]:
    """What tells most against a play, next to the best one. There is always something."""
    chance_of = yield from next_hand(view)
    own = yield from aspects(view, play, chance_of)
    better = yield from aspects(view, appraisal.best, chance_of)
    return _fault(own, better) or _shortfall(appraisal, play)


def remarks(
    view: View, appraisal: Valuation, plays: Sequence[Play]
) -> Sliced[dict[Play, tuple[Message, ...]]]:
    """The reasons for the best play, and for each other one what speaks for it and against it."""
    rivals = yield from closest_rivals(view, appraisal)
    found = {appraisal.best: (yield from reasons(view, appraisal, rivals))}
    chance_of = yield from next_hand(view)
    better = yield from aspects(view, appraisal.best, chance_of)
    for play in plays:
        if play not in found:
            own = yield from aspects(view, play, chance_of)
            merits = [praise for _, praise in _merits(own, [better])[:1]]
            said = (*merits, *filter(None, [_fault(own, better)]))
            found[play] = said or (_shortfall(appraisal, play),)
    return found


def _fault(own: Aspects, better: Aspects) -> Message | None:
    """The count on which a play is furthest behind: a harm that it does, or a gain passed up."""
    costs = []
    for topic, rival in (dict.fromkeys(own, _NOTHING) | better).items():
        aspect = own.get(topic, _NOTHING)
        blame = aspect.blame or (message(_PASSED_UP[topic]) if topic in _PASSED_UP else None)
        if blame and (cost := rival.worth - aspect.worth) >= _WORTH_SAYING:
            costs.append((cost, blame))
    return max(costs, key=lambda entry: entry[0])[1] if costs else None


def _shortfall(appraisal: Valuation, play: Play) -> Message:
    """Where no fact stands out, the figures themselves."""
    best, own = appraisal.value(appraisal.best), appraisal.value(play)
    gap, drop = best.points - own.points, best.chance - own.chance
    if appraisal.exact and gap > 0:
        return message("fault.ending", count=round(gap))
    if drop >= _CHANCE_WORTH_SAYING:
        return message("fault.match", best=percent(best.chance), percent=percent(own.chance))
    return message("fault.average" if gap > own.error else "reason.close")


def _merits(own: Aspects, others: Sequence[Aspects]) -> list[tuple[float, Message]]:
    """What speaks for a play, by how far it is ahead of the others there; the weightiest first."""
    weighed = []
    for topic, aspect in own.items():
        gains = [aspect.worth - other.get(topic, _NOTHING).worth for other in others]
        weight = sum(gains) / len(gains) + _SHARED * max(aspect.worth, 0)
        if aspect.praise and (weight > 0 or aspect.worth == 0):
            weighed.append((weight, aspect.praise))
    return sorted(weighed, key=lambda entry: -entry[0])


def each_play(view: View) -> Iterator[Play]:
    """The legal plays one at a time: a crowded table has too many to list in one slice."""
    for claim in chain([None], view.board.claims()):
        board = view.board.claiming(claim) if claim else view.board
        for card in sorted(view.hand):
            takes: Cards = ()
            for takes in board.captures(card):
                yield Play(card, takes, claim)
            if not takes or view.rules.game.claims:
                yield Play(card, (), claim)
