"""Holds each sentence, notice, lamp, score and card on a screen against that device's log.

It asks the table and never the `Standing`, from which the screen was drawn.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from benchmarks.friends.screens import ENGLISH, Screen, inside, text_of
from escoba.app.core.elements import Node
from escoba.app.core.screen import Phase
from escoba.online.messages import Claim, Moved, Rematch, Sit, Turn
from escoba.online.motions import Motion

NAME = r"(?:Ana|Guest \d|Player \d)\+*"

Whereabouts = Callable[[str, str], bool]  # whether a key may be shown as "here", "away" or "left"
Facts = dict[str, object]  # by a message's key: whether it would be true of these people


class Reading:
    """`check` raises `AssertionError` at the first thing that is untrue, or is not known here."""

    def __init__(self, screen: Screen, may_show: Whereabouts) -> None:
        self._screen, self._client, self._may_show = screen, screen.client, may_show
        table = self._table = screen.client.table
        self._me, self._deal, self._log = table.me, table.deal, table.log
        self._seats = table.seating.seats if table.seating else ()
        self._turn = self._deal.board.turn if self._deal and self._deal.board else None

    def check(self) -> int:
        """Returns how many sentences it has read."""
        screen, known = self._screen, tuple(self._facts([]))
        sentences = [one for line in set(self._lines()) for one in _sentences(line, known)]
        for key, names in sentences:
            assert self._facts(list(map(self._owner_called, names)))[key], f"untrue: {key} {names}"
        for seat, chair in enumerate(c for ol in screen.all("chairs") for c in ol.children):
            self._check_seat(seat, chair)
        for node in screen.all("data-seat"):
            self._check_seat(int(node.attributes["data-seat"]), node)
        if screen.all("room"):
            self._check_cards()
        elif screen.all("company"):
            self._check_sheet()
        return len(sentences)

    def _lines(self) -> Iterator[str]:
        screen = self._screen
        yield from screen.notices
        yield from map(text_of, screen.all("lobby-status"))
        yield from (text_of(company.children[0]) for company in screen.all("company"))
        yield from (text_of(one) for one in inside(screen.all("requests")) if one.tag == "p")

    def _owner_called(self, name: str) -> str:
        seats = enumerate(self._seats)
        found = [one.owner for seat, one in seats if name == (one.name or f"Player {seat + 1}")]
        assert len(found) == 1, f"nobody at the table is called {name}"
        return found[0]

    def _facts(self, who: list[str]) -> Facts:
        facts = self._of_the_place(who) | self._of_the_deal(who) | self._of_people(who)
        facts |= self._of_changes(who)
        for motion in self._table.motions:
            if not motion.is_dropped:
                facts |= {k: facts.get(k) or v for k, v in self._of_motion(motion, who).items()}
        return facts

    def _of_the_place(self, who: list[str]) -> Facts:
        table, log, me, host = self._table, self._log, self._me, self._table.invitation.host
        is_seated = any(seat.owner == me for seat in self._seats)
        is_full = not any(seat.is_free for seat in self._seats)
        moved, first = log.latest(me, Moved), [seat.owner for seat in self._seats[:1]]
        taken = {self._seats[takeover.seat].owner for takeover in table.takeovers}
        return {
            "place.looking": not self._seats or not table.speaks,
            "place.left": log.has_left(me),
            "place.closed": log.has_left(host) and not table.line,
            "place.full": is_full and not is_seated,
            "place.invited": not is_full and not is_seated and who == first,
            "place.seated": is_seated and not is_full,
            "place.hosting": me == host and not is_full,
            "place.succeeded": not is_seated and any(c.body.owner == me for c in log.every(Claim)),
            "place.removed": not is_seated and log.latest(me, Sit),
            "place.moved": is_seated and moved and moved.id != table.move,
            "place.overtaken": set(who) == taken,
            "place.undone": table.is_undone,
        }

    def _of_the_deal(self, who: list[str]) -> Facts:
        table, client, deal, turn = self._table, self._client, self._deal, self._turn
        waited = set(table.waiting_for) if deal else {table.invitation.host}
        is_awaited, is_undealt = set(who) == waited - {self._me}, not (deal and deal.board)
        return {
            "connection.connecting": not client.is_current,
            "connection.unreachable": all(one.state == "unreachable" for one in client.relays),
            "sending": client.has_unsent,
            "sent": not client.has_unsent,
            "busy.shuffle": is_undealt,
            "waiting.shuffle": is_awaited and is_undealt,
            "waiting.play": is_awaited and turn is not None,
            "waiting.away": is_awaited and self._are(who[:1], "away"),
            "waiting.computer": is_awaited and turn is not None and self._seats[turn].level,
            "waiting.rematch": is_awaited and deal and deal.stage == "rematch",
            "wants_rematch": deal and all(deal.find(one, Rematch, deal.start.id) for one in who),
            "next_is_yours": self._is_my_turn,
            "claim.redeal": turn is not None,
        }

    def _of_people(self, who: list[str]) -> Facts:
        table, me = self._table, self._me
        own = [motion for motion in table.motions if motion.author == me]
        return {
            "all_here": self._are({seat.owner for seat in self._seats} - {me, ""}, "here"),
            "claim.here": self._are(who, "here"),
            "not_here": self._are(who, "away"),
            "is_away": self._are(who, "away"),
            "left": self._are(who, "left"),
            "watching": me not in table.people,
            "replaced": any(seat.former == me for seat in self._seats),
            "refused": any(motion.refused_by - {me} for motion in own),
            "live.asking": any(not motion.is_dropped for motion in own),
        }

    def _of_changes(self, who: list[str]) -> Facts:
        """Since the screen was last drawn."""
        earlier, now = self._screen.earlier_deal, self._table.current
        was = earlier.start if earlier else None
        before = {seat.person for seat in was.seating.seats} if was else set()
        is_anew = was and now and now.id != was.id
        return {
            "voided": set(who) <= {seat.former for seat in self._seats},
            "seated_again": set(who) <= {seat.person for seat in self._seats} - before,
            "redealt": is_anew and was and now and now.match_in_play == was.match_in_play,
        }

    def _of_motion(self, motion: Motion, who: list[str]) -> Facts:
        me, is_own = self._me, motion.author == self._me
        others = [person for person in self._table.people if person != motion.owner]
        voters = {person for person in others if not self._log.has_left(person)}
        if not motion.taker:  # a claimant does not wait for their own old browser
            voters -= {m.owner for m in self._table.motions if m.taker == me and not m.is_dropped}
        silent, is_named = voters - motion.agreed, who == [motion.owner]
        is_claim = bool(motion.taker) and not motion.is_return
        is_granted = motion.is_return or (is_claim and not silent)
        return {
            "claim.own": is_claim and is_own and is_named,
            "claim.other": is_claim and not is_own and is_named,
            "claim.yours": is_claim and motion.owner == me,
            "proposed": not motion.taker and who == [motion.author, motion.owner],
            "proposed.you": not motion.taker and is_own and is_named,
            "returning": is_granted and is_named,
            "returning.you": is_granted and is_own,
            "awaits": set(who) == silent - {me},
            "pending.lobby": is_claim and any(seat.is_free for seat in self._seats),
            "pending.alone": is_claim and not voters,
            "pending.grace": not motion.taker and silent <= {motion.author},
            "pending.next_deal": not silent,
            "computer.yours": not motion.taker and others[:1] == [me],
            "computer.theirs": not motion.taker and others[:1] == who,
        }

    def _are(self, people: Iterable[str], state: str) -> bool:
        return all(self._may_show(person, state) for person in people)

    @property
    def _is_my_turn(self) -> bool:
        is_dealt = self._deal is not None and self._deal.stage == "playing"
        return is_dealt and self._turn is not None and self._seats[self._turn].person == self._me

    def _check_seat(self, seat: int, node: Node | str) -> None:
        occupant = self._seats[seat]
        if occupant.person:
            assert occupant.name in text_of(node), f"seat {seat} has another name"
        for lamp in (one.attributes.get("data-attendance") for one in inside(node)):
            assert not lamp or self._may_show(occupant.person, lamp), f"seat {seat} is not {lamp}"

    def _check_cards(self) -> None:
        screen, deal = self._screen, self._deal
        assert deal is not None, "a table before the start"
        board, match = deal.board, deal.start.match_in_play
        hand = deal.views[-1].hand if deal.views else ()
        for zone, cards in (("table", board.table if board else ()), ("hand", hand)):
            within = inside(n for n in screen.all("data-zone") if n.attributes["data-zone"] == zone)
            shown = {one.attributes.get("data-card", "") for one in within} - {""}
            is_declared = zone == "hand" and not deal.views and board and board.face_up(0)
            assert is_declared or shown == set(map(str, cards)), f"other cards in the {zone}"
        for node in screen.all("data-seat"):
            [total] = (one for one in inside(node) if one.attributes.get("class") == "total")
            points = match.totals[int(node.attributes["data-side"])] if match else 0
            assert text_of(total.children[0]) == str(points), "another score"
        says_so = any(text_of(line).endswith("Your turn.") for line in screen.all("status"))
        is_due = self._is_my_turn and self._client.may_play
        is_due = is_due and not deal.find(self._me, Turn, deal.head)
        assert (screen.phase is Phase.YOUR_TURN) == is_due, "whose turn it is"
        assert self._is_my_turn or not says_so, "told that it is their turn"

    def _check_sheet(self) -> None:
        playing, start = self._screen.page.playing, self._table.current
        assert playing is not None
        assert start is not None
        assert start.match is not None, "a score sheet with no finished deal"
        assert playing.table.view.totals == start.match.totals, "another score on the sheet"
        told = " ".join(map(text_of, self._screen.all("result")))
        assert bool(re.search(r"\bwins?\b", told)) == start.needs_rematch, f"the result: {told}"


def _sentences(line: str, keys: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """The key of each, and the names in it."""
    while line:
        matches = {key: found for key in keys if (found := _pattern(key).match(line))}
        assert matches, f"a sentence that nothing in the log gives cause for: {line}"
        key = max(matches, key=lambda key: matches[key].end())
        yield key, re.findall(NAME, matches[key][0])
        line = line[matches[key].end() :]


@cache
def _pattern(key: str) -> re.Pattern[str]:
    entry = ENGLISH[f"friends.{key}"]
    texts = "|".join(map(re.escape, [entry] if isinstance(entry, str) else entry.values()))
    filled = re.sub(r"\\{\w+\\}", lambda _: rf"(?:\d+|{NAME}(?: and {NAME})*)", texts)
    return re.compile(f"(?:{filled})(?: |$)")
