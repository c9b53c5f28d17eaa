"""The computer players and the coach's hint, with the code and network that they think with."""

import json
from functools import partial
from time import perf_counter

from escoba.ai import think
from escoba.ai.levels import packs_needed
from escoba.app.core.actions import Notify, Withdraw
from escoba.app.core.effects import Services, effect
from escoba.app.play.actions import Hinted
from escoba.app.play.local_source import Choice
from escoba.engine.messages import message
from escoba.engine.plays import Play
from escoba.engine.request import to_request
from escoba.engine.rules import Rules
from escoba.engine.view import View
from escoba.storage.players import BOT, Players

RETRY_SECONDS = 3.0
_OF_A_BOT = ("notice.bot_failed", "notice.bot_absent")


async def prepare(services: Services, rules: Rules, level: str = "expert") -> None:
    """Wait until a level, or the coach, can think."""
    while not await services.download(*packs_needed(level, rules)):
        await services.scheduler.pause(RETRY_SECONDS)


def computers(services: Services, players: Players, view: View) -> Choice | None:
    async def choose() -> Play:
        await prepare(services, view.rules, players[view.seat].kind)
        started = perf_counter()
        play = await services.scheduler.work(think(view, players[view.seat].kind))
        services.device.log_thinking(perf_counter() - started)
        return play

    if players[view.seat].kind == BOT:
        return partial(_ask_bot, services, view)
    return None if players[view.seat].is_person else choose


async def _ask_bot(services: Services, view: View) -> Play:
    """It is asked until it answers, so that its writer can mend it in the middle of a match."""
    while True:
        try:
            answer = json.loads(await services.device.ask_bot(json.dumps(to_request(view))))
            fault = (
                None if "play" in answer else message("notice.bot_failed", cause=answer["error"])
            )
        except OSError:
            fault = message("notice.bot_absent")
        services.send(*map(Withdraw, _OF_A_BOT), *([Notify(fault)] if fault else []))
        if fault is None:
            return Play.parse(answer["play"])
        await services.scheduler.pause(RETRY_SECONDS)


@effect
async def find_hint(services: Services, view: View) -> None:
    if not await services.download("coach", *packs_needed("expert", view.rules)):
        services.send(Hinted(None, ()))
        return
    from escoba.coach.hints import hint

    play, reasons = await services.scheduler.work(hint(view))
    services.send(Hinted(play, tuple(reasons)))
