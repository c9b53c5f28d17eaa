"""The simulator that the network learns in is a copy of the engine and of what it is told."""

from random import Random
from shutil import which

import numpy as np
import pytest

from escoba import Match, Play, Rules
from escoba.ai import solve_last_hand
from escoba.ai.card_sets import PLACE, places
from escoba.ai.networks import beliefs
from escoba.ai.networks.features import Features, flags
from escoba.ai.networks.layers import ONE, signals
from escoba.ai.outlook import Outlook
from escoba.ai.position import Position
from escoba.engine.cards import DECK
from tests.ai.positions import label, view_of
from tools.train.simulation import MOST_PLAYS, PLAY_FEATURES, Simulation
from tools.train.variants import COUNT, variants

pytestmark = pytest.mark.skipif(not which("c++"), reason="it needs a C++ compiler")

RULES = [
    Rules.of(),
    Rules.of("escoba-spain", 3, sevens="sixes"),
    Rules.of("escoba-spain", 4, sevens="prime", suits="any"),
    Rules.of("escoba", 4, teams=False, sum=31),
    Rules.of("scopa", 2, aces="sweep", napola=True, cappotto=True),
    Rules.of("chkobba", 4, aces="score", rebello=True),
    Rules.of("scopone-scientifico"),
    Rules.of("cirulla", 2),
    Rules.of("cirulla", 3),
]


def same(row, features):
    expected = signals(features)
    expected += [0] * (len(row) - len(expected))
    return np.abs(row * ONE - np.array(expected)).max() <= 1


@pytest.mark.parametrize("rules", RULES, ids=label)
@pytest.mark.parametrize("seed", range(2))
def test_a_deal_has_the_engines_plays_and_score_and_the_players_features(rules, seed):
    luck, match = Random(seed), Match.start(rules, seed=seed, dealer=rules.seats - 1)
    simulation = Simulation([rules], 1, 0, [PLACE[card] for card in match.deal.deck])
    logs = {}
    while match.turn is not None:
        view, position = view_of(match), Position.of(match.board)
        moves = [simulation.play_in(row) for row in range(simulation.prepare())]
        plays = [Play(DECK[card], tuple(DECK[p] for p in places[takes])) for card, takes in moves]
        legal = set(match.legal_plays())
        assert len(set(plays)) == len(plays)
        assert set(plays) == legal if len(legal) < MOST_PLAYS / 3 else set(plays) <= legal

        if not match.board.plays_in_hand:
            logs.clear()
        others = {n: each for n, each in logs.items() if match.board.seat_of_play(n) != view.seat}
        row = luck.randrange(len(plays))
        outlook, after = Outlook(position), position.after(*moves[row])
        gain = outlook.points(sum(after.piles) - sum(position.piles))
        play, replies = Features(view, outlook, beliefs.shares(view, others))(
            moves[row][0], after, gain
        )
        assert same(simulation.features[row, :PLAY_FEATURES], play)
        rows = [each for each in simulation.replies[row] if each[0]]
        assert all(same(*pair) for pair in zip(rows, [r.features for r in replies], strict=True))

        if simulation.solved[row] and rules.seats == 2:
            points = simulation.solutions[row, :2] + after.banked
            margin = points[view.side] - points[1 - view.side]
            assert margin == solve_last_hand(view)[plays[row]]

        simulation.appeals[:] = np.arange(MOST_PLAYS) == row
        simulation.play(whim=0)
        earlier = simulation.logs[0, view.seat].tolist()
        clues = beliefs.clues(position, *moves[row], earlier)
        assert all(same(*pair) for pair in zip(simulation.clues[0], clues, strict=True))
        simulation.logs[0, view.seat] = logs[position.played] = [luck.gauss() for _ in earlier]
        match, _ = match.play(plays[row])
    assert tuple(simulation.finals[0, : rules.sides]) == match.points[0]


def test_the_network_is_trained_under_every_flag_that_it_is_told():
    assert all(0 < sum(told) < COUNT for told in zip(*map(flags, variants()), strict=True))
