"""People who change browser, go away, leave, come back and watch, as each screen tells it."""

from escoba.app.core.actions import Press
from escoba.storage import statistics
from escoba.storage.players import FRIEND
from tests.app.friends.house import house, play, play_until
from tests.app.tabs import find, in_a_loop


@in_a_loop
async def test_a_seat_is_claimed_from_another_browser_with_its_score():
    async with house() as place:
        ana, old = tabs = await place.table()
        await play_until(tabs, "deal-over")
        totals = ana.table.view.totals
        ana.press("next")
        await ana.until(lambda: ana.hand)
        old.close()
        new = place.open(link=place.link)
        await new.sees("Is one of them yours")
        assert (new.phase, new.offers("claim")) == ("lobby", ["0", "1"])
        new.press("claim", 1)
        await new.sees("Waiting for Ana to agree")
        await ana.sees("says that they are Bruno")
        ana.press("agree")
        await new.until(lambda: new.table and new.hand)
        assert (new.table.view.totals, new.table.view.deal_number) == (totals, 2)
        assert all("dealt again" in tab.notices for tab in (ana, new))
        old = place.open(old.storage)
        await old.sees("You are not seated now")
        old.press("resume")
        await old.sees("Your seat has gone to another browser")
        assert (old.table, old.network.turns) == (None, 0)


@in_a_loop
async def test_the_table_stays_on_screen_while_a_first_deal_is_dealt_again():
    async with house() as place:
        ana, old = await place.table()
        old.close()
        new, drawn = place.open(link=place.link), len(ana.display.screens)
        await new.tap_on("claim", 1)
        await ana.tap_on("agree")
        await new.until(lambda: new.table and new.hand and ana.table)
        pages = [screen.page.content for screen in ana.display.screens[drawn:]]
        assert all(find(".room", page) for page in pages)
        assert [page for page in pages if not find("[data-card]", page)]


@in_a_loop
async def test_both_halves_are_told_of_a_takeover_and_undoing_it_loses_no_saved_deal():
    async with house() as place:
        ana, old = await place.table()
        ana.close()
        old.close()
        new = place.open(link=place.link)
        await new.tap_on("claim", 1)
        await new.tap_on("replace")
        await new.tap_on("confirm")
        await play_until([new], "deal-over")
        apart = new.match.deals
        ana = place.open(ana.storage, place.link)
        await ana.sees("Was it really Bruno?")
        ana.press("disown")
        await ana.tap_on("confirm")
        await new.sees("The table is as they left it")
        new.press("visit-afresh")
        await new.tap_on("claim", 1)
        await ana.tap_on("agree")
        await play_until([ana, new], "deal-over")
        kept = {new.saves.load(label.id).match.deals for label in new.saves.labels()}
        assert kept == {apart, ana.match.deals}


@in_a_loop
async def test_a_private_link_and_a_backup_each_carry_the_seat_with_its_hand():
    async with house() as place:
        mover, other = await place.pair()
        hand = mover.hand
        mover.press("seat-link")
        link = mover.find("input[readonly]")[0]["value"]
        key = link.partition("#seat=")[2][:64]
        assert not mover.find("[data-invitation]")
        second = place.open(link=link)
        await second.reach("your-turn")
        assert second.hand == hand
        assert key not in f"{second.screen.trail} {mover.screen.trail} {place.link}"
        mover.press("close")
        await mover.sees("on another device")

        second.press("export-all")
        third = place.open()
        third.device.file = next(iter(second.device.files.values())).encode()
        third.press("take-in")
        await third.until(lambda: "1 table with friends" in third.notices)
        await third.tap_on("resume")
        await third.reach("your-turn")
        await second.sees("on another device")
        play(third)
        await other.reach("your-turn")


@in_a_loop
async def test_when_one_of_three_leaves_only_that_one_is_offered_and_the_other_is_asked():
    async with house() as place:
        tabs = await place.table(seats=3, target=5)
        host, first, second = tabs
        host.press("quit")
        await host.tap_on("confirm")
        await first.sees("Ana has left for good")
        assert first.offers("replace") == ["0"]
        first.press("replace")
        await first.tap_on("confirm")
        await second.sees("Bruno wants to go on without Ana. Ana has left for good.")
        assert "Bruno’s device plays for the computer" in second.text
        second.press("agree")
        await first.until(lambda: "The computer now plays for Ana" in first.notices)
        late = place.open(link=place.link)
        await late.tap_on("watch")
        await late.reach("watching")
        assert not late.find("[data-zone=hand] [data-card]")
        await play_until([first, second], "match-over")
        await late.until(lambda: late.table.view.totals == first.table.view.totals)
        assert not late.storage.keys() - {"escoba.settings"}


@in_a_loop
async def test_going_on_alone_takes_a_deliberate_yes_counts_among_friends_and_can_be_undone():
    async with house() as place:
        gone, staying = await place.pair(target=11)
        await staying.sees("Waiting for")
        assert not staying.offers("replace")
        gone.close()
        await staying.tap_on("nudge")
        await staying.until(lambda: staying.device.shared)
        assert staying.device.shared[0].endswith(place.link.partition("&")[0])
        await staying.tap_on("replace")
        staying.press("confirm")  # as the second half of a double tap would
        assert staying.state.opened
        await staying.tap_on("confirm")
        await staying.reach("your-turn")
        back = place.open(gone.storage, place.link)
        await back.sees("The computer plays for you")
        assert (back.phase, back.network.turns) == ("watching", 0)
        back.press("return")
        await staying.sees("plays from the next deal")
        await play_until([staying], "deal-over")
        assert FRIEND in [player.kind for player in staying.saved.players]
        await play_until([staying, back], "match-over")
        assert back.match == staying.match
        assert [result.level for result in statistics.results(staying.store)] == [FRIEND]


@in_a_loop
async def test_whoever_asks_first_for_a_rematch_still_sees_the_result():
    async with house() as place:
        first, other = tabs = await place.table(target=5)
        await play_until(tabs, "match-over")
        result, ended = first.texts(".result"), first.table.info.id
        first.press("rematch")
        await first.sees("Rematch: waiting for Bruno")
        assert (first.texts(".result"), first.phase) == (result, "waiting")
        await other.sees("Ana wants a rematch")
        other.press("rematch")
        await first.until(lambda: all(tab.hand for tab in tabs))
        assert first.table.info.id != ended
        assert first.saves.load(ended).finished


@in_a_loop
async def test_the_first_screen_follows_a_live_table_without_being_here():
    async with house() as place:
        mover, other = await place.pair()
        await mover.until(lambda: mover.find("[data-attendance=here]"))
        other.press("leave")
        await other.sees("Waiting for")
        await mover.until(lambda: mover.find("[data-attendance=away]"))
        play(mover)
        await other.until(lambda: other.find("[data-table=your_turn]"))
        assert other.network.turns == 1
        other.press("resume")
        await other.reach("your-turn")


@in_a_loop
async def test_deleting_a_live_table_tells_the_others_even_if_no_relay_is_in_reach_then():
    async with house() as place:
        leaver, other = await place.pair()
        match_id = leaver.table.info.id
        leaver.network.switch(is_up=False)
        leaver.send(Press("matches"), Press("delete-match", match_id))
        assert "Leave your friends’ table?" in leaver.text
        leaver.send(Press("delete-match", match_id), Press("close"))
        await leaver.sees("Telling them that you have left")
        leaver.close()
        tomorrow = place.open(leaver.storage)
        await other.sees("has left for good")
        await tomorrow.until(lambda: not tomorrow.store.names("table."))
        await tomorrow.until(lambda: not tomorrow.find("[data-table]"))


@in_a_loop
async def test_a_play_that_storage_refuses_is_not_sent_so_a_reload_cannot_contradict_it():
    async with house() as place:
        mover, other = await place.pair()
        mover.storage.limit = 0
        play(mover)
        await mover.sees("Not sent: storage is full")
        mover.close()
        await other.until(lambda: other.find("[data-attendance=away]"))
        assert not other.table.view.board.plays
        mover.storage.limit = 5_000_000
        again = place.open(mover.storage, place.link)
        await again.reach("your-turn")
        again.start_play(again.table.view.legal_plays()[-1])
        await other.reach("your-turn")
        assert "cheated" not in other.text


@in_a_loop
async def test_phrases_are_shown_at_their_seat_and_read_aloud():
    async with house() as place:
        ana, bruno = await place.table()
        bruno.press("say", "hello")
        await ana.until(lambda: ana.texts('[data-seat="1"] .note') == ["Hello!"])
        assert "Bruno: Hello!" in ana.display.narrated
        ana.press("table-options")
        ana.press("allow-notifications")
        await ana.sees("you are notified")
        ana.press("invitation")
        assert ana.link == place.link


@in_a_loop
async def test_export_in_the_first_deal_says_why_there_is_nothing_yet():
    async with house() as place:
        ana, _ = await place.table()
        ana.press("export-match", ana.table.info.id)
        assert (ana.notices, ana.device.files) == (ana.say("saves.nothing_to_export"), {})


@in_a_loop
async def test_a_table_in_play_is_saved_again_if_storage_is_cleared_under_it():
    async with house() as place:
        mover, other = await place.pair()
        other.storage.clear()
        play(mover)
        await other.reach("your-turn")
        other.close()
        await place.open(other.storage, place.link).reach("your-turn")
