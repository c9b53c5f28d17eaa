"""A network's layers, run on integers so that they give the same answer everywhere.

A layer's outputs lie side by side in one long integer, so that a single multiplication applies a
whole row of weights, and an input of zero costs nothing.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from operator import mul
from struct import Struct

# A signal counts in 256ths, and a weight in 4096ths.
ONE, WEIGHT_BITS = 256, 12
# A row is stored as a byte that scales it, then unless that is 0 a byte for each weight.
ZERO_BYTE = 128
_LANE_BYTES, _LANE_ZERO = 4, 1 << 31
_ROUNDING_ZERO = _LANE_ZERO - (1 << WEIGHT_BITS - 1)


def signals(features: Iterable[float]) -> list[int]:
    return [round(feature * ONE) if feature else 0 for feature in features]


class Layer:
    """It reads a row for each input, and then the biases, from the front of `data`."""

    def __init__(self, data: memoryview, inputs: int, outputs: int) -> None:
        self._format = Struct(f"<{outputs}I")
        self.length = 0
        ones = _spread(b"\1" * outputs)
        *self._rows, bias = self._read(data, inputs + 1, outputs, ones)
        # Lanes start half full, so that a negative sum borrows nothing from its neighbour.
        self._start = ONE * bias + _LANE_ZERO * ones

    def part(self, given: Sequence[int]) -> int:
        """What the inputs add to the lanes. Another layer as wide can take it as `shared`."""
        return sum(map(mul, compress(self._rows, given), filter(None, given)))

    def hidden(self, given: Sequence[int], shared: int = 0) -> list[int]:
        """Signals for the next layer, with the negative ones cut off."""
        return [
            (lane - _ROUNDING_ZERO) >> WEIGHT_BITS if lane > _LANE_ZERO else 0
            for lane in self._lanes(given, shared)
        ]

    def answers(self, given: Sequence[int]) -> list[float]:
        return [(lane - _LANE_ZERO) / (ONE << WEIGHT_BITS) for lane in self._lanes(given, 0)]

    def _lanes(self, given: Sequence[int], shared: int) -> tuple[int, ...]:
        total = self._start + shared + self.part(given)
        return self._format.unpack(total.to_bytes(self._format.size, "little"))

    def _read(self, data: memoryview, rows: int, width: int, ones: int) -> Iterator[int]:
        zeros = ZERO_BYTE * ones
        for _ in range(rows):
            scale, first = data[self.length], self.length + 1
            self.length = first + width * (scale > 0)
            yield scale * (_spread(data[first : self.length]) - zeros)


def _spread(data: bytes | memoryview) -> int:
    lanes = bytearray(_LANE_BYTES * len(data))
    lanes[::_LANE_BYTES] = data
    return int.from_bytes(lanes, "little")
