"""Each player's strength on the Elo scale. tools/rate.py measures it."""

from escoba.ai.levels import unversioned
from escoba.ai.opponents import BY_LEVEL, OPPONENTS
from escoba.engine.rules import Rules

# For each game at its smallest table, in the order of `OPPONENTS`.
RATINGS = {
    "escoba": (770, 890, 1000, 1120, 1200, 1350, 1360, 1460, 1530, 1570),
    "scopa": (890, 1040, 1090, 1150, 1200, 1260, 1300, 1360, 1430, 1450),
    "scopone": (880, 1010, 1060, 1110, 1200, 1580, 1650, 1660, 1820, 2140),
    "cirulla": (890, 960, 1040, 1130, 1200, 1280, 1290, 1320, 1400, 1460),
    "chkobba": (820, 990, 1070, 1120, 1200, 1300, 1330, 1410, 1530, 1540),
}


def rating_of(level: str, rules: Rules) -> int:
    """The rating of a level or a named opponent, with or without a version, at these rules."""
    opponent = {**BY_LEVEL, **OPPONENTS}[unversioned(level)]
    rungs = RATINGS.get(rules.game.name) or RATINGS.get(rules.game.family) or RATINGS["escoba"]
    return rungs[list(OPPONENTS.values()).index(opponent)]
