"""Runs a client in real time, on asyncio."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from time import monotonic, perf_counter, time
from typing import Any

from escoba.online.client import Client
from escoba.online.sockets import Connect
from escoba.online.table import Table

SLICE_SECONDS = 0.008
LONGEST_SLEEP = 30


class Runner:
    """Unlike a search for a hint, its work goes on while the tab is hidden: others wait for it."""

    def __init__(
        self,
        table: Table,
        connect: Connect,
        *,
        show: Callable[[], None] = lambda: None,
        load: Callable[[], Mapping[str, object] | None] = lambda: None,
        save: Callable[[dict[str, Any]], bool | None] = lambda data: None,
    ) -> None:
        self._show, self.load, self._save = show, load, save
        self._woken, self._shown = asyncio.Event(), asyncio.Event()
        self.client = Client(table, connect, self)

    def now(self) -> float:
        return monotonic()

    def date(self) -> float:
        return time()

    def wake(self) -> None:
        self._woken.set()

    def show(self) -> None:
        self._shown.set()
        self._show()

    def save(self, data: dict[str, Any]) -> bool:
        return self._save(data) is not False

    async def run(self) -> None:
        """Until it is cancelled."""
        try:
            while True:
                self._woken.clear()
                due = await self._work()
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(max(due - monotonic(), 0), LONGEST_SLEEP)):
                        await self._woken.wait()
        finally:
            self.client.close()

    @contextmanager
    def running(self) -> Iterator[asyncio.Task[None]]:
        """In the background, to the end of the block."""
        task = asyncio.ensure_future(self.run())
        try:
            yield task
        finally:
            task.cancel()

    async def until(self, condition: Callable[[], object], seconds: float) -> bool:
        """Whether the condition came true in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._shown.clear()
                    await self._shown.wait()
        return bool(condition())

    async def _work(self) -> float:
        steps = self.client.work()
        try:
            while True:
                until = perf_counter() + SLICE_SECONDS
                while perf_counter() < until:
                    next(steps)
                await asyncio.sleep(0)
        except StopIteration as finished:
            await asyncio.sleep(0)
            due: float = finished.value
            return due
