"""The expert's network. tools/train/models.py is the same in PyTorch, and writes its file."""

import json
from collections.abc import Sequence
from functools import cache
from math import fsum
from operator import mul
from typing import NamedTuple

from escoba.ai.arithmetic import exp
from escoba.ai.networks.layers import ONE, Layer, signals
from escoba.ai.weights import weights_file, weights_for
from escoba.engine.rules import Rules

MOST_SIDES = 4
# A reply's weight, and a play's evidence, are kept within e to these powers.
MOST_ATTENTION, MOST_EVIDENCE = 8.0, 4.0


class Reply(NamedTuple):
    """What the next seat would do with a card of one value, and its chance of holding one."""

    chance: float
    features: Sequence[float]


class Network:
    """Its file is a line of JSON, and then the rows of each layer that is listed there."""

    def __init__(self, data: bytes) -> None:
        line, _, weights = data.partition(b"\n")
        self._layers, rest = {}, memoryview(weights)
        for name, (inputs, outputs) in json.loads(line).items():
            self._layers[name] = layer = Layer(rest, inputs, outputs)
            rest = rest[layer.length :]

    def evidence(self, features: Sequence[float]) -> list[float]:
        """The logs of how well a play fits holding a value's oro, and another card of it."""
        layers = self._layers
        seen = layers["clue_2"].hidden(layers["clue"].hidden(signals(features)))
        return [_within(log, MOST_EVIDENCE) for log in layers["evidence"].answers(seen)]

    def forecast(self, features: Sequence[float], replies: Sequence[Reply]) -> list[float]:
        """By side from the player's on: the points not yet banked, then chances of an outright win.

        Every reply goes through the same layers, and counts by its chance and by how much
        attention the network pays it.
        """
        layers = self._layers
        play = layers["play"].hidden(signals(features))
        context = layers["context"].part(play)
        weights, judged = [], []
        for chance, reply in replies:
            judged.append(layers["reply_2"].hidden(layers["reply"].hidden(signals(reply), context)))
            (attention,) = layers["attention"].answers(judged[-1])
            weights.append(chance * exp(_within(attention, MOST_ATTENTION)))
        total = fsum(weights)
        shares = [round(weight / total * ONE * ONE) for weight in weights]
        mean = [sum(map(mul, shares, each)) // (ONE * ONE) for each in zip(*judged, strict=True)]
        both = layers["join"].hidden(play + mean)
        return layers["forecast"].answers(layers["deep"].hidden(both))


def _within(number: float, limit: float) -> float:
    return min(max(number, -limit), limit)


def network_for(rules: Rules) -> Network:
    return _load(weights_for(rules))


@cache
def _load(name: str) -> Network:
    return Network(weights_file(name).read_bytes())
