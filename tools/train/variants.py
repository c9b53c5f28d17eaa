"""The rules that the network is trained under."""

from random import Random

from escoba.engine.rule_sets import RULE_SETS
from escoba.engine.rules import Rules

COUNT = 5000
# How often a rule set is drawn, beside 1 for each of the others, and how often a number of seats.
FAVOURITES, SEATINGS = {"escoba": 13, "scopa": 10, "cirulla": 6, "scopone": 2}, {2: 5, 3: 1, 4: 4}
# The chance that an option is drawn anew from all its values.
HOUSE_RULE_CHANCE, CHANCES = 0.1, {"teams": 0.4}
# No play of a deal depends on the first three, and a player that misses nothing ignores the last.
UNVARIED = ("target", "lead", "thirty", "missed")


def variants() -> list[Rules]:
    """Rules to draw deals from: mostly a rule set's own, and now and then a house rule."""
    luck, drawn = Random(0), list[Rules]()
    for _ in range(COUNT):
        (rule_set,) = luck.choices(list(RULE_SETS), [FAVOURITES.get(n, 1) for n in RULE_SETS])
        tables = RULE_SETS[rule_set].game.seats
        rules = Rules.of(rule_set, *luck.choices(tables, [SEATINGS[seats] for seats in tables]))
        for option, values in rules.choices.items():
            if option not in UNVARIED and luck.random() < CHANCES.get(option, HOUSE_RULE_CHANCE):
                rules = rules.with_option(option, luck.choice(values))
        drawn.append(rules)
    return drawn
