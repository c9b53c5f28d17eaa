import gc
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from escoba import Card, EscobaError, Match, Play, Rules
from escoba.ai import LEVELS, choose, think
from escoba.ai.networks import beliefs
from escoba.engine.errors import RulesError
from escoba.engine.request import from_request, to_request
from tests.ai.positions import (
    HOUSE_RULES,
    ONE_OF_EACH_GAME,
    crowded,
    dealt,
    label,
    random_deal,
    view_of,
)


@pytest.mark.parametrize("rules", ONE_OF_EACH_GAME + HOUSE_RULES, ids=label)
def test_every_level_plays_only_legal_plays(rules):
    match = Match.start(rules, seed=1)
    while match.turn is not None:
        plays = [choose(view_of(match), level) for level in LEVELS]
        assert set(plays) <= set(match.legal_plays())
        match, _ = match.play(plays[len(match.board.plays) % len(plays)])


def with_hidden_cards_swapped(match, luck):
    hidden = view_of(match).unseen()
    swap = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))
    deck = [swap.get(card, card) for card in match.deal.deck]
    twin = Match.start(match.rules, dealer=match.board.dealer, deck=deck)
    for play in match.board.plays:
        twin, _ = twin.play(play)
    return twin


def twins(rules):
    """Pairs of matches that the seat to play cannot tell apart."""
    for match in random_deal(rules, 2)[1:30:7]:
        for seed in range(100):
            with suppress(EscobaError):  # in Cirulla the swap may make a hand declare itself
                twin = with_hidden_cards_swapped(match, Random(seed))
                if twin.board.declarations == match.board.declarations:
                    break
        yield match, twin


def sees_hidden_cards(player, rules):
    return any(player(match) != player(twin) for match, twin in twins(rules))


@pytest.mark.parametrize("rules", ONE_OF_EACH_GAME, ids=label)
def test_swapping_hidden_cards_changes_nothing_that_a_level_can_reach_nor_its_play(rules):
    def reachable(match):
        """Every card that the view leads to by any attribute, whatever its `==` compares."""
        found, waiting = [], [view_of(match)]
        while waiting:
            each = waiting.pop()
            if isinstance(each, Card):
                found.append(each)
            elif not callable(each):
                waiting += gc.get_referents(each)
        return found

    def peeking(seat):
        return lambda match: sorted(match.deal.hand((match.turn + seat) % rules.seats))

    assert not sees_hidden_cards(reachable, rules)
    assert not sees_hidden_cards(lambda m: [choose(view_of(m), level) for level in LEVELS], rules)
    assert all(sees_hidden_cards(peeking(seat), rules) for seat in range(1, rules.seats))


@pytest.mark.parametrize("rules", [Rules.of(), Rules.of("cirulla", 3)], ids=label)
def test_a_play_depends_on_neither_the_hands_order_nor_what_was_thought_before(rules):
    for match in random_deal(rules, 3)[:-1:3]:
        view = view_of(match)
        plays = [choose(view, level, 9) for level in LEVELS]
        beliefs._after_play.cache_clear()
        list(islice(think(view, "expert"), 2))  # dropped half-way, as on an undo
        again = from_request(to_request(replace(view, hand=view.hand[::-1])))
        assert [choose(again, level, 9) for level in LEVELS] == plays


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_free_escoba_with_the_siete_de_velo_is_taken(level):
    match = dealt(["1c 10b 9e", "8c 3e 2b"], "7o 4e 5b 5c", "1c:4e+5b+5c")
    assert choose(view_of(match), level) == Play.parse("8c:7o")


def test_a_beginner_overlooks_long_sums_more_than_short_ones():
    def captures(table):
        view = view_of(dealt(["5c 10b 10e", "8c 3e 2b"], table))
        return sum(choose(view, "beginner", seed).card.value == 5 for seed in range(100))

    assert captures("10c 9b 9c 9e") > 85
    assert 25 < captures("2c 2e 6b 9e") < 70


@pytest.mark.parametrize(("total", "captures"), [(15, 324), (31, 7564)])
@pytest.mark.parametrize("level", LEVELS)
def test_a_crowded_table_is_answered_in_a_bounded_number_of_slices(level, total, captures):
    view = view_of(crowded(sum=total))
    assert max(len(view.board.plays_of(card)) for card in view.hand) == captures
    thinking, slices = think(view, level), 0
    with pytest.raises(StopIteration) as stop:  # noqa: PT012
        for slices in range(5_000):  # noqa: B007
            next(thinking)
    assert slices >= captures // 50
    view.board.check(stop.value.value)


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(RulesError, match=r"level must be .* not 'master'"):
        think(view_of(Match.start(seed=1)), "master")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_is_not_asked_out_of_turn(level):
    match = Match.start(seed=1)
    with pytest.raises(ValueError, match="not the turn of seat"):
        choose(match.view(1 - match.turn), level)
