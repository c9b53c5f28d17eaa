"""What the network expects of the deal after a play."""

from math import fsum
from typing import NamedTuple

from escoba.ai.arithmetic import Memo
from escoba.ai.card_sets import PLACE
from escoba.ai.networks.features import Features
from escoba.ai.networks.network import MOST_SIDES, network_for
from escoba.ai.outlook import Outlook, foreseen
from escoba.ai.position import Position
from escoba.engine.plays import Play
from escoba.engine.view import View


class Forecast(NamedTuple):
    """By side: the points at the end of the deal, and the chance of winning outright in it."""

    points: list[float]
    outright: list[float]


class Forecaster:
    """For the plays of one view. `shares` is where its unseen cards are believed to lie."""

    def __init__(self, view: View, shares: list[list[float]]) -> None:
        self._view, self._shares = view, shares
        self._position, self._features = Position.of(view.board), Memo(self._features_after)
        self._outlook = Outlook(self._position)

    def __call__(self, play: Play) -> Forecast:
        after = foreseen(self._position, play)
        won = [
            self._outlook.points(now - then)
            for now, then in zip(after.piles, self._position.piles, strict=True)
        ]
        gain = 2 * won[self._view.side] - fsum(won)  # another side gains by claiming what it missed
        told = self._features[play.claim](PLACE[play.card], after, gain)
        answers = network_for(after.rules).forecast(*told)
        steps = [(side - self._view.side) % len(after.piles) for side in range(len(after.piles))]
        return Forecast(
            [banked + answers[step] for banked, step in zip(after.banked, steps, strict=True)],
            [answers[MOST_SIDES + step] * bool(after.rules.game.outright) for step in steps],
        )

    def _features_after(self, claim: Play | None) -> Features:
        view = self._view.claiming(claim) if claim else self._view
        outlook = Outlook(Position.of(view.board)) if claim else self._outlook
        return Features(view, outlook, self._shares)
