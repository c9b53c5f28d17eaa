"""The computer players by name.

A stored name carries the version that it was played against, as in `expert@2`. Only today's
version exists, and it answers to the older names too.
"""

from importlib.util import find_spec

from escoba.ai.opponents import BY_LEVEL, OPPONENTS, Opponent
from escoba.ai.thinking import Sliced, finish
from escoba.ai.weights import weights_file, weights_for
from escoba.engine.plays import Play
from escoba.engine.rules import Rules, checked
from escoba.engine.view import View

LEVELS = tuple(BY_LEVEL)
_BY_NAME = {**BY_LEVEL, **OPPONENTS}


def choose(view: View, level: str, seed: int = 0) -> Play:
    """A level's play. The same view and seed give the same play on any device."""
    return finish(think(view, level, seed))


def think(view: View, level: str, seed: int = 0) -> Sliced[Play]:
    """`choose` in short slices: it yields after each, and may be dropped at any of them."""
    return _opponent(level).player(view, seed)


def packs_needed(level: str, rules: Rules) -> tuple[str, ...]:
    """What a page fetches before `think`. Hints and grades need what `expert` does."""
    return ("ai", f"network-{weights_for(rules)}") if _opponent(level).searches else ()


def can_think(level: str, rules: Rules) -> bool:
    """False in a page that has yet to fetch the `packs_needed`."""
    has_fetched = bool(find_spec("escoba.ai.search")) and weights_file(weights_for(rules)).exists()
    return has_fetched or not _opponent(level).searches


def versioned(level: object, *, default: int | None = None) -> str:
    """A level's name with its version. A bare name gets `default`, or else today's."""
    bare, at, _ = level.partition("@") if isinstance(level, str) else (level, "", "")
    name = checked("level", bare, tuple(_BY_NAME))
    known = [f"{name}@{n + 1}" for n in range(_BY_NAME[name].version)]
    if not at:
        level = known[-1] if default is None else f"{name}@{default}"
    return str(checked("level", level, known))


def unversioned(level: str) -> str:
    """The name that people know a level by."""
    return level.partition("@")[0]


def has_changed(level: str) -> bool:
    """Whether a stored name is of a version that played otherwise than today's."""
    return versioned(level) != versioned(unversioned(level))


def _opponent(level: str) -> Opponent:
    return _BY_NAME[unversioned(versioned(level))]
