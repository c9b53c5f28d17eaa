"""The first release's address parameters, page hooks and frame messages, as a host page uses them.

These tests pass on commit 2873717. Add to them, but never change one to suit the code.
"""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.hosting import serving

SAMPLES = Path(__file__).parents[1] / "released" / "1"
HOST = """<!doctype html><link rel="icon" href="data:,">
<iframe src="%s" width="390" height="640"></iframe>
<script>
  const heard = [];
  addEventListener("message", ({ data }) => data?.escoba === 1 && heard.push(data));
</script>"""
PLAY_OUT = """async () => {
  const find = (selector) => document.querySelector(selector);
  for (let phase; (phase = document.body.dataset.phase) !== "match-over"; ) {
    if (phase === "error") throw new Error("the game stopped");
    if (phase === "your-turn") {
      const card = '[data-zone="hand"] [data-card]';
      if (!find(`${card}[aria-pressed="true"]`)) find(card).click();
      find('[data-action="play"]').click();
    } else if (phase === "deal-over") find('[data-action="next"]').click();
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""


def holds(game, zone, names, only=""):
    game.wait_for_function(
        """([selector, names]) => document.body.dataset.phase === "your-turn" &&
        [...document.querySelectorAll(selector)].map((card) => card.dataset.card).sort().join(" ")
        === names""",
        arg=[f'[data-zone="{zone}"] [data-card]{only}', " ".join(sorted(names.split()))],
    )


def press(game, action):
    game.locator(f'[data-action="{action}"]:visible').click()


def test_a_host_page_drives_the_game(page, site_url):
    query = (
        "start=1&rules=escoba-spain&seats=4&teams=false&target=5&sevens=prime&bonuses=false&sum=15"
        "&level=beginner&seed=7&slot=a&lang=it&deck=french&speed=instant"
    )
    with serving({"index.html": (HOST % f"{site_url}?{query}").encode()}, base="/") as host:
        page.goto(host.url)
        [game] = page.main_frame.child_frames
        holds(game, "hand", "2o 7c 7b")
        holds(game, "table", "1o 7o 2c 9e")
        expect(game.locator("html")).to_have_attribute("lang", "it")

        game.locator('[data-zone="hand"] [data-card="7c"]').click()
        holds(game, "hand", "7c", '[aria-pressed="true"]')
        holds(game, "table", "1o 7o", '[aria-pressed="true"]')
        expect(game.locator('[data-action="take"]')).to_be_attached()
        press(game, "play")
        holds(game, "hand", "2o 7b")
        press(game, "undo")
        holds(game, "hand", "2o 7c 7b")
        press(game, "hint")
        expect(game.locator('[data-zone="hand"] [aria-pressed="true"]')).to_have_count(1)

        options = {"rules": "cirulla", "seats": 4, "teams": False, "target": 5, "seed": 1}
        command = {"escoba": 1, "type": "new-match", "options": options | {"level": "casual"}}
        page.evaluate("command => frames[0].postMessage(command, '*')", command)
        holds(game, "hand", "6c 3o 3b")
        game.evaluate(PLAY_OUT)
        page.wait_for_function("heard.at(-1).type === 'match-over'")
        heard = page.evaluate("heard")
        promised = [
            {"type": "ready"},
            {"type": "deal-over", "deal": 0, "points": [6, 3, 1, 2], "totals": [6, 3, 1, 2]},
            {"type": "match-over", "winner": 0, "totals": [6, 3, 1, 2]},
        ]
        known = [one for one in heard if one["type"] in ("ready", "deal-over", "match-over")]
        for message, fields in zip(known, promised, strict=True):
            assert message.items() >= fields.items()

        links = json.loads((SAMPLES / "links.json").read_bytes())
        for name, hand in (("record", "2e 9e"), ("challenge", "6c 3e 3o")):
            game.evaluate("fragment => { location.hash = fragment; }", links[name])
            holds(game, "hand", hand)
        # Its opponent is `expert`, which plays as today's version does. New weights may change it.
        game.evaluate(PLAY_OUT)
        page.wait_for_function("heard.filter(({ type }) => type === 'match-over').length === 2")
        assert page.evaluate("heard.at(-1).totals") == [0, 5]
