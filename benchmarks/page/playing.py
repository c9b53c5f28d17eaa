"""How the page behaves once it is playable."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.page.rig import PHONE_SLOWDOWN, prepare, settle, spread
from escoba.site.assemble import CHECKOUT
from escoba.site.files import Files
from tools.hosting import hosted

AUTOPLAY = (CHECKOUT / "tools/autoplay.js").read_text(encoding="utf-8")
HAND = '[data-zone="hand"] [data-card]'
BETWEEN_TAPS_MS = 150
THINKING_DEALS = 3
THINKING_TABLES = (
    *(f"rules=escoba&seats={seats}" for seats in (2, 3, 4)),
    "rules=escoba&seats=4&teams=false",
    *(f"rules=scopa&seats={seats}" for seats in (2, 4)),
    *(f"rules={game}" for game in ("scopone", "scopone-scientifico", "cirulla")),
)

Taps = list[tuple[str, float]]


def report_taps(browser: Browser, sites: dict[str, Files], turns: int, rounds: int) -> None:
    print(
        f"\nFrom a tap to the frame that shows it, at normal speed, {PHONE_SLOWDOWN}x CPU throttle:"
        f" ms, the median of {rounds} rounds (least to most)"
    )
    found: dict[str, list[Taps]] = {build: [] for build in sites}
    for _ in range(rounds):  # in turn, so that all meet the same load on the machine
        for build, site in sites.items():
            found[build].append(_taps(browser, site, turns))
    for build, by_round in found.items():
        print(f"  {build}, {len(by_round[0])} taps a round")
        for kind in ("", "card", "play"):
            times = [[ms for name, ms in taps if kind in ("", name)] for taps in by_round]
            medians, highs = spread(list(map(median, times)), 0), spread(list(map(_p95, times)), 0)
            print(f"    {kind or 'all':6}median {medians}, p95 {highs}")


def report_thinking(browser: Browser, site: Files) -> None:
    print(f"\nThe expert's moves over {THINKING_DEALS} deals, {PHONE_SLOWDOWN}x CPU throttle")
    for table in THINKING_TABLES:
        options = f"level=expert&{table}&target=99&speed=instant"
        with _match(browser, site, options, PHONE_SLOWDOWN) as (page, _):
            page.evaluate("probes.watchTasks()")
            for _deal in range(THINKING_DEALS):
                page.evaluate(AUTOPLAY, ["your-turn"])
                page.evaluate(AUTOPLAY, ["deal-over", "match-over"])
            thoughts, tasks = page.evaluate("[probes.thoughts, probes.longTasks]")
        stalls = [
            lasted
            for at, lasted in tasks
            if any(start <= at + lasted / 2 <= start + length for start, length in thoughts)
        ]
        times = _summary([length for _, length in thoughts])
        print(f"  {table}: {times}")
        print(f"    tasks over 50 ms while thinking: {_count(stalls)}")
        print(f"    with drawing and taps: {_count([lasted for _, lasted in tasks])}")


def report_memory(browser: Browser, site: Files, matches: int) -> None:
    print("\nAfter each tenth match, back at the table, garbage collected")
    print("  match  elements  DOM nodes  listeners  JS heap MB  wasm MB  Python objects  saved KB")
    with _match(browser, site, "level=beginner&speed=instant", 1) as (page, session):
        session.send("Performance.enable")
        for number in range(1, matches + 1):
            page.evaluate(AUTOPLAY, ["match-over"])
            page.locator('[data-action="rematch"]').dispatch_event("click")
            page.evaluate(AUTOPLAY, ["your-turn"])
            if number in (1, matches) or number % 10 == 0:
                print(f"  {number:5}  {_memory(page, session)}", flush=True)


@contextmanager
def _match(
    browser: Browser, site: Files, options: str, slowdown: int
) -> Iterator[tuple[Page, CDPSession]]:
    with hosted(site) as url, browser.new_context() as context:
        page = context.new_page()
        session = prepare(page, slowdown)
        page.goto(f"{url}?start=1&seed=1&{options}")
        settle(page)
        yield page, session


def _taps(browser: Browser, site: Files, turns: int) -> Taps:
    with _match(browser, site, "level=casual&target=31", PHONE_SLOWDOWN) as (page, _):
        for _turn in range(turns):
            page.evaluate(AUTOPLAY, ["your-turn"])
            _take_turn(page)
        taps: Taps = page.evaluate("probes.taps")
        return taps


def _take_turn(page: Page) -> None:
    """Picks a table card and drops it, raises each card of the hand, and plays the last."""
    table = page.locator('[data-zone="table"] [data-card]').all()[:1]
    for card in (*table, *table, *page.locator(HAND).all()):
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        card.click()
    if not page.locator(f'{HAND}[aria-pressed="true"]').count():
        page.locator(HAND).last.click()
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    page.click('[data-action="play"]')


def _memory(page: Page, session: CDPSession) -> str:
    python = page.evaluate("probes.python()")
    session.send("HeapProfiler.collectGarbage")
    metrics = {
        row["name"]: row["value"] for row in session.send("Performance.getMetrics")["metrics"]
    }
    elements = page.evaluate("document.querySelectorAll('*').length")
    saved = page.evaluate("JSON.stringify(localStorage).length")
    return (
        f"{elements:8}  {metrics['Nodes']:9.0f}  {metrics['JSEventListeners']:9.0f}"
        f"  {metrics['JSHeapUsedSize'] / 1e6:10.1f}  {python['heap'] / 1e6:7.1f}"
        f"  {python['objects']:14}  {saved / 1e3:8.0f}"
    )


def _count(times: Sequence[float]) -> str:
    return f"{len(times)}, the longest {max(times):.0f} ms" if times else "none"


def _p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def _summary(times: Sequence[float]) -> str:
    middle, high = median(times), _p95(times)
    return f"median {middle:.0f} ms, p95 {high:.0f}, longest {max(times):.0f} (n={len(times)})"
