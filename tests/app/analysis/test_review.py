from dataclasses import replace

import pytest

from escoba import Card, Match, Rules
from escoba.ai import Value
from escoba.app.core.actions import Press
from escoba.app.core.state import Retrace
from escoba.app.table.actions import TapHand
from escoba.engine.cards import MATTA
from escoba.storage import statistics
from escoba.storage.players import person_against
from escoba.storage.saved_match import SavedMatch
from tests.app.friends.house import house, on_turn, play_until
from tests.app.tabs import Tab, in_a_loop, markup
from tests.coach.helpers import with_hidden_cards_shuffled
from tests.games import dealt, play_deal, played


class _Greedy:
    """Stands in for the expert, which is slow: a play is worth the cards that it takes."""

    exact = False

    def __init__(self, view):
        self.best = max(view.legal_plays(), key=lambda play: len(play.takes))

    def value(self, play):
        return Value(len(play.takes), 0.05, 0.4 + len(play.takes) / 20)


@pytest.fixture(autouse=True)
def _quick_expert(monkeypatch):
    def appraise(view):
        yield
        return _Greedy(view)

    monkeypatch.setattr("escoba.coach.grades.appraise", appraise)
    monkeypatch.setattr("escoba.coach.analysis.values.appraise", appraise)


def two_deals(rules=None):
    first = play_deal(Match.start(rules or Rules.of(), seed=1, dealer=1), 1)
    return play_deal(first.next_deal(), 2)


async def seated(match, query="", **fields):
    tab = Tab(query=query)
    saved = SavedMatch("real", match, person_against("casual@1", match.rules.seats), **fields)
    tab.saves.save(saved)
    await tab.ask("resume", "real")
    return tab


def in_mid_deal():
    return play_deal(Match.start(Rules.of(), seed=1, dealer=1), 1, 8)


@in_a_loop
async def test_a_review_opens_on_the_whole_match_and_back_returns_to_the_sheet():
    tab = await seated(two_deals())
    await tab.ask("review")
    assert (tab.phase, tab.title) == ("analysis", "Review of the match")
    assert "Turning points" in tab.text
    assert {"Deal 1", "Deal 2"} <= {text[:6] for text in tab.texts(".flagged small")}
    assert not tab.find("progress")
    saved = tab.saves.load("real")
    assert ([skill.deal for skill in saved.skill], saved.assisted) == ([0, 1], False)
    assert statistics.load(tab.store).mistakes

    worst = tab.find("[data-verdict=blunder]")
    await tab.ask("go-to", worst[0].parent["data-value"])
    assert tab.texts(".comment .grade")[0].startswith("Blunder")
    assert "Better: " in tab.texts(".comment")[0]
    assert len(tab.find(".candidates li")) > 1
    assert len(tab.screen.trail) == 2
    tab.send(Retrace(tab.context.address, tab.screen.trail[:1]))
    assert tab.phase == "deal-over"


@pytest.mark.parametrize(
    "rules", [Rules.of("cirulla", 3), Rules.of(missed="claimed"), Rules.of("chkobba", 4)]
)
@in_a_loop
async def test_every_play_of_a_deal_is_stepped_through_under_every_tab(rules):
    match = play_deal(Match.start(rules, seed=2), 2)
    tab = await seated(match)
    await tab.ask("review")
    await tab.ask("next")
    tab.press("reveal")
    for index in range(rules.shape.plays):
        assert tab.title == f"Deal 1 · play {index + 1}"
        if index % 7 == 0:
            await tab.ask("tab", ("plays", "hands", "deal")[index % 3])
            held = match.rewound(0, index).deal.hand(1)
            assert set(tab.cards('[data-seat="1"]')) == set(map(str, held))
        tab.press("next")
    await tab.settle()
    assert tab.texts(".comment")[0].startswith("The deal ends")


@in_a_loop
async def test_the_address_names_the_play_and_opens_elsewhere_with_no_save_or_seed():
    tab = await seated(two_deals())
    await tab.ask("review", "real/1/6")
    other = Tab(fragment=tab.screen.page.fragment)
    await other.settle()
    assert other.title == tab.title == "Deal 2 · play 7"
    assert other.cards(".baize") == tab.cards(".baize")
    assert (other.saves.count(), other.state.page.study.origin.finished.seed) == (0, None)
    await other.ask("try-again")
    assert other.phase == "your-turn"
    cut = Tab(fragment=tab.screen.page.fragment[:-9])
    await cut.settle()
    assert (cut.phase, bool(cut.notices)) == ("setup", True)


@in_a_loop
async def test_a_second_try_is_saved_only_once_a_card_is_played():
    tab = await seated(two_deals())
    await tab.ask("review", "real/0/3")
    await tab.ask("try-again")
    await tab.ask("hint")
    assert (tab.phase, tab.saves.count()) == ("your-turn", 1)
    assert tab.screen.trail == (Press("review", "real/0/3"),)
    await tab.ask("play")
    assert (tab.saves.count(), tab.saved.kind, tab.saved.retry_of) == (2, "practice", "real")
    assert tab.screen.trail == (Press("resume", tab.saved.id),)
    assert not tab.saves.load("real").assisted


@in_a_loop
async def test_a_deal_in_play_is_reviewed_only_after_asking_and_is_then_assisted():
    tab = await seated(in_mid_deal())
    await tab.ask("review", "real")
    assert "will not count for the ladder" in tab.text
    assert not tab.saves.load("real").assisted
    await tab.ask("review", "real/live")
    assert (tab.phase, tab.saves.load("real").assisted) == ("analysis", True)
    await tab.ask("go-to", "0/2")
    assert not tab.find('[data-action="reveal"]')
    await tab.ask("try-again")
    assert tab.table.view == in_mid_deal().rewound(0, 2).view(0)


@in_a_loop
async def test_hidden_cards_change_nothing_that_is_shown():
    seen = []
    for match in (in_mid_deal(), with_hidden_cards_shuffled(in_mid_deal())):
        tab = await seated(replace(match, seed="same"), assisted=True)
        pages = []
        for place in ("summary", "0/1", "0/6", "0/7", "0/8"):
            await tab.ask("review", f"real/{place}")
            for name in ("plays", "hands", "deal"):
                await tab.ask("tab", name)
                pages.append((markup(tab.screen.page.content), tab.screen.page.fragment))
        seen.append(pages)
    assert seen[0] == seen[1]


@pytest.mark.parametrize("value", ["real", "real/live", "real/0/2"])
@in_a_loop
async def test_a_deal_in_play_is_not_reviewed_without_help(value):
    tab = await seated(in_mid_deal(), "help=none")
    await tab.ask("review", value)
    assert (tab.phase, tab.notices) == ("your-turn", "This deal can be reviewed once it is over.")
    assert not tab.saves.load("real").assisted


@in_a_loop
async def test_nothing_to_review_is_said_only_until_the_next_play():
    tab = await seated(in_mid_deal().rewound(0, 0))
    await tab.ask("review", "real")
    assert tab.notices == "There is nothing to review yet."
    await tab.make()
    assert tab.notices == ""


@in_a_loop
async def test_grading_puts_skill_in_the_statistics():
    tab = await seated(play_deal(Match.start(Rules.of(), seed=1), 1))
    await tab.ask("grade-matches", "real")
    assert tab.saves.load("real").skill[0].decisions > 5
    assert tab.texts("#dialog-title") == ["Statistics"]


@pytest.mark.parametrize(("kind", "kept"), [("match", ["2b"]), ("practice", [])])
@in_a_loop
async def test_a_blunder_is_explained_and_kept_as_a_puzzle_unless_it_was_practice(kind, kept):
    start = dealt(["5e 10c 2b", "9b 6c 10e"], "7o 1b 1e 1o")
    tab = await seated(played(start, "2b", "9b"), kind=kind, assisted=True)
    await tab.ask("review", "real/0/0")
    assert "Better: 5 of espadas takes" in tab.texts(".comment")[0]
    assert [mistake.play for mistake in statistics.load(tab.store).mistakes] == kept
    tab.send(TapHand(Card.parse("5e")))
    assert len(tab.find("[data-zone=table] [data-lit]")) == 4


@pytest.mark.parametrize("one_deal", [False, True])
@in_a_loop
async def test_a_second_try_is_practice_of_the_same_length_and_leads_back(one_deal):
    match = play_deal(Match.start(Rules.of(), seed=1, dealer=1), 1)
    tab = await seated(match, one_deal=one_deal)
    await tab.ask("review", "real/0/30")
    await tab.ask("try-again")
    assert tab.title == "Practice · Escoba"
    await tab.play_until("deal-over", "match-over")
    assert (tab.phase == "match-over", tab.match.seed == "1") == (one_deal, False)
    await tab.ask("resume")
    assert (tab.saved.id, tab.match) == ("real", match)


@in_a_loop
async def test_a_record_opens_in_review_with_every_hand_as_it_was_dealt():
    match = play_deal(dealt(["7c 3o 4b", "4c 5e 9b"], "10c 9e 7o 6o", "cirulla"))
    tab = Tab(query="review=1", record=match)
    await tab.settle()
    await tab.ask("next")
    await tab.ask("tab", "deal")
    assert set(tab.cards(".hands")) == {str(play.card) for play in match.board.plays}
    await tab.ask("go-to", f"0/{[play.card for play in match.board.plays].index(MATTA)}")
    assert "(the matta, as 1)" in tab.texts(".comment")[0]


@in_a_loop
async def test_among_friends_only_finished_deals_are_reviewed_and_the_way_leads_back():
    async with house() as place:
        ana, _ = tabs = await place.table()
        match_id = ana.table.info.id
        ana.press("review", f"{match_id}/live")
        await ana.until(lambda: "can be reviewed once it is over" in ana.notices)
        await play_until(tabs, "deal-over")
        for tab in tabs:
            tab.press("next")
        await ana.until(lambda: ana.table.view.deal_number == 2 and on_turn(tabs))
        hand = ana.hand
        ana.press("review", f"{match_id}/live")
        await ana.reach("analysis")
        assert [one["data-value"] for one in ana.find(".row [data-action=go-to]")] == ["0/0"]
        await ana.until(lambda: not ana.find("progress"))
        ana.press("end")
        await ana.until(lambda: ana.table and ana.hand == hand)
        assert not ana.saves.load(match_id).assisted


@in_a_loop
async def test_the_single_file_offers_no_link_to_a_review(monkeypatch):
    for site, buttons in ("https://example.test/", 1), ("", 0):
        monkeypatch.setattr("tests.app.tabs.SITE", site)
        tab = Tab(record=play_deal(Match.start(seed=1)))
        await tab.ask("review")
        assert (tab.phase, len(tab.find('[data-action="share-board"]'))) == ("analysis", buttons)
