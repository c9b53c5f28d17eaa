"""What a simulated tab shows: the app's own view of its table, in English, and its buttons."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import cast

from benchmarks.friends.simulation import Tab
from escoba.app.core.actions import Notify, Press
from escoba.app.core.context import Browser, Context
from escoba.app.core.elements import Child, Node, flattened
from escoba.app.core.screen import Phase
from escoba.app.core.state import Open
from escoba.app.core.translator import Formats, Translator
from escoba.app.friends.actions import Do, Stands
from escoba.app.friends.dialogs import Options, Question
from escoba.app.friends.keeping import Keeper, Sheet
from escoba.app.friends.presses import pressed
from escoba.app.friends.reports import Reporter
from escoba.app.friends.state import AtTable
from escoba.app.play.state import Playing
from escoba.app.table.actions import Change
from escoba.site.locales import messages
from escoba.storage.decks import DECKS

ENGLISH = messages(Path(__file__).parents[2])["en"]


class _EnglishFormats:
    """As much of `Intl` as a table needs."""

    def plural(self, count: object) -> str:
        return "one" if count == 1 else "other"

    def listed(self, items: list[str]) -> str:
        return " and ".join(items)


_TRANSLATOR = Translator("en", ENGLISH, cast(Formats, _EnglishFormats()))
_CONTEXT = Context(Browser("https://game.invalid/", {}), date.min, _TRANSLATOR, DECKS["spanish"])


class Screen:
    """One visit's page. Once the match has begun, the dialog *This table* is read along with it."""

    def __init__(self, tab: Tab) -> None:
        self.tab, self.client = tab, tab.client
        self.is_watching = False
        self.dismissed: Sheet | None = None  # all that a reporter needs of a keeper
        self.reporter = Reporter(tab.table, cast(Keeper, self))
        self.page = AtTable(tab.table.invitation, Stands())
        self.phase, self.notices = Phase.LOBBY, list[str]()
        # The deal at the last drawing, and the one at the drawing before it.
        self.deal = self.earlier_deal = tab.table.deal
        self._nodes: dict[str, list[Node]] = {}  # by class, and by `data-` attribute

    def draw(self) -> bool:
        """Whether it has changed."""
        standing, reporter, before = self.tab.standing, self.reporter, self.page
        shows_cards = standing.shows_cards(is_watching=self.is_watching)
        reports = list(reporter.follow(standing, shows_cards=shows_cards))
        stands, latest = Stands(standing, is_held=reporter.is_held), reporter.latest
        if not reports and stands == before.stands and self._nodes:
            self.deal = self.tab.table.deal
            return False
        playing = latest and Playing.of(latest._replace(change=Change.JUMPED))
        self.page = AtTable(before.invitation, stands, playing, self.is_watching)
        context = _CONTEXT._replace(page_rules=standing.seating.rules if standing.seating else None)
        shown, self._nodes = self.page.view(context), {}
        self.phase, self.earlier_deal, self.deal = shown.phase, self.deal, self.tab.table.deal
        told = (each for each in before.update(stands, context) if isinstance(each, Notify))
        self.notices = [_TRANSLATOR.sentence(each.notice) for each in told]
        self._index(shown.content)
        if self.all("company"):
            self._index(Options(stands).view(context).body)
        return True

    def all(self, name: str) -> list[Node]:
        return self._nodes.get(name, [])

    def buttons(self, *names: str) -> list[Press]:
        found = (
            Press(one.attributes["data-action"], one.attributes.get("data-value", ""))
            for one in self.all("data-action")
            if one.attributes["data-action"] in names and "aria-disabled" not in one.attributes
        )
        return list(dict.fromkeys(found))

    def press(self, press: Press, name: str) -> None:
        """As the person of that name, who says yes to any question that it opens."""
        context = _CONTEXT._replace(settings=_CONTEXT.settings._replace(name=name))
        for action in pressed(press, self.page.stands, context):
            match action:
                case Do(deed) | Open(Question(then=Do(deed))):
                    self.client.act(deed)

    def _index(self, child: Child) -> None:
        for node in inside(child):
            data = (name for name in node.attributes if name.startswith("data-"))
            for name in (*node.attributes.get("class", "").split(), *data):
                self._nodes.setdefault(name, []).append(node)


def inside(*children: Child) -> Iterator[Node]:
    """These elements and all within them, in the order of the page."""
    waiting = list(flattened(children))[::-1]
    while waiting:
        if isinstance(node := waiting.pop(), Node):
            yield node
            waiting += node.children[::-1]


def text_of(node: Node | str) -> str:
    return node if isinstance(node, str) else " ".join(filter(None, map(text_of, node.children)))
