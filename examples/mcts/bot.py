"""Information-set Monte Carlo tree search with greedy playouts, for any game, seats and options.

From the repository's root, with a C++ compiler: `escoba arena py:examples.mcts.bot:play strong`.
This half puts a view into numbers, and search.cpp does the work.
"""

import subprocess
from ctypes import CDLL, c_int64
from functools import cache
from pathlib import Path
from random import getrandbits
from tempfile import TemporaryDirectory

from escoba import Play, View
from escoba.ai.card_sets import bits, places
from escoba.engine.cards import DECK

from .rules import numbers

ITERATIONS = 4000
SEATS = 4


def play(view: View) -> Play:
    """Where captures may be missed it misses none, and makes the longest claim."""
    claim = max(view.board.claims(), key=lambda claim: len(claim.takes), default=None)
    given = [*position(view.claiming(claim) if claim else view), *numbers(view.rules)]
    answer = (c_int64 * 2)()
    library = compiled(Path(__file__).with_name("search.cpp"))
    library.search((c_int64 * len(given))(*given), ITERATIONS, getrandbits(31), answer)
    card, takes = answer
    return Play(DECK[card], tuple(DECK[place] for place in places[takes]), claim)


@cache
def compiled(source: Path) -> CDLL:
    with TemporaryDirectory() as folder:
        library = f"{folder}/{source.stem}.so"
        flags = ["-std=c++17", "-O3", "-march=native", "-shared", "-fPIC"]
        subprocess.run(["c++", *flags, source, "-o", library], check=True)
        return CDLL(library)


def position(view: View) -> list[int]:
    """`struct Known`, where seats and sides count from the one that led the deal."""
    board, rules = view.board, view.rules
    seats = [board.seat_of_play(index) for index in range(rules.seats)]
    known = [view.hand if seat == view.seat else board.face_up(seat) for seat in seats]
    piles = [board.piles[rules.side_of(seat)] for seat in seats[: rules.sides]]
    last = -1 if board.last_capturer is None else seats.index(board.last_capturer) % rules.sides
    by_seat = [list(map(bits, known)), list(map(board.hand_size, seats)), list(map(bits, piles))]
    return [
        *(number for row in by_seat for number in row + [0] * (SEATS - len(row))),
        *(bits(board.table), bits(view.unseen()), len(board.plays), last, board.matta or 0),
    ]
