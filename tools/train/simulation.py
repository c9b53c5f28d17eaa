"""Steps through the deals of simulator/, many at once."""

import ctypes
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from escoba.ai.networks.features import flags
from escoba.ai.networks.network import MOST_SIDES
from escoba.engine.cards import DECK, REY
from escoba.engine.rules import Rules
from examples.mcts.bot import compiled
from examples.mcts.rules import numbers

# Some are padded with zeros. The critic's features begin with the player's.
PLAY_FEATURES, REPLY_FEATURES, CLUE_FEATURES, CRITIC_FEATURES = 346, 48, 56, 642
MOST_PLAYS, OUTCOMES = 20, 2 * MOST_SIDES


class Simulation:
    """A turn is `prepare`, setting `appeals`, and `play`. With a `deck`, every deal is from it."""

    def __init__(
        self, variants: Sequence[Rules], deals: int, seed: int, deck: Sequence[int] = ()
    ) -> None:
        self.deals, rows = deals, deals * MOST_PLAYS
        self._library = compiled(Path(__file__).with_name("simulator") / "simulator.cpp")
        # For each deal: the seat to play, the number of sides, and afterwards the row played.
        self.seats, self.sides, self.chosen = np.zeros((3, deals), np.int64)
        # The evidence about each seat, as in `beliefs.Logs`.
        self.logs = np.zeros((deals, MOST_SIDES, 2 * REY), np.float32)
        # After a play: which of the hidden cards its seat still holds, and its clues.
        self.held, self.hidden = np.zeros((2, deals, 2 * REY), np.float32)
        self.clues = np.zeros((deals, REY, CLUE_FEATURES), np.float32)
        # What each side then gained but for the play's own escoba, and the last deal's outcome.
        self.gained, self.finals = np.zeros((2, deals, OUTCOMES), np.float32)
        self.ended = np.zeros(deals, np.bool_)
        # A row is a legal play of the deal that owns it.
        self.owners, self.plays = np.zeros((2, rows), np.int64)
        self.escobas, self.appeals = np.zeros((2, rows), np.float32)
        self.features = np.zeros((rows, CRITIC_FEATURES), np.float32)
        self.replies = np.zeros((rows, REY, REPLY_FEATURES), np.float32)
        # In the last three tricks, what follows it if all play their best with open hands.
        self.solutions, self.solved = (
            np.zeros((rows, OUTCOMES), np.float32),
            np.zeros(rows, np.bool_),
        )

        self._arrays = (
            np.zeros((deals, self._library.table_bytes()), np.uint8),
            np.array([[*numbers(rules), *flags(rules)] for rules in variants], np.int64),
            np.array(deck, np.uint8),
            *(self.seats, self.sides, self.chosen, self.logs, self.held, self.hidden, self.clues),
            *(self.gained, self.finals, self.ended, self.owners, self.plays, self.escobas),
            *(self.appeals, self.features, self.replies, self.solutions, self.solved),
        )
        addresses = [array.ctypes.data if array.size else 0 for array in self._arrays]
        self._batch = (ctypes.c_uint64 * (len(addresses) + 2))(*addresses, deals, len(variants))
        self._library.open_tables(self._batch, seed)

    def prepare(self) -> int:
        """Describe every legal play, and return the number of rows."""
        return int(self._library.prepare(self._batch))

    def play(self, whim: float) -> None:
        """`whim` is how loosely the plays are chosen, in points."""
        self._library.play(self._batch, ctypes.c_double(whim))

    def play_in(self, row: int) -> tuple[int, int]:
        """The place of a row's card, and the cards that it takes."""
        return divmod(int(self.plays[row]), 1 << len(DECK))
