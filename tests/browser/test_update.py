import json
import re

import pytest
from playwright.sync_api import expect

from escoba.site.assemble import build_site
from tests.browser.visits import (
    QUICK_MATCH,
    await_offline_ready,
    forget_downloads,
    play_until,
    reach,
    said,
)
from tests.hosting import copy_of_checkout, named

NEW_TAGLINE = "From the next release"
LOOK_FOR_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((done) => setTimeout(done, 20));
    return worker.state;
}"""
FOLDERS_LOADED = """() => [...new Set(
    performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\\w+/) ?? [])
)]"""
NOT_FETCHED = re.compile("^runtime-|preview|relays")
NEIGHBOURS = ["another-site", "escoba /games/escoba/copy/ release-0"]


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    root = copy_of_checkout(tmp_path_factory.mktemp("next"))
    english = root / "assets/locales/en/home.json"
    english.write_text(
        json.dumps(json.loads(english.read_bytes()) | {"setup.tagline": NEW_TAGLINE})
    )
    return build_site(root)


def release_of(files):
    return named(files, "start.pack").partition("/")[0]


def test_a_release_is_fetched_whole_and_offered_between_matches(open_page, host, next_release):
    old = release_of(host.files)
    page = open_page(service_workers="allow")
    page.goto(f"{host.url}?{QUICK_MATCH}")
    await_offline_ready(page)
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", NEIGHBOURS)
    forget_downloads(page)
    host.files, host.requested = next_release, []

    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert set(host.requested) == {name for name in next_release if not NOT_FETCHED.search(name)}
    host.stop()
    page.wait_for_selector("#update-offer", state="attached")
    assert not page.locator("#update-offer").is_visible(), "a match is in play"

    other_tab = page.context.new_page()
    other_tab.goto(host.url)
    assert other_tab.locator("[data-t='setup.tagline']").text_content() == said("setup.tagline")
    other_tab.wait_for_selector("#update-offer", state="attached")
    assert other_tab.evaluate(FOLDERS_LOADED) == [old]

    page.set_viewport_size({"width": 320, "height": 568})
    play_until(page, "match-over")
    offer, game = (page.locator(name).bounding_box() for name in ("#update-offer", "#game"))
    assert offer["y"] + offer["height"] <= game["y"], "it covers none of the result"
    with page.expect_navigation():
        page.click("#update-now")
    await_offline_ready(page)
    assert page.evaluate(FOLDERS_LOADED) == [release_of(next_release)]
    assert page.locator("[data-t='setup.tagline']").text_content() == NEW_TAGLINE
    assert page.locator("#update-offer").count() == 0

    # The tab that has not been reloaded keeps all of its own release, for as long as it is open.
    assert other_tab.evaluate(
        "async path => (await fetch(path)).ok", f"{old}/network-partners.pack"
    )
    other_tab.close()
    page.reload()
    await_offline_ready(page)
    ours = f"escoba {host.base} {release_of(next_release)}"
    assert {name for name in page.evaluate("caches.keys()") if "snapshot" not in name} == {
        *NEIGHBOURS,
        ours,
    }


def test_an_update_that_is_not_whole_leaves_the_old_release_working(open_page, host, next_release):
    old = host.files
    page = open_page(service_workers="allow", allow=["404", "integrity"])
    page.goto(host.url)
    await_offline_ready(page)

    coach = named(next_release, "network-partners.pack")
    broken_uploads = [
        {name: data for name, data in next_release.items() if name != coach},
        next_release | {coach: next_release[coach][:100]},
    ]
    for host.files in broken_uploads:
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    page.evaluate("name => caches.delete(name)", f"escoba {host.base} {release_of(next_release)}")
    host.files = next_release | {"index.html": old["index.html"]}
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"

    host.files = {}
    forget_downloads(page)
    page.reload()
    reach(page, "setup")
    await_offline_ready(page)
    assert page.evaluate(FOLDERS_LOADED) == [release_of(old)]
    assert page.locator("#update-offer").count() == 0

    host.files = next_release
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    expect(page.locator("#update-offer")).to_be_visible()
    page.click("#update-later")
    expect(page.locator("#update-offer")).to_be_hidden()
