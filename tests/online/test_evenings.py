"""Simulated people who come and go. The benchmark runs a thousand such evenings."""

import pytest

from benchmarks.friends.people import Evening
from escoba.app.friends import wording
from escoba.engine.messages import message


@pytest.mark.parametrize("seed", [6, 12, 908])
def test_people_who_come_and_go_keep_their_seats_and_finish_the_match(seed):
    assert Evening(seed).run()["sentences read"] > 30


def test_the_simulation_notices_a_screen_that_names_the_wrong_person(monkeypatch):
    names = wording.names
    monkeypatch.setattr(wording, "names", lambda standing, seats: names(standing, [1]))
    with pytest.raises(AssertionError, match=r"untrue|another name"):
        Evening(0).run()


@pytest.mark.parametrize("notice", ["voided", "seated_again", "redealt"])
def test_the_simulation_notices_a_notice_with_no_cause(monkeypatch, notice):
    def always(was, now):
        return [message(f"friends.{notice}", name=wording.owner(now, 0))] if was.has_begun else []

    monkeypatch.setattr(wording, "changes", always)
    with pytest.raises(AssertionError, match=f"untrue: {notice}"):
        Evening(6).run()
