"""The three levels below expert. None looks further than the next seat's reply."""

from collections.abc import Callable
from math import fsum, inf
from random import Random
from typing import NamedTuple

from escoba.ai.card_sets import bits
from escoba.ai.choices import PLAYS_A_SLICE, choices, claims
from escoba.ai.first_worths import first_worths
from escoba.ai.outlook import Outlook
from escoba.ai.position import Position
from escoba.ai.thinking import Sliced
from escoba.engine.cards import SIETE_DE_VELO, Suit
from escoba.engine.plays import Play
from escoba.engine.view import View

# What a beginner would give, in cards, for an escoba or the siete de velo.
_PRIZE = 3
# How much the next seat's reply counts against a strong player: with two sides, and with more.
_CAUTION, _CAUTION_AMONG_MANY = 1.2, 0.6
# How much it counts on the cards that it keeps: for their worth, and for a capture that it sets up.
_THRIFT, _PLANNING = 0.2, 0.8
# With the whole deck dealt, one escoba tends to lead to another.
_ESCOBAS_TO_FOLLOW = 2.5


class Style(NamedTuple):
    """A player's leanings, in the units that it judges by: cards for a beginner, else points."""

    # What it adds for each oro that it wins, and for clearing the table.
    oros: float = 0.0
    escoba: float = 0.0
    # The most that it misjudges a play by. The least is enough to vary its choice among equals.
    whim: float = 1e-6
    # How often it sees a capture of one card, of two, of three, and of more.
    noticed: tuple[float, ...] = (1.0,)
    # How many times its true cost a strong player puts on the risk of an escoba.
    fear: float = 1.0

    def leaning(self, play: Play, view: View) -> float:
        if not play.takes:
            return 0.0
        oros = sum(card.suit == Suit.OROS for card in (play.card, *play.takes))
        return self.oros * oros + self.escoba * (len(play.takes) == len(view.board.table))

    def notices(self, play: Play, luck: float) -> bool:
        return luck <= self.noticed[min(len(play.takes), len(self.noticed)) - 1]


PLAIN = Style()
BEGINNER = Style(noticed=(0.95, 0.75, 0.5, 0.3))
CASUAL = Style(noticed=(0.99, 0.95, 0.85, 0.7))

Luck = Callable[[], float]
# Given a view, how much a player likes each play there.
Taste = Callable[[View], Callable[[Play], float]]


def beginner(view: View, seed: int, style: Style = BEGINNER) -> Sliced[Play]:
    """Takes the most cards that it notices, missing long sums, and lays down any card."""
    luck = _luck(view, seed)

    def taste(view: View) -> Callable[[Play], float]:
        def appeal(play: Play) -> float:
            if not play.takes:
                return -_PRIZE * (play.card == SIETE_DE_VELO)
            # Where a capture is compulsory, one that it overlooks is only its last choice.
            if not view.rules.game.claims and not style.notices(play, luck()):
                return -1
            velo = SIETE_DE_VELO in (play.card, *play.takes)
            return len(play.takes) + _PRIZE * ((len(play.takes) == len(view.board.table)) + velo)

        return appeal

    return _turn(view, style, taste, luck)


def casual(view: View, seed: int, style: Style = CASUAL) -> Sliced[Play]:
    """Takes the best in sight or lays its poorest card, and remembers nothing."""

    def taste(view: View) -> Callable[[Play], float]:
        worth, board = first_worths(view.rules), view.board

        def appeal(play: Play) -> float:
            if not play.takes:
                return -worth[play.card]
            sweeps = len(play.takes) == len(board.table)
            aim = sweeps and view.rules.aim(board.value(play.card), [*map(board.value, play.takes)])
            return fsum(worth[card] for card in (play.card, *play.takes)) + bool(aim and aim.escoba)

        return appeal

    return _turn(view, style, taste, _luck(view, seed))


def strong(view: View, seed: int, style: Style = PLAIN) -> Sliced[Play]:
    """Counts cards: it knows what each is worth now, and what the unseen ones could take."""
    return _turn(view, style, lambda view: counting(view, style.fear), _luck(view, seed))


def counting(view: View, fear: float = 1.0) -> Callable[[Play], float]:
    """A play's gain in points, less the next seat's likely reply, plus its own next capture."""
    board, rules = view.board, view.rules
    position, following = Position.of(board), (view.seat + 1) % rules.seats
    outlook, shown = Outlook(position), board.face_up(following)
    size = board.hand_size(following) or (rules.shape.hand if board.stock else 0)
    replying = outlook.at_random(bits(view.unseen()), size - len(shown), bits(shown))
    caution = _CAUTION if rules.sides == 2 else _CAUTION_AMONG_MANY
    dread = fear - 1 + _ESCOBAS_TO_FOLLOW * (rules.shape.round(rules.seats) == rules.shape.plays)
    kept = {card: outlook.drawn(0, (), bits(view.hand) - bits([card])) for card in view.hand}

    def appeal(play: Play) -> float:
        table = position.after_play(play).table
        threat = outlook.threat(table, replying)
        risk = caution * (threat.gain + dread * threat.escoba)
        plan = _PLANNING * (1 - threat.capture) * outlook.threat(table, kept[play.card]).gain
        spent = _THRIFT * outlook.points(bits([play.card]))
        return gain(position, outlook, play) - risk + plan - spent

    return appeal


def gain(position: Position, outlook: Outlook, play: Play) -> float:
    """The worth of the cards that a play wins, and of its escoba."""
    after, side = position.after_play(play), position.side
    won = outlook.points(after.piles[side] - position.piles[side])
    return won + after.banked[side] - position.banked[side]


def _turn(view: View, style: Style, taste: Taste, luck: Luck) -> Sliced[Play]:
    """Where a capture may be missed, a player knows only of those that it notices."""
    if not view.rules.game.claims:
        return (yield from _favourite(view, style, (yield from choices(view)), taste, luck))
    claim = None
    # Another's card gets less of its attention than its own.
    if seen := [
        each
        for each in (yield from claims(view))
        if style.notices(each, luck()) and style.notices(each, luck())
    ]:
        claim = yield from _favourite(view, style, seen, richness, luck)
        view = view.claiming(claim)
    plays = [p for p in (yield from choices(view)) if p.takes and style.notices(p, luck())]
    taking = {play.card.value for play in plays}
    plays += [Play(card) for card in sorted(view.hand) if card.value not in taking]
    return (yield from _favourite(view, style, plays, taste, luck)).claiming(claim)


def richness(view: View) -> Callable[[Play], float]:
    outlook = Outlook(Position.of(view.board))
    return lambda claim: outlook.points(bits(claim.takes))


def _favourite(
    view: View, style: Style, plays: list[Play], taste: Taste, luck: Luck
) -> Sliced[Play]:
    appeal, most, favourite = taste(view), -inf, plays[0]
    for count, play in enumerate(plays):
        if count % (PLAYS_A_SLICE // 4) == 0:
            yield
        found = appeal(play) + style.leaning(play, view) + style.whim * luck()
        if found > most:
            most, favourite = found, play
    return favourite


def _luck(view: View, seed: int) -> Luck:
    cards = " ".join(map(str, sorted(view.hand + view.board.table)))
    return Random(f"{seed} {len(view.board.plays)} {cards}").random
