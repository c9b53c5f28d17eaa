"""The player and reader that escoba/ai/networks/network.py runs, and the critic that teaches."""

import json

import torch
from torch import Tensor, nn
from torch.nn.functional import relu

from escoba.ai.networks.layers import WEIGHT_BITS, ZERO_BYTE
from escoba.ai.networks.network import MOST_ATTENTION, MOST_EVIDENCE
from tools.train.simulation import (
    CLUE_FEATURES,
    CRITIC_FEATURES,
    OUTCOMES,
    PLAY_FEATURES,
    REPLY_FEATURES,
)


class Player(nn.Module):
    def __init__(self, width: int = 160, reply: int = 48, deep: int = 96) -> None:
        super().__init__()
        self.play, self.context = nn.Linear(PLAY_FEATURES, width), nn.Linear(width, reply, False)
        self.reply, self.reply_2 = nn.Linear(REPLY_FEATURES, reply), nn.Linear(reply, reply)
        self.attention = nn.Linear(reply, 1, False)
        self.join, self.deep = nn.Linear(width + reply, width), nn.Linear(width, deep)
        self.forecast = nn.Linear(deep, OUTCOMES)

    def forward(self, features: Tensor, replies: Tensor) -> Tensor:
        """A reply's first feature is its chance."""
        play = relu(self.play(features))
        judged = relu(self.reply_2(relu(self.reply(replies) + self.context(play)[:, None])))
        attention = self.attention(judged).clamp(-MOST_ATTENTION, MOST_ATTENTION)
        weights = replies[..., :1] * attention.exp()
        mean = (weights * judged).sum(1) / (weights.sum(1) + 1e-12)
        return self.forecast(relu(self.deep(relu(self.join(torch.cat([play, mean], 1))))))


class Reader(nn.Module):
    """From a play's clues to the evidence that it gives about each value."""

    def __init__(self) -> None:
        super().__init__()
        self.clue, self.clue_2 = nn.Linear(CLUE_FEATURES, 64), nn.Linear(64, 32)
        self.evidence = nn.Linear(32, 2)

    def forward(self, clues: Tensor) -> Tensor:
        logs = self.evidence(relu(self.clue_2(relu(self.clue(clues)))))
        return logs.clamp(-MOST_EVIDENCE, MOST_EVIDENCE).mT.flatten(1)


class Critic(nn.Module):
    """It sees every hand, though not the order of the stock."""

    def __init__(self, width: int = 192) -> None:
        super().__init__()
        self.first = nn.Linear(CRITIC_FEATURES, width)
        self.later = nn.ModuleList(nn.Linear(width, width) for _ in range(2))
        self.forecast = nn.Linear(width, OUTCOMES)

    def forward(self, features: Tensor) -> Tensor:
        signals = relu(self.first(features))
        for layer in self.later:
            signals = signals + relu(layer(signals))
        return self.forecast(signals / 4)


def network_file(player: Player, reader: Reader) -> bytes:
    """As `Network` reads it."""
    sizes, rows = {}, bytearray()
    for name, layer in (*player.named_children(), *reader.named_children()):
        sizes[name] = layer.in_features, layer.out_features
        bias = torch.zeros(layer.out_features) if layer.bias is None else layer.bias
        for row in torch.cat([layer.weight.T, bias[None]]).detach() * (1 << WEIGHT_BITS):
            scale = min(int((row.abs().max() / (ZERO_BYTE - 1)).ceil()), 255)
            rows.append(scale)
            if scale:
                rows += bytes((row / scale + ZERO_BYTE).round().clamp(0, 255).int().tolist())
    return json.dumps(sizes).encode() + b"\n" + rows
