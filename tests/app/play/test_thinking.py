import asyncio

import pytest

from escoba.app.play import thinking
from tests.app.tabs import Tab, find, in_a_loop


def visit(query, fetched, failures=0):
    async def load_pack(name):
        if not name.startswith("network"):
            return
        fetched.append(name)
        await asyncio.sleep(0)
        if len(fetched) <= failures:
            raise OSError("offline")

    return Tab(query=f"start=1&seed=1&{query}", load_pack=load_pack)


@pytest.mark.parametrize(
    ("query", "packs"),
    [
        ("rules=scopone&level=expert", {"network-partners"}),
        ("rules=escoba&level=expert", {"network-escoba-two"}),
        ("rules=scopone&level=strong", set()),
    ],
)
@in_a_loop
async def test_the_network_is_fetched_only_for_a_player_that_reads_it(query, packs):
    fetched = []
    await visit(query, fetched).make()
    assert set(fetched) == packs


@in_a_loop
async def test_a_hint_fetches_it_whoever_the_opponent_is():
    fetched = []
    tab = visit("rules=scopone&level=casual", fetched)
    await tab.make()
    await tab.ask("hint")
    assert "network-partners" in fetched


@in_a_loop
async def test_a_failed_download_is_named_once_and_tried_again(monkeypatch):
    monkeypatch.setattr(thinking, "RETRY_SECONDS", 0)
    tab = visit("rules=scopone&level=expert", [], failures=3)
    await tab.make()
    told = {len(find(".notice p", screen.notices)) for screen in tab.display.screens}
    assert (told, tab.notices, tab.phase) == ({0, 1}, "", "your-turn")
