from dataclasses import replace

import pytest

from escoba import Rules
from escoba.ai import appraise, choose, solve_last_hand
from escoba.ai.search import expert
from escoba.ai.thinking import finish
from escoba.engine.cards import MATTA
from tests.ai.positions import TWO_SEATS, label, random_deal, view_of


def brute_force(match, side, worth):
    """Minimax on the engine itself, with every card in sight."""
    if match.turn is None:
        return worth(match.points[0][side], match.points[0][1 - side])
    values = [brute_force(match.play(play)[0], side, worth) for play in match.legal_plays()]
    return max(values) if match.turn == side else min(values)


def outcomes(match, worth=lambda own, other: own - other):
    plays = match.legal_plays()
    return {play: brute_force(match.play(play)[0], match.turn, worth) for play in plays}


@pytest.mark.parametrize(
    "rules", [*TWO_SEATS, Rules.of(missed="claimed"), Rules.of("scopa", suits="any")], ids=label
)
def test_the_last_hand_equals_brute_force(rules):
    for seed in range(3):
        for match in random_deal(rules, seed)[30 + (rules.sum == 31 or rules.game.claims) * 2 : 36]:
            view, margins = view_of(match), outcomes(match)
            assert solve_last_hand(view) == margins
            value = finish(appraise(view)).value
            assert {play: value(play)[:2] for play in margins} == {
                play: (margin, 0) for play, margin in margins.items()
            }
            if rules.target > 15 and not rules.game.claims:
                assert margins[choose(view, "expert")] == max(margins.values())


def test_a_declaration_still_to_come_is_foreseen():
    deals = (random_deal(Rules.of("cirulla"), seed) for seed in range(500))
    match = next(
        deal[30]
        for deal in deals
        if MATTA in deal[31].board.face_up(deal[31].turn) and deal[31].board.matta != MATTA.value
    )
    assert solve_last_hand(view_of(match)) == outcomes(match)


def test_the_match_counts_for_more_than_the_margin():
    """Whatever the totals, no play does better for the match, even where one gains more points."""
    sacrifices = 0
    for seed in (*range(12), 863, 1041):  # a sacrifice is rare; the last two offer one
        match = random_deal(Rules.of(), seed)[31]
        margins = outcomes(match)
        for totals in [(own, other) for own in range(15, 21) for other in (13, 17)]:

            def result(own, other, totals=totals):
                winner = match.rules.winner([totals[0] + own, totals[1] + other])  # noqa: B023
                return {0: 1, 1: -1, None: 0}[winner]

            results = outcomes(match, result)
            view = replace(view_of(match), totals=totals[:: -1 if match.turn else 1])
            play = choose(view, "expert")
            assert results[play] == max(results.values())
            sacrifices += margins[play] < max(margins.values())
    assert sacrifices


def test_a_last_hand_too_large_to_solve_is_left_to_the_network(monkeypatch):
    monkeypatch.setattr(expert, "ENDING_SLICES", 0)
    view = view_of(random_deal(Rules.of(), 0)[30])
    appraisal = finish(appraise(view))
    assert appraisal.best in view.legal_plays()
    assert any(appraisal.value(play).error for play in view.legal_plays())


@pytest.mark.parametrize(("seats", "plays"), [(2, 29), (3, 33)])
def test_a_hand_with_secrets_is_refused(seats, plays):
    with pytest.raises(ValueError, match="last hand of two seats"):
        solve_last_hand(view_of(random_deal(Rules.of(seats=seats), 0)[plays]))
