"""A school's lessons, at a rate that falls to nothing and with ever more careful play."""

import torch

from tools.train.school import WINDOW, School

WARM_UP, REPORTS = 100, 20
# How loosely plays are chosen at the end, in points.
LAST_WHIM = 0.015


def train(school: School, turns: int, rate: float, whim: float) -> None:
    torch.set_flush_denormal(True)  # the odds of a hopeless play are slow to compute with
    for turn in range(turns):
        done, warmth = turn / turns, max(turn - WINDOW, 0) / WARM_UP
        school.lesson(rate * min(warmth, 1 - done), whim + done * (LAST_WHIM - whim))
        if (turn + 1) * REPORTS % turns < REPORTS:
            print(school.report(), flush=True)
