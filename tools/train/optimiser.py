"""Muon for the hidden layers' weights, and Adam for the rest.

PyTorch's own Muon works in 16-bit numbers, which most processors multiply very slowly.
"""

import torch
from torch import Tensor, nn

_MOMENTUM, _DECAY = 0.95, 0.1
_NEWTON_SCHULZ, _ITERATIONS = (3.4445, -4.7750, 2.0315), 5
_NARROW = 8


class Optimiser:
    def __init__(self, model: nn.Module) -> None:
        self._model = model
        hidden = [each for each in model.parameters() if each.dim() == 2 and len(each) > _NARROW]
        self._momenta = {weights: torch.zeros_like(weights) for weights in hidden}
        rest = [each for each in model.parameters() if each not in self._momenta]
        self._adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def lessen(self, loss: Tensor, rate: float) -> None:
        self._model.zero_grad()
        loss.backward()
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        with torch.no_grad():
            for weights, momentum in self._momenta.items():
                momentum.lerp_(weights.grad, 1 - _MOMENTUM)
                step = _orthogonal(weights.grad.lerp(momentum, _MOMENTUM))
                size = 0.2 * max(weights.shape) ** 0.5  # that of a step of Adam's
                weights -= rate * (_DECAY * weights + size * step)


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > len(matrix.T):
        return _orthogonal(matrix.T).T
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(_ITERATIONS):
        square = matrix @ matrix.T
        matrix = matrix.addmm(square.addmm(square, square, beta=b, alpha=c), matrix, beta=a)
    return matrix
