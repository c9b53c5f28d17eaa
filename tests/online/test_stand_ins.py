"""The others go on without somebody only when that is fair, and it can be undone."""

import json

import pytest

from benchmarks.friends.simulation import Party
from escoba.engine.rules import Rules
from escoba.online import actions, presence
from escoba.online.checkpoint import Checkpoint
from escoba.online.messages import Answer, Replace, Summary
from escoba.online.seating import Occupant, Seating
from tests.online.parties import (
    answer,
    go_on_without,
    hand,
    is_turn_of,
    paused,
    plays_made,
    propose,
    resume,
)


def test_somebody_whose_seat_a_computer_plays_can_go_on_if_the_others_never_return():
    party = paused()
    ana, bruno = party.tabs
    bruno.close()
    go_on_without(party, 1, [ana])
    party.network.run(5)
    ana.close()
    bruno.reload()
    party.network.run(5)
    bruno.client.act(lambda table: actions.claim(table, 1))
    propose(party, bruno, 0)
    resume(party, 1)
    ana.reload()
    party.network.run(5)
    assert (bruno.seat, ana.standing.role) == (1, "replaced")


def test_only_the_one_who_left_is_offered_and_whoever_is_on_turn_is_asked():
    party = paused(3)
    [on_turn] = filter(is_turn_of, party.tabs)
    first, leaver = (tab for tab in party.tabs if tab is not on_turn)
    seat = leaver.seat
    leaver.client.act(actions.leave)
    party.network.run(600)
    assert first.standing.replaceable == first.standing.left == (seat,)
    leaver.close()
    go_on_without(party, seat, [first, on_turn])
    assert first.table.people == on_turn.table.people
    assert set(first.table.people) == {first.table.me, on_turn.table.me}


def test_nobody_is_offered_until_they_have_been_away_for_minutes():
    party = paused()
    party.network.run(1000)
    assert party.host.standing.replaceable == ()
    party.tabs[1].say_goodbye()
    party.network.run(presence.AWAY_SECONDS - 1)
    assert party.host.standing.replaceable == ()
    party.host.reload()
    party.network.run(presence.SEEN_STEP + 2)
    assert party.host.standing.replaceable == (1,)


@pytest.mark.parametrize("stop", ["withdrawn", "refused", "back"])
def test_a_proposal_is_dropped(stop):
    party = paused(2 if stop != "refused" else 3)
    ana, gone, *others = party.tabs
    cards = hand(ana)
    gone.close()
    propose(party, ana, 1)
    match stop:
        case "withdrawn":
            ana.client.act(actions.withdraw)
        case "refused":
            answer(others[0], agrees=False)
        case "back":
            gone.reload()
    party.network.run(100)
    assert (ana.standing.requests, hand(ana)) == ((), cards)
    assert ana.standing.was_refused == (stop == "refused")


def test_somebody_who_is_here_but_seems_away_keeps_the_seat():
    party = paused()
    party.host.client.act(lambda table: actions.propose_stand_in(table, 1))
    party.host.client.presence._heard.clear()
    party.network.run(100)
    assert party.tabs[1].standing.role == "player"


def test_two_who_are_both_away_do_not_block_each_other():
    party = paused(3)
    for tab in party.tabs[1:]:
        tab.close()
    for seat in (1, 2):
        propose(party, party.host, seat)
    resume(party, 1)
    assert party.host.table.people == (party.host.table.me,)


def test_whoever_comes_back_has_the_seat_from_the_next_deal():
    party = paused()
    gone, staying = party.tabs
    gone.close()
    go_on_without(party, 0, [staying])
    before = resume(party, 1)
    staying.plays = False
    party.network.run(10)
    gone.reload()
    party.network.run(5)
    assert (gone.standing.role, gone.table.match) == ("replaced", before)
    cards = hand(staying)
    gone.client.act(lambda table: actions.claim(table, 0))
    party.network.run(60)
    assert (gone.seat, hand(staying)) == (None, cards)
    assert resume(party, 3).deals[0] == before.deals[0]
    assert gone.seat == 0


def test_a_loser_cannot_take_back_a_match_by_a_motion_and_a_summary():
    party = Party(Rules.of(target=5))
    cheat, honest = party.tabs
    early = party.network.run(600, lambda: cheat.table.checkpoint) and cheat.table.checkpoint
    [match] = set(party.play(20))
    cheat.close()
    forged = early.after_change({1: ""}).to_data() | {"number": 99}
    motion = cheat.table.signer.write(Replace(honest.table.me, 0, 0))
    for message in (
        motion,
        cheat.table.signer.write(Answer(agrees=True, key=""), 0, motion.id),
        cheat.table.signer.write(Summary(99, json.dumps(forged).encode()), 0, "0"),
    ):
        honest.table.log.receive(message.signed)
    for _ in range(2):
        honest.wake()
        party.network.run(60)
        assert honest.table.match == match
        honest.reload()


def test_a_last_play_that_was_on_its_way_finishes_the_deal_after_all():
    party = Party(Rules.of(target=31))
    party.network.run(600, lambda: all(plays_made(tab) == 35 for tab in party.tabs))
    late, other = sorted(party.tabs, key=is_turn_of, reverse=True)
    late.plays = other.plays = False
    late.out_of_reach = set(party.network.relays)
    late.client.reconnect()
    party.network.run(10)
    late.play()
    propose(party, other, late.seat)
    party.network.run(60)
    assert (len(other.table.people), late.table.match) == (1, None)
    late.out_of_reach = set()
    party.network.run(60)
    assert len(other.table.match.deals) == 1
    assert (other.table.match, other.table.people) == (late.table.match, late.table.people)
    assert late.standing.role == "player"


def test_two_changes_at_once_are_followed_in_the_order_in_which_they_were_settled():
    people = tuple(Occupant(key) for key in ("aa", "bb", "cc"))
    start = Checkpoint(1, "id", Seating(Rules.of(seats=3), people)).after_change({0: ""})
    returned, replaced = start.after_change({0: "aa"}), start.after_change({2: ""})
    settled = replaced.after_change({0: "aa"})
    assert (settled.may_follow(replaced), settled.may_follow(returned)) == (True, False)
    assert not settled.may_follow(start.after_change({2: "dd"}))
    assert not returned.after_change({2: ""}).may_follow(start.after_change({0: "aa", 2: ""}))
