"""One table's client while a page keeps it running, at the table or on the first screen."""

import asyncio
from collections.abc import Callable

from escoba.app.core.effects import Services
from escoba.app.friends.keeping import Keeper, SavedTable
from escoba.app.play.thinking import prepare
from escoba.engine.rules import Rules
from escoba.online import actions
from escoba.online.network import Network
from escoba.online.runner import Runner
from escoba.online.standing import Standing


class Connection:
    """`on_change` is called whenever the table or `standing` may have changed."""

    def __init__(
        self, services: Services, network: Network, saved: SavedTable, on_change: Callable[[], None]
    ) -> None:
        self._services, self._network, self._on_change = services, network, on_change
        self.table, self.keeper = saved.table, Keeper(services, saved)
        self._runner = Runner(
            self.table, network.connect, show=self.show, load=self.keeper.changes, save=self._save
        )
        self.client, self.wake = self._runner.client, self._runner.client.look_again
        self.standing = Standing.of(self.client)
        self.is_over = False  # the person has left for good, and nobody is still to be told
        self._levels: set[str] = set()  # of the computers that have been prepared

    async def run(self) -> None:
        """Until it is cancelled. The others are then told that the person has gone."""
        with self._runner.running() as running:
            try:
                with self._network.watching(self.client.reconnect, self.wake, self._say_goodbye):
                    await asyncio.shield(running)
            finally:
                self._say_goodbye()

    def show(self) -> None:
        standing = self.standing = Standing.of(self.client)
        self.keeper.keep_match(standing)
        if self.keeper.describe(standing):
            self.client.save_again()
        if self.keeper.is_leaving or self.table.has_left:
            self._leave()
        self._prepare_computers()
        self._on_change()

    def _save(self, data: dict[str, object]) -> bool:
        # A play is saved before it is shown, and the lists must not go on offering the turn.
        self.keeper.describe(Standing.of(self.client))
        return self.keeper.save(data)

    def _say_goodbye(self) -> None:
        self.client.attend(is_attentive=False)

    def _leave(self) -> None:
        """Only once the relays have said that the seat has not moved to another browser."""
        table, standing = self.table, self.standing
        if standing.is_current and table.speaks:
            self.client.act(actions.leave)
        elif standing.is_current and not standing.unsent:
            self.keeper.drop()
            self.is_over = True

    def _prepare_computers(self) -> None:
        if deal := self.table.deal:
            held = (deal.seating.seats[seat] for seat in deal.seating.held_by(self.table.me))
            for level in {occupant.level for occupant in held} - self._levels - {""}:
                self._levels.add(level)
                self._services.scheduler.spawn(self._prepare(deal.rules, level), (self, level))

    async def _prepare(self, rules: Rules, level: str) -> None:
        await prepare(self._services, rules, level)
        self.wake()
