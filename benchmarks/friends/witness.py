"""Knows what people really did, and holds every device's table and screen against that."""

from collections import Counter
from functools import partial
from math import inf

from benchmarks.friends.network import Network
from benchmarks.friends.reading import Reading
from benchmarks.friends.screens import Screen
from benchmarks.friends.simulation import Tab
from escoba.online.checkpoint import Checkpoint
from escoba.online.client import Client
from escoba.online.messages import Sit
from escoba.online.seating import Seating
from escoba.online.standing import VISITING, Standing

STALE_SECONDS = 110  # the longest that a closed page may be shown as here
ARRIVAL_SECONDS = 5  # for somebody's coming to reach the others


class Person:
    def __init__(self, name: str, tab: Tab) -> None:
        self.name, self.tab, self.tabs = name, tab, [tab]
        self.keys = {tab.table.me}

    def move_to(self, tab: Tab) -> None:
        self.tab = tab
        self.tabs.append(tab)
        self.keys.add(tab.table.me)

    def seat_in(self, seating: Seating) -> int | None:
        return next((s for s, one in enumerate(seating.seats) if one.owner in self.keys), None)

    @property
    def has_sat_elsewhere(self) -> bool:
        """In a browser whose request may still be on its way."""
        return any(t.table.log.latest(t.table.me, Sit) for t in self.tabs if t is not self.tab)


class Witness:
    """`check` raises `AssertionError` at the first promise that is broken."""

    def __init__(self, network: Network, people: list[Person]) -> None:
        self._network, self._people = network, people
        self._deals: dict[
            tuple[int, int], Checkpoint
        ] = {}  # the first to have each, by match and place
        self.disowned: set[str] = set()  # the keys that a person has chosen to disown
        self._opened: dict[Client, float] = {}
        self.screens: dict[Tab, Screen] = {}
        self._settled: dict[Tab, Checkpoint] = {}
        self._known: set[str] = set()  # ids of checkpoints
        self._here_since: dict[str, float] = {}  # by key
        self._last_here: dict[str, float] = {}
        self.counts = Counter[str]()

    def note_who_is_here(self) -> None:
        now, here = self._network.now, {t.table.me for t in self._open_tabs() if t.table.speaks}
        self._last_here |= dict.fromkeys(here | self._here_since.keys(), now)
        self._here_since = {key: self._here_since.get(key, now) for key in here}

    def check(self) -> None:
        self.note_who_is_here()
        for tab in self._open_tabs():
            tab.on_show = self._check_checkpoint  # so that a change is judged at its moment
            self._check_checkpoint(tab)
            self._check_standing(tab, self.screen_of(tab).page.stands.standing)
            self.counts["screens checked"] += 1

    def screen_of(self, tab: Tab) -> Screen:
        """As it is now. Whenever that differs from the last time, it is read."""
        if tab not in self.screens or self.screens[tab].client is not tab.client:
            self.screens[tab], self._opened[tab.client] = Screen(tab), self._network.now
        screen = self.screens[tab]
        if screen.draw():
            self.note_who_is_here()  # a seat moves to a browser some time after the press
            self.counts["sentences read"] += Reading(screen, partial(self._may_show, tab)).check()
        return screen

    def disagreement(self) -> str:
        """Nothing, if all who are shown the table see one and the same, and each other."""
        standings = {tab: tab.standing for tab in self._open_tabs()}
        shown = {t: s for t, s in standings.items() if s.role in ("player", "replaced", *VISITING)}
        players = [t for t, s in shown.items() if s.role == "player" and t.client.presence.is_known]
        if len({standing.seating for standing in shown.values()}) > 1:
            return "two seatings"
        seen = {shown[tab].attendance[shown[one].seat or 0] for tab in players for one in players}
        return "shown as away" if seen - {"here"} else ""

    def check_watcher(self, tab: Tab) -> None:
        """It knows no hand, and every play that it shows is one that a player has made."""
        deal = tab.table.deal
        if deal and deal.board:
            assert not deal.views, "a watcher has a hand"
            followed = (
                d for p in self._people for t in p.tabs if t is not tab for d in t.table.line
            )
            boards = [
                d.board for d in followed if d.start.id == deal.start.id and d.views and d.board
            ]
            for board in boards:
                pairs = zip(board.plays, deal.board.plays, strict=False)
                assert all(one == other for one, other in pairs), "a watcher sees other plays"

    def _open_tabs(self) -> list[Tab]:
        return [tab for person in self._people for tab in person.tabs if tab.is_open]

    def _check_checkpoint(self, tab: Tab) -> None:
        settled, before = tab.table.checkpoint, self._settled.get(tab)
        if settled is None or settled is before:
            return
        self._settled[tab] = settled
        assert before is None or settled.continues(before), "a finished deal has gone"
        for index, deal in enumerate(settled.match.deals if settled.match else ()):
            first = self._deals.setdefault((settled.match_number, index), settled)
            if self._is_disowned(first):
                self._deals[settled.match_number, index] = settled
            elif first.match and not self._is_disowned(settled):
                assert deal == first.match.deals[index], "a finished deal differs"
        if before and settled.id not in self._known:
            self._check_seats(tab, before.seating, settled.seating)
        if settled.id not in self._known and before and settled.takeovers != before.takeovers:
            self.counts["takeovers"] += 1
        self._known.add(settled.id)

    def _is_disowned(self, checkpoint: Checkpoint) -> bool:
        return any(takeover.claimant in self.disowned for takeover in checkpoint.takeovers)

    def _may_show(self, tab: Tab, key: str, state: str) -> bool:
        now = self._network.now
        if state == "left" or tab.table.log.has_left(key):
            return state == "left" and tab.table.log.has_left(key)
        if state == "here":
            return now - self._last_here.get(key, -inf) < STALE_SECONDS
        # A sign can be lost with a socket. The next makes up for it.
        since = max(self._here_since.get(key, inf), self._opened[tab.client])
        return now - since < STALE_SECONDS

    def _check_seats(self, tab: Tab, before: Seating, after: Seating) -> None:
        for was, now in zip(before.seats, after.seats, strict=True):
            if was.person == now.person:
                continue
            self.counts["seats handed over" if now.person else "stand-ins"] += 1
            [owner] = (person for person in self._people if was.owner in person.keys)
            assert now.owner in owner.keys, "a seat went to somebody else"
            stay = self._network.now - self._here_since.get(was.person, inf)
            is_fair = now.person or stay < ARRIVAL_SECONDS or tab.table.log.has_left(was.person)
            assert is_fair, f"{owner.name} lost a seat after {stay:.0f} s at the table"

    def _check_standing(self, tab: Tab, standing: Standing) -> None:
        table, seating, now = tab.table, standing.seating, self._network.now
        assert standing.cheat is None, "an honest player is named"
        if seating is None:
            return
        for person in self._people:
            assert sum(one.owner in person.keys for one in seating.seats) <= 1, "seated twice"
        if standing.is_to_play:
            assert (standing.role, standing.turn) == ("player", standing.seat), "not their turn"
            assert not standing.waiting_for, "waiting on their own turn"
        if standing.role == "replaced":
            assert seating.seats[standing.seat or 0].level, "no stand-in"
        for seat, occupant in enumerate(seating.seats):
            if key := occupant.person:
                shown = standing.attendance[seat]
                assert (shown == "left") == table.log.has_left(key), "left, or not"
                assert shown != "here" or self._may_show(tab, key, shown), "here, long after going"
                stay = now - self._here_since.get(key, inf)
                is_offered = seat in standing.replaceable and shown != "left"
                assert not is_offered or stay < 3 * ARRIVAL_SECONDS, (
                    f"offered after {stay:.0f} s here"
                )
