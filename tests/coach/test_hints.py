import pytest

from escoba import Play
from escoba.ai import Appraisal, Value, choose
from escoba.ai.thinking import finish
from escoba.coach.grades import grade
from escoba.coach.hints import hint
from escoba.coach.reasons import reasons
from escoba.engine.messages import message
from tests.coach.helpers import (
    TABLES,
    assert_worded,
    dealt,
    random_deal,
    record,
    table_name,
)


def hinted(match):
    return finish(hint(match.view(match.turn)))


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_a_hint_is_the_experts_play_and_is_never_marked_down(rules):
    for match in random_deal(rules, 1)[9:-1:22]:
        view, advice = match.view(match.turn), hinted(match)
        assert advice.play == choose(view, "expert")
        assert len(advice.reasons) in (1, 2)
        for reason in advice.reasons:
            assert_worded(reason)
        graded = finish(grade(view, advice.play))
        assert (graded.best, graded.reasons) == (advice.play, advice.reasons)
        assert (graded.loss, graded.label, graded.fault) == (0, None, None)


def test_the_worked_example_takes_the_velo_safely():
    advice = hinted(record("worked-example"))
    assert advice.play == Play.parse("1c:7o+2c+5b")
    assert sorted(advice.reasons) == [message("reason.safe", total=4), message("reason.velo")]


def test_a_discard_is_explained_by_what_it_leaves():
    advice = hinted(dealt("3o 1b 9c, 2b 10e 4c", "8e 2c 4b 6c", "3o:2c+4b+6c"))
    assert advice.play == Play.parse("10e")
    assert advice.reasons[0] == message("reason.safe", total=18)


def test_a_lone_play_needs_no_other_reason():
    assert hinted(
        dealt("9e 9c 7o, 9b 9o 8b", "10o 10c 10e 10b", "9e", "9b", "9c", "9o")
    ).reasons == (message("reason.forced"),)


@pytest.mark.parametrize(
    ("rival", "key"),
    [
        (Value(2.0, 0.1, 0.4), "reason.match"),
        (Value(0.95, 0.1, 0.5), "reason.close"),
        (Value(0.5, 0.1, 0.5), "reason.average"),
    ],
)
def test_plays_that_look_alike_are_told_apart_by_their_values(rival, key):
    view = dealt("1e 1c 1b, 2e 2c 2b", "10o 10c 10e 10b").view(0)
    best, other, _ = view.legal_plays()
    appraisal = Appraisal(best, {best: Value(1.0, 0.0, 0.6), other: rival}.__getitem__)
    assert message(key) in finish(reasons(view, appraisal, [other]))


def test_a_crowded_table_is_weighed_with_pauses():
    match = record("crowded-table")
    assert sum(1 for _ in hint(match.view(match.turn))) >= len(match.legal_plays()) > 300


def test_every_line_of_every_score_sheet_can_be_named_as_an_ending():
    for name in {each.name for rules in TABLES for each in rules.game.categories}:
        if name != "declarations":  # no play of the last hand changes them
            assert_worded(message(f"reason.ending_{name}"))
