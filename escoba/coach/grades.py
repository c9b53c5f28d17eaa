"""One play, graded by what its seat could know."""

from dataclasses import dataclass

from escoba.ai import Value, appraise
from escoba.ai.thinking import Sliced
from escoba.coach.calibration import PLAY_LABELS, stakes
from escoba.coach.reasons import closest_rivals, fault, is_forced, reasons
from escoba.engine.messages import Message, message
from escoba.engine.plays import Play
from escoba.engine.rules import Rules
from escoba.engine.view import View

SURE = 2  # standard errors that a loss must exceed to earn a label
THROWN_AWAY = 0.25  # a drop in the chance of winning the match that is a blunder in itself


@dataclass(frozen=True, slots=True)
class Grade:
    """`index` counts the plays before this one; `reasons` are for `best`, `fault` against `play`.

    `expected` is the deal's final margin that the seat could expect after its play, `chance` that
    of winning the match, and `loss` the points that the play gave up.
    `cost` ranks the labelled plays of any game, and is 0 for the rest.
    """

    index: int
    seat: int
    play: Play
    best: Play
    forced: bool
    expected: float
    chance: float
    loss: float
    label: str | None
    cost: float
    reasons: tuple[Message, ...]
    fault: Message | None

    @property
    def verdict(self) -> str:
        """The label, or else `forced`, `best` or `good`."""
        if self.forced:
            return "forced"
        return self.label or ("best" if self.play == self.best else "good")

    @property
    def better(self) -> Play | None:
        """The play to show instead. Only one that earned a label was clearly worse."""
        return self.best if self.label else None

    @property
    def comment(self) -> Message | None:
        """What to say of the play, in keeping with its verdict."""
        if self.forced:
            return None
        if self.label:
            return self.fault
        return self.reasons[0] if self.play == self.best else message("reason.good")


def grade(view: View, play: Play) -> Sliced[Grade]:
    """Grade a legal play against the one that a hint gives for the same view."""
    appraisal = yield from appraise(view)
    best, value = appraisal.best, appraisal.value(play)
    if play == best:
        rivals, against = (yield from closest_rivals(view, appraisal)), None
    else:
        rivals, against = [play], (yield from fault(view, appraisal, play))
    lost = loss(appraisal.value(best), value)
    earned = label(view.rules, appraisal.value(best), value)
    return Grade(
        index=len(view.board.plays),
        seat=view.seat,
        play=play,
        best=best,
        forced=is_forced(view),
        expected=value.points,
        chance=value.chance,
        loss=lost,
        label=earned,
        # A play that throws the match away may lose no points.
        cost=max(lost / stakes(view.rules), PLAY_LABELS[earned]) if earned else 0.0,
        reasons=(yield from reasons(view, appraisal, rivals)),
        fault=against,
    )


def loss(best: Value, played: Value) -> float:
    """Points given up, unless they bought a better chance of winning the match."""
    return 0.0 if played.chance > best.chance else max(best.points - played.points, 0.0)


def label(rules: Rules, best: Value, played: Value) -> str | None:
    if best.chance - played.chance >= THROWN_AWAY:
        return "blunder"
    lost = loss(best, played)
    if lost <= SURE * played.error:
        return None
    earned = (name for name, least in PLAY_LABELS.items() if lost >= least * stakes(rules))
    return next(earned, None)
