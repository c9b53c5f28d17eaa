import pytest

from escoba import Play, Rules
from escoba.ai import appraise, evidence
from escoba.ai.networks import beliefs
from escoba.ai.thinking import finish
from escoba.engine.cards import REY, Suit
from tests.ai.positions import ONE_OF_EACH_GAME, dealt, label, random_deal, view_of


def test_an_escoba_not_taken_tells_against_its_card_but_does_not_rule_it_out():
    match = dealt(["6e 10b 1c", "9c 10e 10c"], "7o 2c 4e 5b", "6e:7o+2c 9c")
    fits = dict(enumerate(finish(evidence(view_of(match)))[1], 1))
    assert 0 < fits[6] < fits[9] / 5


def test_a_table_that_a_declared_hand_would_sweep_costs_more():
    def worth_of_leaving_a_four(declared):
        match = dealt([declared, "9c 8e 8c"], "9o 4e 10b 3o", "2e:10b+3o", Rules.of("cirulla"))
        return finish(appraise(view_of(match))).value(Play.parse("9c:9o")).points

    assert worth_of_leaving_a_four("2e 3b 4b") < worth_of_leaving_a_four("2e 3b 3c") - 0.5


@pytest.mark.parametrize("rules", ONE_OF_EACH_GAME[::3], ids=label)
def test_the_chances_of_the_unseen_cards_add_up_to_each_hand(rules):
    for match in random_deal(rules, 4)[1:-1:6]:
        view, board = view_of(match), match.board
        rows = beliefs.shares(view, finish(beliefs.read_plays(view)))
        kinds = [card.value - 1 + REY * (card.suit != Suit.OROS) for card in view.unseen()]
        for step in range(1, rules.seats):
            seat = (view.seat + step) % rules.seats
            hidden = board.hand_size(seat) - len(board.face_up(seat))
            assert sum(rows[step][kind] for kind in kinds) == pytest.approx(hidden, rel=0.15)


@pytest.mark.parametrize("teams", [True, False])
def test_a_partners_points_are_ours(teams):
    hands = ["6e 10b 1c", "9c 10e 10c", "2b 3b 4b", "8b 8c 8e"]
    match = dealt(hands, "7o 2c 4e 3e", "6e:7o+2c 9c", Rules.of(seats=4, teams=teams))
    appraisal = finish(appraise(view_of(match)))
    assert (appraisal.value(appraisal.best).points > 1.2) == teams
