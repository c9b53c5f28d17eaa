from playwright.sync_api import expect

from tests.browser.visits import await_offline_ready, forget_downloads, play_until, reach, said
from tests.hosting import named

NOT_KEPT = {"service-worker.js", "escoba.html", "preview.jpg", "relays.json"}
WATCH_STATUS = """window.statuses = new Set();
new MutationObserver(() => {
    const line = document.querySelector("#load-status [data-t]");
    if (line) statuses.add(line.dataset.t);
}).observe(document, { subtree: true, childList: true })"""
SIZES_SERVED = """(paths) => Promise.all(
    paths.map(async (path) => (await (await fetch(`${path}?any=query`)).arrayBuffer()).byteLength)
)"""


def test_everything_works_with_the_host_gone(open_page, host):
    page = open_page(service_workers="allow", allow=["ERR_"])
    page.goto(host.url)
    expect(page.locator("#offline-ready")).to_have_text(said("load.offline"))
    host.stop()
    forget_downloads(page)

    paths = sorted(host.files.keys() - NOT_KEPT)
    assert page.evaluate(SIZES_SERVED, paths) == [len(host.files[path]) for path in paths]

    options = "rules=cirulla&level=expert&lang=it&deck=french&speed=instant&start=1&seed=1"
    page.add_init_script(WATCH_STATUS)
    page.goto(f"{host.url}index.html?{options}")
    play_until(page, "your-turn")
    page.click('[data-action="hint"]')
    page.wait_for_selector('[data-zone="hand"] [aria-pressed="true"]')
    assert page.evaluate("[...statuses]") == ["load.starting"], "nothing is downloaded"
    assert page.locator("html[lang=it] link[href$='deck-french.css']").count() == 1
    await_offline_ready(page)

    page.goto(f"{host.url}guide-it.html?rules=scopa")
    expect(page.locator("h1")).to_be_visible()


def test_the_app_is_installable_and_mends_a_cache_that_lost_files(open_page, host):
    page = open_page(service_workers="allow")
    page.goto(host.url)
    await_offline_ready(page)
    session = page.context.new_cdp_session(page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url

    coach = named(host.files, "network-partners.pack")
    [name] = [name for name in page.evaluate("caches.keys()") if "snapshot" not in name]
    assert name.startswith("escoba")
    page.evaluate("name => caches.delete(name)", name)
    page.reload()
    await_offline_ready(page)
    assert page.evaluate("async path => (await caches.match(path)).ok", coach)


def test_the_page_does_not_claim_to_work_offline_while_a_file_is_missing(open_page, host):
    coach = host.files.pop(path := named(host.files, "network-partners.pack"))
    page = open_page(service_workers="allow", allow=["404"])
    page.add_init_script("""{
        const { register } = navigator.serviceWorker;
        navigator.serviceWorker.register = async (...parts) => {
            const registration = await register.apply(navigator.serviceWorker, parts);
            registration.installing?.addEventListener("statechange", ({ target }) => {
                document.body.dataset.worker = target.state;
            });
            return registration;
        };
    }""")
    page.goto(host.url)
    reach(page, "setup")
    expect(page.locator("body")).to_have_attribute("data-worker", "redundant")
    assert page.locator("#offline-ready").count() == 0

    host.files[path] = coach
    page.evaluate("dispatchEvent(new Event('online'))")
    await_offline_ready(page)
