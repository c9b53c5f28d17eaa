"""Seeded positions for the computer players' tests."""

import json
from pathlib import Path
from random import Random

from escoba import Match, Rules
from escoba.engine.cards import DECK, parse_cards
from escoba.engine.record import from_record
from escoba.engine.rule_sets import RULE_SETS

EVERY_TABLE = [Rules.of(name, n) for name, each in RULE_SETS.items() for n in each.game.seats]
HOUSE_RULES = [
    Rules.of("escoba", 2, sum=31),
    Rules.of("escoba-spain", 4, teams=False, sevens="prime"),
    Rules.of("cirulla", 2, sevens="most", target=5),
]
EVERY_RULES = EVERY_TABLE + HOUSE_RULES
# Rule sets of one game differ only in their options.
ONE_OF_EACH_GAME = list({(r.rule_set.game, r.seats): r for r in reversed(EVERY_TABLE)}.values())
TWO_SEATS = [rules for rules in EVERY_RULES if rules.seats == 2]


def label(rules):
    return "-".join(map(str, [rules.name, rules.seats, *rules.house_options]))


def random_deal(rules, seed):
    """The match before each play of a deal that is played at random, and after the last."""
    luck, matches = Random(seed), [Match.start(rules, seed=seed)]
    while matches[-1].turn is not None:
        matches.append(matches[-1].play(luck.choice(matches[-1].legal_plays()))[0])
    return matches


def view_of(match):
    return match.view(match.turn)


def dealt(hands, table, plays="", rules=None):
    """A first hand with seat 0 to lead; cards are written `"6e 10b 1c"`."""
    held = [parse_cards(hand.split()) for hand in hands]
    top = [card for turn in zip(*held, strict=True) for card in turn]
    top += parse_cards(table.split())
    deck = top + [card for card in DECK if card not in top]
    match = Match.start(rules or Rules.of(seats=len(hands)), dealer=len(hands) - 1, deck=deck)
    for play in plays.split():
        match, _ = match.play(play)
    return match


def crowded(**options):
    """Twenty cards on the table, and an ace to play."""
    record = json.loads((Path(__file__).parents[1] / "records/crowded-table.json").read_text())
    return from_record(record | {"options": options})
