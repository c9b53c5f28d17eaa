"""What each other seat probably holds, and which of its plays say so."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import comb, prod
from typing import NamedTuple

from escoba.ai import evidence
from escoba.ai.thinking import Sliced
from escoba.coach import odds
from escoba.coach.analysis.position import Position, table_before
from escoba.coach.analysis.shares import shares
from escoba.coach.analysis.views import every_completion, told_views
from escoba.coach.aspects import won_by
from escoba.engine.board import Board
from escoba.engine.cards import ACE, DECK, SIETE_DE_VELO, Card, Cards
from escoba.engine.messages import Message, message
from escoba.engine.plays import Play
from escoba.engine.view import View

MOST_REASONS = 3
# A chance is worth explaining when it is so many times below, or above, the chance by counting.
_LOW, _HIGH = 0.6, 1.3

Evidence = Mapping[int, list[float]]


class Holding(NamedTuple):
    """The chance that a seat holds each card, and any card of each value, if it is above 0."""

    seat: int
    cards: dict[Card, float]
    values: dict[int, float]
    reasons: tuple[Message, ...]


class Beliefs(NamedTuple):
    """A holding for each other seat that has cards, in order of play."""

    unseen: Cards
    holdings: tuple[Holding, ...]


def beliefs(subject: Position | View) -> Sliced[Beliefs]:
    """What a seat may believe of the other hands, whoever is to play."""
    if isinstance(subject, View):
        views = [subject]
    else:
        views = every_completion(subject) or told_views(subject)
    found = defaultdict(list)
    for view in views:
        for holding in (yield from _holdings(view)):
            found[holding.seat].append(holding)
    unseen = {card for view in views for card in view.unseen()}
    means = (
        Holding(
            seat,
            cards={
                card: chance
                for card in DECK
                if (chance := sum(one.cards.get(card, 0) for one in each) / len(views))
            },
            values={
                value: sum(one.values.get(value, 0) for one in each) / len(views)
                for value in sorted({value for one in each for value in one.values})
            },
            reasons=each[0].reasons if len({one.reasons[0].key for one in each}) == 1 else (),
        )
        for seat, each in found.items()
    )
    return Beliefs(tuple(sorted(unseen)), tuple(means))


def _holdings(view: View) -> Sliced[list[Holding]]:
    board, unseen, count = view.board, view.unseen(), view.rules.seats
    others = [seat for n in range(1, count) if board.hand_size(seat := (view.seat + n) % count)]
    found = {seat: _certain(seat, board.face_up(seat), "belief.shown") for seat in others}
    secret = [seat for seat in others if not board.face_up(seat)]
    if len(secret) == 1 and board.hand_size(secret[0]) == len(unseen):
        found[secret[0]] = _certain(secret[0], unseen, "belief.rest")
    elif secret:
        recalled = board.plays_in_hand and len(board.plays) > board.forgotten
        read = (yield from evidence(view)) if recalled else {}
        by_seat = [{n: read[n] for n in board.plays_by(seat) if n in read} for seat in secret]
        counts = Counter(card.value for card in unseen)
        weights = [[_weight(own, value) for value in counts] for own in by_seat]
        sizes = [board.hand_size(seat) for seat in secret]
        rows = yield from shares(list(counts.values()), weights, sizes)
        for seat, own, row in zip(secret, by_seat, rows, strict=True):
            share = dict(zip(counts, row, strict=True))
            values = {value: share[value].any for value in sorted(counts)}
            cards = {card: share[card.value].each for card in unseen}
            found[seat] = Holding(seat, cards, values, _reasons(view, seat, values, own))
            yield
    return list(found.values())


def _certain(seat: int, cards: Cards, why: str) -> Holding:
    values = dict.fromkeys((card.value for card in cards), 1.0)
    return Holding(seat, dict.fromkeys(cards, 1.0), values, (message(why),))


def _weight(read: Evidence, value: int) -> float:
    return prod(fit[value - ACE] / max(fit) for fit in read.values())


def _reasons(
    view: View, seat: int, values: dict[int, float], read: Evidence
) -> tuple[Message, ...]:
    """The plays that moved a chance furthest, each with a fact that explains it."""
    if not read:
        return (message("belief.no_clue"),)
    unseen, size = view.unseen(), view.board.hand_size(seat)
    boards = dict(_earlier_boards(view.board, min(read)))
    told: dict[tuple[int, str], list[int]] = defaultdict(list)
    moved = {}
    for value, chance in values.items():
        lacking = comb(sum(card.value != value for card in unseen), size)
        moved[value] = ratio = chance / (1 - lacking / comb(len(unseen), size))
        if _LOW < ratio < _HIGH:
            continue
        rising = ratio > 1
        fits = {index: fit[value - ACE] / sum(fit) for index, fit in read.items()}
        index = sorted(fits, key=fits.__getitem__, reverse=rising)[0]
        explain = _kept_for if rising else _passed_up
        if fact := explain(boards[index], view.board.plays[index], value):
            told[index, fact].append(value)
    strongest = sorted(told, key=lambda key: min(moved[value] for value in told[key]))
    return tuple(
        message(
            f"belief.{fact}",
            card=view.board.plays[index].card,
            values=" / ".join(map(str, told[index, fact])),
        )
        for index, fact in strongest[:MOST_REASONS]
    ) or (message("belief.little"),)


def _earlier_boards(board: Board, first: int) -> Iterator[tuple[int, Board]]:
    """The board as each play found it, as far as its table goes."""
    table = board.table
    for index in reversed(range(first, len(board.plays))):
        table = table_before(table, board.plays[index])
        yield index, replace(board, table=table, plays=board.plays[:index], events=())


def _passed_up(board: Board, play: Play, value: int) -> str | None:
    """What a card of this value could have done, and the play did not."""
    if play.claim:
        board = board.claiming(play.claim) if board.claimable else board
    card = Card(play.card.suit, value)
    if value not in odds.capturers(board):
        return None
    swept = len(play.takes) == len(board.table)
    if not swept and value in odds.sweepers(board) and board.sweep_scores(card):
        return "no_sweep"
    velo = SIETE_DE_VELO in board.table and SIETE_DE_VELO not in play.takes
    if velo and value in odds.takers(board, SIETE_DE_VELO):
        return "no_velo"
    if not play.takes:
        return "no_capture"
    return "no_other_capture" if value != play.card.value else None


def _kept_for(board: Board, play: Play, value: int) -> str | None:
    """What a card of this value could do on the table that the play left."""
    table = tuple(card for card in (*board.table, play.card) if card not in won_by(play))
    return "kept" if value in odds.capturers(replace(board, table=table)) else None
