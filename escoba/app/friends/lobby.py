"""The table while there are no cards to show: its lobby, and its door for a visitor."""

from escoba.app.core.context import Context
from escoba.app.core.elements import Child, Node, el
from escoba.app.core.translator import Translator
from escoba.app.core.widgets import button, field, icon_button
from escoba.app.friends import arranging, wording
from escoba.app.friends.requests import requests
from escoba.app.friends.seats import seat_list
from escoba.engine.messages import Message, message
from escoba.online.invitation import Invitation
from escoba.online.limits import NAME_CHARS
from escoba.online.standing import VISITING, Standing

# The roles that are shown no seats, and those whose status is bad news.
_SHUT_OUT = ("looking", "left", "closed", "overtaken", "undone")
_IN_TROUBLE = ("unplayable", "removed", "closed", "overtaken", "undone")


def frame(say: Translator, status: str, *parts: Child, is_trouble: bool = False) -> Node:
    back = icon_button("leave", "back", say("menu.exit"))
    return el(
        "div.lobby",
        el("header", back, el("h1", say("setup.friends"))),
        el("p.lobby-status", status, role="status", data_trouble=is_trouble),
        parts,
    )


def lobby(context: Context, standing: Standing, invitation: Invitation, invite: Child) -> Node:
    say, seating = context.say, standing.seating
    troubles = [] if standing.role == "closed" else wording.troubles(standing)
    hosts = [url.partition("://")[2] for url in invitation.relays]
    relays = message("friends.relays", relays=hosts, count=len(hosts))
    is_shown = seating is not None and standing.role not in _SHUT_OUT
    seats = rules = None
    if seating and is_shown:
        asks_name = standing.role == "player" or _may_sit(standing)
        seats = el(
            "section.seating",
            el("h2", arranging.summary(say, seating)),
            seat_list(say, standing),
            name_form(context, standing) if asks_name and not standing.is_organised else None,
            el("div.row", _buttons(say, standing)),
        )
        if standing.may_arrange:
            rules = el(
                "section.rules", el("h2", say("rules.title")), arranging.rules_form(say, seating)
            )
    return frame(
        say,
        say.sentences(troubles or _status(standing)),
        requests(say, standing) if is_shown else _ways_on(say, standing),
        seats,
        invite if is_shown and standing.role == "player" and standing.awaited == "guests" else None,
        rules,
        _options(say) if is_shown and standing.role == "player" else None,
        el("p.aside", say.sentences([message("friends.privacy"), relays])),
        is_trouble=bool(troubles) or standing.role in _IN_TROUBLE,
    )


def name_form(context: Context, standing: Standing) -> Node:
    box = el(
        "input",
        id="your-name",
        name="name",
        type="text",
        dir="auto",
        value=wording.own_name(standing) or context.settings.name,
        maxlength=NAME_CHARS,
        autocomplete="given-name",
        enterkeyhint="done",
        data_typing="type-name",
        data_field="name",
    )
    return el("form", field(context.say("friends.name"), box), data_submit="name")


def _options(say: Translator) -> Node:
    return el("div.row", button("table-options", say("friends.options")))


def _may_sit(standing: Standing) -> bool:
    return standing.role in VISITING and bool(standing.seating and standing.seating.free_seats)


def _status(standing: Standing) -> list[Message]:
    role, seating = standing.role, standing.seating
    if role == "looking" and not standing.is_current:
        return [message("friends.connection.connecting")]
    if role == "player" and seating and seating.free_seats:
        key = "friends.place.hosting" if standing.is_host else "friends.place.seated"
        return [message(key, count=len(seating.free_seats))]
    if role == "overtaken":
        names = [name for seat in standing.taken_over for name in wording.owner(standing, seat)]
        return [message("friends.place.overtaken", names=names)]
    if role in ("player", "replaced"):
        return wording.progress(standing)
    if role in VISITING and standing.own_requests:
        return [message("friends.live.asking")]
    if role == "visitor" and standing.is_organised and _may_sit(standing):
        return [message("friends.place.kept")]
    if role == "visitor" and _may_sit(standing):
        return [message("friends.place.invited", name=wording.names(standing, [0]))]
    return [message("friends.place.full" if role == "visitor" else f"friends.place.{role}")]


def _ways_on(say: Translator, standing: Standing) -> Child:
    """After a takeover."""
    if standing.role == "overtaken":
        vouch = button("vouch", say("friends.vouch"), primary=True)
        return el("div.row", button("disown", say("friends.refuse")), vouch)
    afresh = button("visit-afresh", say("friends.visit_afresh"), primary=True)
    return el("div.row", afresh) if standing.role == "undone" else None


def _buttons(say: Translator, standing: Standing) -> Child:
    if standing.role == "moved":
        return button("play-here", say("friends.play_here"), primary=True)
    if _may_sit(standing) and not standing.is_organised:
        return button("sit", say("friends.sit"), primary=True)
    return button("watch", say("friends.watch")) if standing.may_watch else None
