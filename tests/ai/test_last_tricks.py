from math import fsum

import pytest

from escoba import Rules
from escoba.ai.card_sets import PLACE, bits
from escoba.ai.endings.last_tricks import LastTricks
from escoba.ai.endings.layouts import layouts, sample
from escoba.ai.thinking import finish
from escoba.engine.cards import REY
from tests.ai.positions import label, random_deal, view_of

TABLES = [
    Rules.of("escoba", 4),
    Rules.of("escoba-spain", 4, sevens="sixes", bonuses=True),
    Rules.of("escoba", 4, teams=False, sevens="prime", bonuses=True),
    Rules.of("scopa", 3, cappotto=True, suits="any"),
    Rules.of("scopa", 4, aces="sweep", napola=True),
    Rules.of("chkobba", 4, aces="score"),
    Rules.of("scopone-scientifico", rebello=True),
    Rules.of("cirulla", 4),
]


def worths(points, outright):
    """No two outcomes are worth the same to a side, and one of two loses what the other gains."""
    found = [
        sum(each * (-40) ** -step for step, each in enumerate(points[side:] + points[:side]))
        + (0 if outright is None else (1 + outright) * 100)
        for side in range(len(points))
    ]
    return found if len(points) > 2 else [found[0], -found[0]]


def with_open_hands(match):
    if match.turn is None:
        score = match.board.score()
        return worths(score.points, score.outright)
    endings = [with_open_hands(match.play(play)[0]) for play in match.legal_plays()]
    return max(endings, key=lambda ending: ending[match.rules.side_of(match.turn)])


@pytest.mark.parametrize("rules", TABLES, ids=label)
def test_a_layout_is_solved_as_the_engine_would_play_it_out(rules):
    for seed in range(10):
        match = random_deal(rules, seed)[-10 + seed % 9]
        view, plays = view_of(match), match.legal_plays()
        seats = [(match.turn + step) % rules.seats for step in range(rules.seats)]
        layout = tuple(bits(match.deal.hand(seat)) for seat in seats)
        solver = LastTricks(view, worths, {layout: 1.0})
        for play in plays:
            assert finish(solver.value(play)) == with_open_hands(match.play(play)[0])[view.side]


@pytest.mark.parametrize("likelihood", [1, 0.2])
def test_layouts_are_weighed_by_the_evidence(likelihood):
    view = view_of(random_deal(Rules.of("scopa", 4), 2)[-9])
    oro = next(PLACE[card] for card in view.unseen() if PLACE[card] < REY)
    shares = [[1.0] * 2 * REY for _ in range(4)]
    shares[1][oro] = likelihood
    every = layouts(view, shares)
    assert len(every) == 90
    few = sample(every, 36)
    assert len(few) <= 36
    for ways, reach in ((every, 1e-9), (few, 0.05)):
        held = fsum(weight for hands, weight in ways.items() if hands[1] >> oro & 1)
        assert held / fsum(ways.values()) == pytest.approx(likelihood / (likelihood + 2), abs=reach)
