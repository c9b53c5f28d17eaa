"""Pairings played on phones: this device opens a table for each, and hears how its match ends."""

import asyncio
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from escoba.app.core.actions import Lifetime, Notify, Withdraw
from escoba.app.core.effects import DOWNLOAD_FAILED, Services, effect
from escoba.app.tournament.entrants import PARTNERS
from escoba.app.tournament.live_scores import LiveScore, PairingKey
from escoba.engine.messages import message
from escoba.engine.reading import field
from escoba.engine.rules import Rules
from escoba.storage.documents import Document
from escoba.storage.papers import FOLLOWED
from escoba.storage.store import Store

if TYPE_CHECKING:  # it is fetched when a table is first wanted
    from escoba.online.network import Network
    from escoba.online.table import Table

# Relays limit the connections from one address, so more tables than this take turns.
AT_ONCE = 6
TURN_SECONDS = 6
PATIENCE_SECONDS = 15
RECEIPT_SECONDS = 300  # a relay may be holding this address to its rate limit
UNREACHABLE = message("tournament.phones.unreachable")


class Heard(NamedTuple):
    """News of a table. With no `score` it could not be opened."""

    key: PairingKey
    score: LiveScore | None


def stored(store: Store, tournament_id: str) -> Iterator[tuple[PairingKey, LiveScore]]:
    """The tables that are being followed."""
    prefix = f"{FOLLOWED}{tournament_id}."
    for name in store.names(prefix):
        key = re.fullmatch(r"(\d+)-(\d+)-(\d+)", name.removeprefix(prefix))
        if key and (link := store.read(name, _read_link)) is not None:
            yield PairingKey(*map(int, key.groups())), LiveScore("phones", link=link)


@effect
def forget(services: Services, tournament_id: str, key: PairingKey) -> None:
    services.store.remove(services.store.place(_name(tournament_id, key)))


@effect
def confirm(services: Services, tournament_id: str, key: PairingKey) -> None:
    """Tell a table's players that their result is in, whatever the organiser opens next."""
    if document := services.store.read(_name(tournament_id, key), dict):
        services.scheduler.spawn(_give_receipt(services, document), object(), Lifetime.VISIT)


async def _give_receipt(services: Services, document: Document) -> None:
    from escoba.online import organising
    from escoba.online.runner import Runner

    network = await services.device.network()
    runner = Runner(_read_table(network, document), network.connect)
    runner.client.act(organising.give_receipt)
    with runner.running():
        await runner.until(lambda: not runner.client.has_unsent, RECEIPT_SECONDS)


@effect
async def follow(
    services: Services,
    tournament_id: str,
    rules: Rules,
    sides: Mapping[PairingKey, Sequence[str]],
    relays: Sequence[str],
) -> None:
    """Follow the tables of these pairings, with these names, and open those that have none yet."""
    if not sides:
        return
    try:
        network, _ = await asyncio.gather(
            services.device.network(), services.device.load_pack("online")
        )
        tables = await _tables(services, network, tournament_id, rules, sides, relays)
    except OSError:
        services.send(Notify(DOWNLOAD_FAILED), *_unopened(services, tournament_id, sides))
        return
    if len(tables) < len(sides):
        services.send(Notify(UNREACHABLE), *_unopened(services, tournament_id, sides))
    turns = asyncio.Semaphore(AT_ONCE)

    async def in_turn(key: PairingKey) -> None:
        while True:
            async with turns:
                await _listen(
                    services, network, tournament_id, key, tables[key], len(tables) > AT_ONCE
                )

    await asyncio.gather(*map(in_turn, tables))


async def _tables(
    services: Services,
    network: "Network",
    tournament_id: str,
    rules: Rules,
    sides: Mapping[PairingKey, Sequence[str]],
    relays: Sequence[str],
) -> dict[PairingKey, "Table"]:
    from escoba.online import organising, saving

    read = partial(_read_table, network)
    found = {key: services.store.read(_name(tournament_id, key), read) for key in sides}
    tables = {key: table for key, table in found.items() if table}
    if len(tables) < len(sides):
        working = await _working_relays(services, network, relays)
        for key in (key for key in sides if working and key not in tables):
            names = _by_seat(sides[key], rules)
            tables[key] = organising.open_for(network.primitives, rules, names, working)
            _save(services.store, _name(tournament_id, key), "", saving.to_data(tables[key]))
            await asyncio.sleep(0)
    return tables


async def _working_relays(
    services: Services, network: "Network", named: Sequence[str]
) -> tuple[str, ...]:
    """Of those that the person has `named`, or else of the site's."""
    from escoba.online.errors import TableError
    from escoba.online.relay_choice import WANTED, working_relays
    from escoba.online.relay_list import relay_addresses

    try:
        own = relay_addresses(named)
    except TableError as error:
        services.notify(message(f"friends.error.{error.cause}", **error.details))
        return ()
    offered = own or await network.site_relays()
    return await working_relays(offered, network.connect, network.primitives, len(own) or WANTED)


async def _listen(
    services: Services,
    network: "Network",
    tournament_id: str,
    key: PairingKey,
    table: "Table",
    takes_turns: bool,
) -> None:
    from escoba.online import organising, saving
    from escoba.online.runner import Runner

    store, name = services.store, _name(tournament_id, key)
    link = store.read(name, _read_link) or ""
    is_new = not link

    def report() -> None:
        nonlocal link
        if not link and table.seating and not client.has_unsent:
            link = str(table.invitation)
            _save(store, name, link, saving.to_data(table))
        outcome = organising.outcome(table)
        totals = outcome.totals if outcome.started else ()
        score = LiveScore("phones", totals, outcome.winner, link, sum(outcome.seated))
        services.send(Heard(key, score))

    runner = Runner(
        table, network.connect, show=report, save=lambda data: _save(store, name, link, data)
    )
    client = runner.client
    with runner.running() as running:
        while True:
            reached = await runner.until(lambda: link and client.is_current, PATIENCE_SECONDS)
            services.send(Withdraw(UNREACHABLE.key) if reached else Notify(UNREACHABLE))
            await asyncio.wait([running], timeout=0 if takes_turns and is_new else TURN_SECONDS)
            if running.done():
                running.result()
            if takes_turns:
                return


def _unopened(
    services: Services, tournament_id: str, sides: Mapping[PairingKey, object]
) -> list[Heard]:
    opened = dict(stored(services.store, tournament_id))
    return [Heard(key, None) for key in sides if key not in opened]


def _by_seat(sides: Sequence[str], rules: Rules) -> list[str]:
    """Partners sit opposite, each under their own name if the pair's is made of two."""
    partners = [name.split(PARTNERS) if name.count(PARTNERS) == 1 else [name] * 2 for name in sides]
    return list(sides) if rules.seats == 2 else [each[n] for n in range(2) for each in partners]


def _name(tournament_id: str, key: PairingKey) -> str:
    return f"{FOLLOWED}{tournament_id}.{'-'.join(map(str, key))}"


def _read_table(network: "Network", document: Document) -> "Table":
    from escoba.online import saving

    return saving.from_data(network.primitives, field(document, "table", dict))


def _read_link(document: Document) -> str:
    return field(document, "link", str)


def _save(store: Store, name: str, link: str, table: dict[str, Any]) -> bool:
    store.write(name, {"link": link, "table": table})
    return store.is_saved(name)
