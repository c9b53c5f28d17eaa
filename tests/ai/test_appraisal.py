from dataclasses import replace

import pytest

from escoba import Play, Rules
from escoba.ai import appraise, choose, solve_last_hand
from escoba.ai.endings.endgame import is_open
from escoba.ai.thinking import finish
from escoba.engine.errors import IllegalPlayError
from tests.ai.positions import (
    HOUSE_RULES,
    ONE_OF_EACH_GAME,
    crowded,
    dealt,
    label,
    random_deal,
    view_of,
)


def check(view):
    best, value = finish(appraise(view))
    assert best == choose(view, "expert")
    solved = solve_last_hand(view) if is_open(view) and len(view.board.table) < 10 else None
    for play in view.legal_plays():
        points, error, chance = value(play)
        assert abs(points) < 60
        if solved:
            assert (points, error) == (solved[play], 0)
        elif play.card.value != best.card.value and not is_open(view):
            assert 0 < error < 3
        assert 0 <= chance <= value(best).chance <= 1


@pytest.mark.parametrize("rules", ONE_OF_EACH_GAME + HOUSE_RULES, ids=label)
def test_every_play_has_a_value_and_the_experts_has_the_best_chance(rules):
    for match in random_deal(rules, 6)[:-1:5]:
        check(view_of(match))


@pytest.mark.parametrize("totals", [(0, 400), (400, 0), (10**400, 3), (20, 20)])
def test_any_totals_can_be_played_from(totals):
    for match in random_deal(Rules.of(), 6)[3:-1:7]:
        check(replace(view_of(match), totals=totals))


def test_every_play_on_a_crowded_table_has_a_value():
    check(view_of(crowded()))


def test_passing_up_an_escoba_with_the_siete_de_velo_costs_points():
    view = view_of(dealt(["1c 10b 9e", "8c 3e 2b"], "7o 4e 5b 5c", "1c:4e+5b+5c"))
    best, value = finish(appraise(view))
    passed = value(Play.parse("3e"))
    assert value(best).points - passed.points > 3 * passed.error + 0.5


def test_the_totals_move_the_chance_and_not_the_points():
    view = view_of(random_deal(Rules.of(), 1)[4])
    play = view.legal_plays()[0]
    behind, level, ahead = (
        finish(appraise(replace(view, totals=totals[:: -1 if view.side else 1]))).value(play)
        for totals in [(8, 18), (0, 0), (18, 8)]
    )
    assert behind.chance < 0.15 < level.chance < 0.85 < ahead.chance
    assert behind.points == pytest.approx(ahead.points, abs=0.05)


@pytest.mark.parametrize("play", ["5o", "6e", "6e:7o"])
def test_an_illegal_play_has_no_value(play):
    appraisal = finish(appraise(view_of(dealt(["6e 10b 1c", "9c 10e 10c"], "7o 2c 4e 5b"))))
    with pytest.raises(IllegalPlayError):
        appraisal.value(Play.parse(play))
