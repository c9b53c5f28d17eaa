"""Train the expert's network by self-play: `python -m tools.train FOLDER partners`.

It needs requirements/training.txt and a C++ compiler. It writes NAME.bin for escoba/ai/networks,
and NAME.pt, from which a later run can start. `general` learns at every table, to give the others
a start.
"""

from argparse import ArgumentParser
from pathlib import Path

import torch

from escoba.ai.weights import weights_file, weights_for
from tools.train.models import network_file
from tools.train.school import School
from tools.train.timetable import train
from tools.train.variants import variants

GENERAL = "general"


def main() -> None:
    parser, tables = ArgumentParser(description=__doc__), variants()
    parser.add_argument("folder", type=Path)
    parser.add_argument("name", choices=(GENERAL, *sorted(set(map(weights_for, tables)))))
    parser.add_argument("--start", type=Path, help="the .pt file of an earlier run")
    parser.add_argument("--turns", type=int, default=30_000)
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--whim", type=float, default=0.05, help="how loosely it plays at first")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(given.seed)
    school = School([r for r in tables if given.name in (GENERAL, weights_for(r))], given.seed)
    if given.start:
        school.models.load_state_dict(torch.load(given.start))
    train(school, given.turns, given.rate, given.whim)
    written = given.folder / weights_file(given.name).name
    torch.save(school.models.state_dict(), written.with_suffix(".pt"))
    written.write_bytes(network_file(school.player, school.reader))


if __name__ == "__main__":
    main()
