import pytest

from escoba import Rules
from escoba.ai import appraise, choose
from escoba.ai.networks.layers import ONE, Layer
from escoba.ai.thinking import finish
from escoba.ai.weights import weights_file, weights_for
from tests.ai.positions import EVERY_RULES, dealt, label, random_deal, view_of


def test_every_table_has_weights_of_at_most_150_kb():
    assert all(weights_file(weights_for(rules)).stat().st_size <= 150_000 for rules in EVERY_RULES)


def test_a_layer_multiplies_rows_of_either_sign_and_skips_an_empty_one():
    rows = [[64, 128 + 64, 128 - 32], [0], [32, 128 - 128, 128 + 64], [16, 128 + 64, 128]]
    layer = Layer(memoryview(bytes(byte for row in rows for byte in row)), inputs=3, outputs=2)
    assert layer.answers([2 * ONE, 7 * ONE, -ONE]) == [2 + 1 + 0.25, -1 - 0.5]
    assert layer.hidden([2 * ONE, 7 * ONE, -ONE]) == [3.25 * ONE, 0]


def test_a_network_plays_for_a_house_rule():
    hands = ["10c 9c 3b", "1c 2c 4c", "1e 2e 4e", "1b 2b 4b"]

    def lead_of_the_king(**options):
        view = view_of(dealt(hands, "10o 9o 5e 6b", rules=Rules.of("scopa", 4, **options)))
        king, knight, _ = map(finish(appraise(view)).value, view.legal_plays())
        return king.points - knight.points

    assert lead_of_the_king(rebello=True) > lead_of_the_king() + 0.4


def test_a_networks_margin_counts_the_escobas_made():
    hands = ["10c 9c 3b", "1c 2c 4c", "1e 2e 4e", "1b 2b 4b"]
    view = view_of(dealt(hands, "1o 2o 3o 4o", "10c:1o+2o+3o+4o", Rules.of("scopa", 4)))
    best, value = finish(appraise(view))
    assert value(best).points < -1.5


@pytest.mark.parametrize("rules", [Rules.of("scopa", 4), Rules.of("scopone")], ids=label)
def test_the_seed_changes_nothing(rules):
    view = view_of(random_deal(rules, 0)[-12])
    assert choose(view, "expert", 1) == choose(view, "expert", 2) == finish(appraise(view)).best
