"""How much the network can be beaten by: `python -m tools.train.challenge NAME.pt escoba`.

A copy of it goes on learning, at one game for two and against the original alone.
"""

from argparse import ArgumentParser
from copy import deepcopy
from pathlib import Path
from statistics import fmean, stdev

import torch
from torch import Tensor

from escoba import Rules
from tools.train.school import DEALS, School, Turn
from tools.train.simulation import PLAY_FEATURES
from tools.train.timetable import LAST_WHIM, train

RATE, TURNS_MEASURED = 0.0005, 1200


class Challenge(School):
    """The challenger leads at half of the tables, and deals at the rest."""

    def __init__(self, rules: Rules, models: Path) -> None:
        super().__init__([rules], seed=1)
        self.models.load_state_dict(torch.load(models))
        self.reader.requires_grad_(False)
        self._original = deepcopy(self.player).requires_grad_(False)
        self._seats = torch.arange(DEALS) % 2

    def teach_player(self, turn: Turn, values: Tensor, share: Tensor | int = 1) -> Tensor:
        own = (turn.seats == self._seats)[turn.owners]
        original = turn.appeals(self._original(turn.features[:, :PLAY_FEATURES], turn.replies))
        return torch.where(own, super().teach_player(turn, values, own * share), original)

    def measure(self) -> str:
        """The challenger's margin, with nothing more learned."""
        self.models.requires_grad_(False)
        finals, ended, margins = self.simulation.finals, self.simulation.ended, []
        for _ in range(TURNS_MEASURED):
            self.lesson(0, LAST_WHIM)
            margins += ((finals[:, 0] - finals[:, 1]) * (1 - 2 * self._seats.numpy()))[
                ended
            ].tolist()
        reach = 1.96 * stdev(margins) / len(margins) ** 0.5
        return f"the challenger gains {fmean(margins):+.3f} ±{reach:.3f} over {len(margins)} deals"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path)
    parser.add_argument("game")
    parser.add_argument("--turns", type=int, default=3000)
    given = parser.parse_args()
    challenge = Challenge(Rules.of(given.game, 2), given.models)
    train(challenge, given.turns, RATE, LAST_WHIM)
    print(challenge.measure())


if __name__ == "__main__":
    main()
