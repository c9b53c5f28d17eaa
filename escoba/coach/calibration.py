"""The figures behind the labels, as tools/calibrate.py measures them."""

from escoba.engine.rules import Rules

# What a mistake costs in each game, next to Escoba for two: with two seats, with more than two
# sides (3), and in partnerships (4).
STAKES = {
    "escoba": {2: 1.0, 3: 0.6, 4: 0.9},
    "scopa": {2: 0.7, 3: 0.5, 4: 0.7},
    "scopone": {4: 1.3},
    "cirulla": {2: 2.1, 3: 1.1, 4: 2.2},
}
# The least loss in points that earns each label, the worst first.
PLAY_LABELS = {"blunder": 1.0, "mistake": 0.39, "inaccuracy": 0.08}
# The most loss for each decision that earns each label, the best first.
SKILL_LABELS = {"expert": 0.014, "strong": 0.078, "casual": 0.148, "beginner": float("inf")}


def stakes(rules: Rules) -> float:
    by_table = STAKES.get(rules.game.name) or STAKES.get(rules.game.family, {})
    return by_table.get(3 if rules.sides > 2 else rules.seats, 1.0)
