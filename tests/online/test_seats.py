"""A seat follows its person."""

import json

import pytest

from benchmarks.friends.network import Faults
from benchmarks.friends.simulation import Party, Tab
from escoba.engine.rules import Rules
from escoba.online import actions, handover, organising, saving
from escoba.online.errors import TableError
from tests.online.parties import (
    answer,
    claiming,
    go_on_without,
    hand,
    is_turn_of,
    paused,
    plays_made,
    propose,
    resume,
)


def test_a_seat_goes_to_another_browser_with_the_score_once_the_others_agree():
    party = paused(3, deals=1)
    ana, bruno, carla = party.tabs
    before = ana.table.match
    bruno.close()
    new = claiming(party, 1)
    answer(ana)
    party.network.run(5)
    assert (new.standing.role, new.standing.requests[0].waiting_for) == ("visitor", (2,))
    answer(carla)
    party.network.run(5)
    assert (new.standing.role, new.seat, new.table.match) == ("player", 1, before)
    assert (new.standing.seating.seats[1].name, plays_made(new)) == ("Guest 1", 0)
    bruno.reload()
    party.network.run(5)
    assert bruno.standing.role == "succeeded"


def test_a_deal_that_can_end_without_the_old_browser_is_not_dealt_again():
    party = Party(Rules.of(target=31))
    party.network.run(600, lambda: all(plays_made(tab) == 34 for tab in party.tabs))
    other, gone = sorted(party.tabs, key=is_turn_of)
    other.plays, seat = False, gone.seat
    party.network.run(5)
    gone.close()
    plays, new = other.table.deal.board.plays, claiming(party, seat)
    answer(other)
    party.network.run(5)
    assert plays_made(other) == 35
    assert resume(party, 2).deals[0].board.plays[:35] == plays
    assert new.seat == seat


def test_a_claim_that_is_refused_changes_nothing_and_its_author_is_told():
    party = paused()
    cards, stranger = hand(party.tabs[1]), claiming(party, 1)
    answer(party.host, agrees=False)
    party.network.run(5)
    assert (stranger.standing.was_refused, stranger.standing.requests) == (True, ())
    assert hand(party.tabs[1]) == cards


def test_the_old_browser_if_it_is_open_hands_over_the_cards_too():
    party = paused()
    old, new = party.tabs[1], claiming(party, 1)
    cards = hand(old)
    answer(old)
    party.network.run(5)
    assert (hand(new), old.standing.role, party.host.standing.requests) == (cards, "moved", ())
    said = b"".join(message.signed.data for message in party.host.table.log)
    assert old.table.key.hex().encode() not in said


def test_a_private_link_keeps_the_hand_and_only_one_browser_plays_it():
    party = paused(deals=1)
    [old] = filter(is_turn_of, party.tabs)
    old.client.act(actions.share_seat)
    table = handover.open_seat(party.primitives, f"{handover.seat_code(old.table)}).")
    new = Tab(party.network, table, {})
    new.plays = False
    party.network.run(5)
    assert (hand(new), new.table.match) == (hand(old), old.table.match)
    assert (new.standing.is_to_play, old.standing.is_to_play) == (True, False)
    old.client.act(actions.play_here)
    party.network.run(5)
    assert (new.standing.role, old.standing.is_to_play) == ("moved", True)
    old.out_of_reach = set(party.network.relays)
    old.reload()
    party.network.run(20)
    assert not old.standing.is_to_play  # the other browser may have taken the seat, and played


@pytest.mark.parametrize("seed", range(3))
def test_a_seat_that_has_just_come_is_not_offered_a_turn_that_it_played_in_the_old_browser(seed):
    party = paused(deals=1, plays=9, seed=seed)
    [old] = (tab for tab in party.tabs if not is_turn_of(tab))
    old.close()
    party.network.faults = Faults(delay=0.3)
    new = Tab(
        party.network, handover.open_seat(party.primitives, handover.seat_code(old.table)), {}
    )
    new.plays, offered = False, []
    new.on_show = lambda tab: offered.append(tab.standing.is_to_play and is_reading(tab))
    party.network.run(5)
    assert plays_made(new) == plays_made(old)
    assert not any(offered)


def is_reading(tab):
    return any(relay.is_asking for relay in tab.client.relays)


@pytest.mark.parametrize("damage", [lambda c: c[1:], lambda c: f"0{c[:-9]}", lambda c: c[:40]])
def test_a_private_link_that_is_not_whole_is_refused(damage):
    party = Party(Rules.of(), guests=0)
    with pytest.raises(TableError):
        handover.open_seat(party.primitives, damage(handover.seat_code(party.host.table)))


def test_a_host_who_changes_browser_in_the_lobby_keeps_the_seat():
    party = Party(Rules.of(), guests=0)
    party.network.run(5)
    party.host.close()
    new = claiming(party, 0)
    party.sit(guest := party.visit(), "Bruno", 1)
    party.network.run(5)
    answer(guest)
    resume(party, 1)
    assert (new.seat, new.standing.seating.seats[0].name) == (0, "Ana")


def test_visitors_alone_cannot_take_a_table_from_its_players():
    party = paused()
    players, thieves = party.tabs[:], [claiming(party, seat) for seat in (0, 1)]
    for thief in thieves:
        for motion in thief.table.motions:
            thief.client.act(lambda t, id=motion.id: actions.answer(t, id, agrees=True))
    party.network.run(60)
    assert [(tab.seat, plays_made(tab)) for tab in players] == [(0, 2), (1, 2)]
    players[0].client.act(lambda table: actions.answer_takeovers(table, vouches=False))
    party.network.run(5)
    assert [tab.standing.role for tab in party.tabs] == ["player"] * 2 + ["undone"] * 2


def taken_over(plays=2):
    """Ana and Bruno have gone. Bruno goes on alone in a new browser, and finishes a deal."""
    party = paused(plays=plays)
    for tab in party.tabs:
        tab.close()
    new = claiming(party, 1)
    propose(party, new, 0)
    resume(party, 1)
    new.plays = False
    party.network.run(5)
    return party, new


@pytest.mark.parametrize("plays", [2, 34])
def test_a_player_who_comes_back_after_a_takeover_is_asked_and_can_follow_it(plays):
    party, new = taken_over(plays)
    ana, old, _ = party.tabs
    for tab in (ana, old):
        tab.reload()
    party.network.run(300)
    assert {(tab.standing.role, tab.standing.taken_over) for tab in (ana, old)} == {
        ("overtaken", (1,))
    }
    ana.client.act(lambda table: actions.answer_takeovers(table, vouches=True))
    party.network.run(5)
    assert [tab.standing.role for tab in party.tabs] == ["replaced", "succeeded", "player"]
    assert ana.table.match == old.table.match == new.table.match


def test_a_takeover_that_is_disowned_is_undone_for_everybody_even_if_a_yes_crosses_the_no():
    party, new = taken_over()
    ana, old, _ = party.tabs
    watcher, cards = party.visit(), hand(ana)
    for tab in (ana, old):
        tab.plays = False
        tab.reload()
    party.network.run(5)
    for tab in (ana, old):
        tab.client.act(lambda table, yes=tab is old: actions.answer_takeovers(table, vouches=yes))
    party.network.run(5)
    late = party.visit()
    party.network.run(5)
    assert [tab.standing.role for tab in (ana, new, watcher)] == ["player", "undone", "undone"]
    assert (hand(ana), ana.standing.requests, is_turn_of(new)) == (cards, (), False)
    assert late.standing.seating == ana.standing.seating


def test_a_visitor_finds_the_table_though_those_who_changed_its_seats_have_left():
    party = paused()
    for tab in party.tabs:
        tab.close()
    both = ana, bruno = [claiming(party, seat) for seat in (0, 1)]
    party.network.run(300)
    for tab in both:
        answer(tab)
    party.network.run(10)
    ana.client.act(actions.leave)
    party.network.run(5)
    late = party.visit()
    party.network.run(5)
    assert late.table.people == bruno.table.people == (ana.table.me, bruno.table.me)


def test_a_proposal_by_a_visitor_who_has_gone_keeps_nobody_else_from_going_on():
    party = paused()
    for tab in party.tabs:
        tab.close()
    propose(party, lost := claiming(party, 1), 0)
    lost.close()
    propose(party, new := claiming(party, 1), 0)
    resume(party, 1)
    assert new.seat == 1


def test_a_late_comer_watches_the_open_cards_though_the_host_has_left():
    party = paused(3, deals=1)
    party.host.client.act(actions.leave)
    party.network.run(5)
    party.host.close()
    go_on_without(party, 0, party.tabs[1:])
    watcher = party.visit()
    party.network.run(20)
    player = party.tabs[1].table
    assert (watcher.standing.role, watcher.table.match) == ("visitor", player.match)
    assert (watcher.table.deal.board, watcher.table.deal.views) == (player.deal.board, [])


def test_a_name_can_change_during_the_match():
    party = paused()
    party.tabs[1].client.act(lambda table: actions.rename(table, " Abuela\n"))
    party.network.run(1)
    assert [one.name for one in party.host.standing.seating.seats] == ["Ana", "Abuela"]


def test_an_organiser_with_no_seat_learns_the_result_afterwards():
    party = Party(Rules.of(), guests=0)
    rules, relays = Rules.of(target=5), tuple(party.network.relays)
    table = organising.open_for(party.primitives, rules, ["Ana", "Bruno"], relays)
    party.host, party.tabs = Tab(party.network, table, {}), []
    party.network.run(5)
    party.host.close()
    for seat in (1, 0):
        party.sit(party.visit(), "", seat)
    [match] = set(party.play(20))
    party.network.run(5)
    party.host.reload()
    party.network.run(5)
    outcome = organising.outcome(party.host.table)
    assert outcome == (("Ana", "Bruno"), (True, True), match.totals, match.winner, True)
    assert len(json.dumps(saving.to_data(party.host.table))) < 8_000
