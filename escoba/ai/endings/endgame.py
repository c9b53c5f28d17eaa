"""The last hand of two seats, solved with every card in sight."""

from collections.abc import Callable, Sequence
from math import inf

from escoba.ai.card_sets import PLACE, bits, cards_at, places
from escoba.ai.position import Position, adding
from escoba.ai.prizes import prizes_of
from escoba.ai.thinking import Sliced
from escoba.engine.cards import Cards
from escoba.engine.categories import Haul
from escoba.engine.plays import Play
from escoba.engine.view import View

# What a finished deal is worth to each side, given their points and any outright winner.
Objective = Callable[[Sequence[int], int | None], tuple[float, ...]]
Hands = tuple[int, ...]

_WORK_A_SLICE, _WORK_A_SCORE = 100, 10
_NOTHING_TO_CLAIM = -1


def is_open(view: View) -> bool:
    """With two seats the last hand holds no secret: the unseen cards are the other hand."""
    return view.rules.seats == 2 and not view.board.stock


def other_hand(view: View) -> Cards:
    return tuple(sorted(view.unseen() + view.board.face_up(1 - view.seat)))


def declaring(position: Position, hands: Hands) -> Position:
    """With the declarations made that seats will make at their first turn of this hand."""
    rules = position.rules
    for seat, hand in enumerate(hands):
        fresh = seat != position.seat and hand.bit_count() == rules.shape.hand
        if fresh and (made := rules.game.declare(seat, cards_at(hand))):
            banked = adding(position.banked, rules.side_of(seat), made.points)
            position = position._replace(banked=banked, matta=made.matta or position.matta)
    return position


class Endgame:
    """One seat's gain is the other's loss: alpha-beta. The engine scores, under every option."""

    def __init__(self, view: View, objective: Objective) -> None:
        self.work = self._pause = 0
        self._rules, self._objective = view.rules, objective
        other = bits(other_hand(view))
        self._hands = (other, bits(view.hand)) if view.seat else (bits(view.hand), other)
        self._start = declaring(Position.of(view.board), self._hands)
        self._alike = prizes_of(view.rules).alike
        self._scores: dict[tuple[int, ...], tuple[tuple[int, ...], int | None]] = {}
        self._captures: dict[tuple[int, int, int | None], list[int]] = {}

    def best(self, plays: list[Play]) -> Sliced[Play]:
        floor, best = -inf, plays[0]
        for play in plays:
            if (value := (yield from self.value(play, floor))) > floor:
                floor, best = value, play
        return best

    def value(self, play: Play, floor: float = -inf) -> Sliced[float]:
        """Of a play to the seat that makes it. It is exact if it is above `floor`."""
        start, claim = self._start, play.claim
        if claim:
            start = start.claiming(PLACE[claim.card], bits(claim.takes))
        floors = tuple(floor if side == start.side else -inf for side in range(self._rules.sides))
        found = yield from self._after(
            start, self._hands, PLACE[play.card], bits(play.takes), floors
        )
        return found[start.side]

    def _after(
        self, position: Position, hands: Hands, card: int, takes: int, floors: tuple[float, ...]
    ) -> Sliced[tuple[float, ...]]:
        self.work += 1
        if self.work > self._pause:
            self._pause = self.work + _WORK_A_SLICE
            yield
        hands, position = adding(hands, position.seat, -1 << card), position.after(card, takes)
        if position.finished:
            return self._final(position)
        claimable = card if self._rules.game.claims and not takes else _NOTHING_TO_CLAIM
        side, best = position.side, None
        for start in (yield from self._starts(position, claimable)):
            for reply in {self._alike[each]: each for each in places[hands[start.seat]]}.values():
                for capture in (yield from self._plays(start, reply)):
                    value = yield from self._after(start, hands, reply, capture, floors)
                    if best is None or value[side] > best[side]:
                        best = value
                        if value[1 - side] <= floors[1 - side]:
                            return value
                        if value[side] > floors[side]:
                            floors = (*floors[:side], value[side], *floors[side + 1 :])
        assert best
        return best

    def _starts(self, position: Position, claimable: int) -> Sliced[list[Position]]:
        """The position after each claim that there is, and with none."""
        if claimable == _NOTHING_TO_CLAIM:
            return [position]
        claims = yield from self._plays(position, claimable)
        return [position.claiming(claimable, takes) if takes else position for takes in claims]

    def _plays(self, position: Position, card: int) -> Sliced[list[int]]:
        """What a card may take, the most cards first: one set for each effect, or 0 to lay it."""
        key = position.table, card, position.matta
        if key not in self._captures:
            found: dict[tuple[int, ...], int] = {}
            for count, takes in enumerate(position.captures(card), 1):
                found.setdefault(tuple(sorted([self._alike[p] for p in places[takes]])), takes)
                if count % _WORK_A_SLICE == 0:
                    yield
            captures = sorted(found.values(), key=int.bit_count, reverse=True)
            laid = [0] if self._rules.game.claims or not captures else []
            self._captures[key] = captures + laid
        return self._captures[key]

    def _final(self, position: Position) -> tuple[float, ...]:
        piles = position.final_piles()
        if piles not in self._scores:
            self.work += _WORK_A_SCORE
            score = self._rules.game.score([Haul(cards_at(pile)) for pile in piles])
            self._scores[piles] = score.points, score.outright
        points, outright = self._scores[piles]
        totals = [own + banked for own, banked in zip(points, position.banked, strict=True)]
        return self._objective(totals, outright)
