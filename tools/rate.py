"""Measure the ratings in escoba/ai/ratings.py: `python -m tools.rate escoba scopa`.

Each opponent plays mirrored deals against one whose rating is known. Matches are then drawn from
those deals, which tells more than playing as many deals in whole matches.
"""

from argparse import ArgumentParser
from math import log10
from operator import add
from random import Random
from statistics import stdev

from escoba import Match, Rules
from escoba.ai import choose
from escoba.ai.opponents import OPPONENTS
from escoba.ai.ratings import RATINGS

ANCHOR, ANCHOR_RATING = "goldfish", 1200
# Who is measured against whom.
YARDSTICKS = {
    "goldfish": ("squirrel", "cat", "magpie", "tortoise", "fox"),
    "squirrel": ("snail", "hen"),
    "fox": ("owl", "lynx"),
}
MATCHES, RESAMPLES = 6000, 12

# The points of a deal, the measured player's first.
Points = tuple[int, ...]


def pair(rules: Rules, player: str, yardstick: str, number: int) -> list[Points]:
    deals = []
    for side in range(2):
        match = Match.start(rules, seed=f"rating {number}")
        while match.turn is not None:
            view = match.view(match.turn)
            match, _ = match.play(choose(view, player if view.side == side else yardstick, number))
        deals.append(match.points[0][:: -1 if side else 1])
    return deals


def lead(rules: Rules, pairs: list[list[Points]], luck: Random, matches: int) -> float:
    """In Elo points, by the share of matches won. Half a match each keeps it finite."""
    deals, won = [deal for each in pairs for deal in each], 0
    for _ in range(matches):
        totals = [0, 0]
        while (winner := rules.winner(totals)) is None:
            totals = list(map(add, totals, luck.choice(deals)))
        won += winner == 0
    return 400 * log10((won + 0.5) / (matches - won + 0.5))


def rate(game: str, count: int) -> None:
    rules, luck, ratings = Rules.of(game), Random(0), {ANCHOR: float(ANCHOR_RATING)}
    for yardstick, players in YARDSTICKS.items():
        for player in players:
            played = [pair(rules, player, yardstick, number) for number in range(count)]
            ratings[player] = ratings[yardstick] + lead(rules, played, luck, MATCHES)
            again = (luck.choices(played, k=count) for _ in range(RESAMPLES))
            reach = 1.96 * stdev(lead(rules, each, luck, MATCHES // 4) for each in again)
            margins = [sum(own - other for own, other in each) / 2 for each in played]
            print(
                f"{game}, {player} over {yardstick}: {sum(margins) / count:+.2f}"
                f" ±{1.96 * stdev(margins) / count**0.5:.2f} a deal;"
                f" rated {ratings[player]:.0f} ±{reach:.0f}",
                flush=True,
            )
    print(f'"{game}": {tuple(int(round(ratings[name], -1)) for name in OPPONENTS)},', flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=RATINGS)
    parser.add_argument("--pairs", type=int, default=300)
    given = parser.parse_args()
    for game in given.games:
        rate(game, given.pairs)


if __name__ == "__main__":
    main()
