"""Which weights the network has at a table. A page fetches them apart from the code."""

from pathlib import Path

from escoba.engine.rules import Rules


def weights_for(rules: Rules) -> str:
    """Each set has learned at one kind of table, under all its house rules.

    A game that none has learned gets the nearest.
    """
    if rules.game.has_declarations:
        return "cirulla"
    if rules.seats == 2:
        return "scopa-two" if rules.game.family == "scopa" else "escoba-two"
    return "partners" if rules.sides == 2 else "sides"


def weights_file(name: str) -> Path:
    return Path(__file__).with_name("networks") / f"{name}.bin"
