import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from escoba.site.assemble import CHECKOUT
from escoba.site.files import write_files
from escoba.site.locales import languages
from escoba.site.packs import pack, unpack
from tests.browser import library_probe
from tests.browser.visits import QUICK_MATCH, never_stall, play_until, reach, run_python, said
from tests.hosting import named

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
# Pyodide's two helpers that use WebAssembly's garbage collection are compiled in these ways.
COUNT_HELPERS = """{
    window.helpers = 0;
    const counted = (use) => (...parts) => (helpers++, use(...parts));
    WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: counted(Reflect.apply) });
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct(Module, [bytes]) {
            if (new TextDecoder().decode(bytes).includes("trampoline_call")) helpers++;
            return new Module(bytes);
        },
    });
}"""
REPLACED_GLOBALS = """() => [
    fetch, indexedDB.open, WebAssembly.instantiateStreaming, Element.prototype.attachShadow,
    Object.getOwnPropertyDescriptor(window, "localStorage").get,
].filter((each) => !String(each).includes("[native code]")).map(String)"""


def expect_failure(page, key, *, retry):
    reach(page, "error")
    expect(page.locator("#load-status [role=alert]")).to_have_text(said(key))
    expect(page.locator("#load-status")).to_be_in_viewport()
    assert page.locator("progress").count() == 0
    assert page.locator("#load-retry").count() == retry


def hurry_until(page, phase):
    while page.get_attribute("body", "data-phase") != phase:
        page.clock.fast_forward(5000)


def test_the_page_and_its_words_paint_the_form_and_an_early_start_is_honoured(open_page, site_url):
    page = open_page(locale="es-AR")
    never_stall(page)
    held = []
    page.route(re.compile("/(release|runtime)-\\w+/(?!locales)"), lambda route: held.append(route))
    page.goto(site_url, wait_until="domcontentloaded")
    bar = page.get_by_role("progressbar", name=said("load.downloading", "es"))
    assert bar.evaluate("bar => bar.value") == 0

    page.click("#options summary")
    page.locator("[name=seats][value='3']").check(force=True)
    page.get_by_role("button", name=said("setup.start", "es")).click()
    [wasm] = [route for route in held if route.request.url.endswith(".wasm")]
    page.route(re.compile("/(release|runtime)-"), lambda route: route.continue_())
    for route in held:
        if route is not wasm:
            route.continue_()
    expect(bar).not_to_have_js_property("value", 0)
    assert bar.evaluate("bar => bar.value") < 0.5, "most of the bytes have yet to come"
    reach(page, "loading")

    wasm.continue_()
    reach(page, "your-turn")
    expect(page.locator('[data-zone="hand"] [data-card]')).to_have_count(3)
    assert page.locator("[data-seat]").count() == 3
    assert page.locator("#load-status progress").count() == 0


def test_a_guest_gives_a_name_before_python_and_keeps_the_box_while_typing(open_page, site_url):
    page = open_page(locale="ar")
    page.goto(f"{site_url}#table=1-cut&from=Zo%C3%AB%20%3Cb%3E")
    invited = said("friends.place.invited", "ar").format(name="\u2068Zoë <b>\u2069")
    page.get_by_label(said("friends.name", "ar")).fill("Ana")
    assert page.text_content("#invitation h2") == invited
    assert page.evaluate("[document.dir, document.forms[0].rules.value]") == ["rtl", "chkobba"]
    page.wait_for_selector("script-py", state="attached")  # Python is running
    reach(page, "loading")
    page.keyboard.press("Enter")
    page.wait_for_selector("#invitation", state="detached")


def test_a_match_fetches_each_file_once_and_leaves_the_rest_until_wanted(page, host):
    page.goto(f"{host.url}?{QUICK_MATCH}")
    play_until(page, "deal-over", "match-over")

    fetched = [name for name in host.requested if not name.startswith("icons/")]
    assert len(fetched) == len(set(fetched))
    assert not [name for name in fetched if re.search(r"coach|online|french|/(?!en)..\.json", name)]


def test_all_the_shipped_python_runs_on_the_trimmed_interpreter(page, host):
    packs = {
        Path(path).stem: unpack(data) for path, data in host.files.items() if path.endswith(".pack")
    }
    page.route("**/network-partners.pack", lambda route: route.fulfill(body=b"cut short"), times=1)
    page.goto(host.url)
    reach(page, "setup")
    load = "from escoba.web import host; await host.load_pack('{}')".format
    with pytest.raises(Error, match="OSError: could not download the network-partners pack"):
        run_python(page, load("network-partners"))
    for name in packs.keys() - {"library", "start"}:
        run_python(page, load(name))

    modules = [
        path.partition(".")[0].removesuffix("/__init__").replace("/", ".")
        for files in packs.values()
        for path in files
        if path.startswith("escoba/") and path.endswith((".py", ".pyc"))
    ]
    assert "escoba.coach.review" in modules
    assert run_python(page, f"len([__import__(name) for name in {modules}])") == len(modules)

    assert page.evaluate(REPLACED_GLOBALS) == []
    assert run_python(page, "import os, pyscript; len(os.listdir())") == 0, "PyScript wrote none"
    probe = Path(library_probe.__file__).read_text(encoding="utf-8")
    assert (
        json.loads(run_python(page, f"{probe}\njson.dumps(results())")) == library_probe.results()
    )


@pytest.mark.parametrize(("options", "helpers"), [({"user_agent": IPHONE}, 0), ({}, 2)])
def test_ios_is_spared_the_webassembly_that_crashes_it(open_page, site_url, options, helpers):
    page = open_page(**options)
    page.add_init_script(COUNT_HELPERS)
    page.goto(f"{site_url}?{QUICK_MATCH}")
    reach(page, "your-turn")
    assert page.evaluate("helpers") == helpers


@pytest.mark.parametrize("ending", [".wasm", "start.pack", "/pyscript.js", "game.css"])
def test_a_missing_file_is_reported(open_page, host, ending):
    del host.files[named(host.files, ending)]
    page = open_page(allow=["404"])
    page.clock.install()
    page.goto(f"{host.url}?start=1")
    hurry_until(page, "error")
    expect_failure(page, "load.failed", retry=True)


def test_cut_downloads_are_tried_again_and_the_page_says_so(open_page, host):
    page = open_page(allow=["ERR_CONNECTION_RESET"])
    never_stall(page)
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    for ending in (".wasm", "start.pack", "pyscript.js", "game.css", "spanish.css", "en.json"):
        page.route(f"**/*{ending}", lambda route: route.abort("connectionreset"), times=1)
    with page.expect_request(lambda request: "?try=1" in request.url):
        page.goto(f"{host.url}?{QUICK_MATCH}", wait_until="commit")
    expect(page.locator("#load-status [role=status]")).to_have_text(said("load.retrying"))

    while not held:
        page.wait_for_timeout(20)
    wasm = host.files[named(host.files, ".wasm")]
    held[0].fulfill(body=wasm, content_type="text/plain")  # as some hosts label it
    reach(page, "your-turn")
    assert page.locator("#load-status > *").count() == 0


def test_a_silent_download_is_given_up_in_the_end_and_can_be_started_again(page, site_url):
    page.clock.install()
    tries = []
    page.route("**/*.wasm", lambda route: tries.append(route))
    arrived = []
    page.on("requestfinished", lambda request: arrived.append(request.url))
    page.goto(site_url, wait_until="domcontentloaded")
    while sum(bool(re.search("/(release|runtime)-", url)) for url in arrived) < 5:  # all the rest
        page.wait_for_timeout(20)
    hurry_until(page, "error")
    expect_failure(page, "load.failed", retry=True)
    assert len(tries) == 5

    page.unroute("**/*.wasm")
    page.click("#load-retry")
    reach(page, "setup")


def test_webassembly_that_the_browser_refuses_is_reported(page, host):
    host.files[named(host.files, ".wasm")] = b"\0asm from the future"
    page.goto(host.url)
    expect_failure(page, "load.broken", retry=True)


def test_python_that_stops_before_the_game_begins_is_reported(open_page, host):
    path = named(host.files, "start.pack")
    files = unpack(host.files[path])
    del files["escoba/web/main.pyc"]
    host.files[path] = pack(files)
    page = open_page(allow=["No module named 'escoba.web.main'"])
    page.goto(host.url)
    expect_failure(page, "load.broken", retry=True)


@pytest.mark.parametrize(
    ("ageing", "key"),
    [
        ("delete window.WebAssembly", "load.no_wasm"),
        ("delete window.DecompressionStream", "load.old"),
        ("CSS.supports = (feature) => !feature.includes(':has(')", "load.old"),
    ],
)
def test_a_browser_that_lacks_something_is_told_so(page, host, ageing, key):
    page.add_init_script(ageing)
    page.goto(host.url)
    expect_failure(page, key, retry=False)
    assert not [name for name in host.requested if name.startswith("runtime-")]


def test_a_browser_that_cannot_even_parse_the_scripts_is_told_in_its_language(open_page, host):
    before, _, scripts = host.files["index.html"].partition(b"<script>")
    host.files["index.html"] = before + b"<script>@" + scripts
    page = open_page(locale="it-CH", allow=["Content Security Policy"])
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host.url)
    expect(page.locator("#load-status [role=alert]")).to_have_text(said("load.old", "it"))


def test_opening_the_page_as_a_file_is_explained(page, site, tmp_path):
    write_files(tmp_path, site)
    page.goto((tmp_path / "index.html").as_uri())
    expect_failure(page, "load.file", retry=False)


def test_without_javascript_the_page_says_so_in_every_language(open_page, site_url):
    page = open_page(java_script_enabled=False)
    page.goto(site_url)
    for language in languages(CHECKOUT):
        line = page.locator(f"noscript [lang={language}]")
        assert line.is_visible()
        assert line.text_content() == said("load.no_script", language)
    assert not page.locator("#setup").is_visible()


def test_the_policy_refuses_other_scripts_and_other_origins(open_page, host, site_url):
    extra = b"<script>window.ran = true</script></body>"
    host.files["index.html"] = host.files["index.html"].replace(b"</body>", extra)
    page = open_page(allow=["Content Security Policy"])
    page.add_init_script("delete window.WebAssembly")  # Python is not needed here
    page.goto(host.url)
    assert page.evaluate("[document.body.dataset.phase, window.ran]") == ["error", None]
    reachable = "url => fetch(url).then(() => true, () => false)"
    assert [page.evaluate(reachable, url) for url in (host.url, site_url)] == [True, False]


def test_the_language_box_shows_no_language_that_did_not_load(open_page, host):
    del host.files[named(host.files, "/it.json")]
    page = open_page(allow=["404"])
    page.route("**/*.wasm", lambda route: None)
    page.goto(host.url, wait_until="domcontentloaded")
    page.click("#more summary")
    page.select_option("#language", "fr")
    expect(page.locator("#more summary")).to_have_text(said("setup.more", "fr"))
    page.select_option("#language", "it")
    expect(page.locator("#language")).to_have_value("fr")
    page.unroute_all(behavior="ignoreErrors")
