from benchmarks.friends.simulation import A_DAY, Party
from escoba.engine.cards import DECK, parse_cards
from escoba.engine.rules import Rules
from escoba.online import actions, duties
from escoba.online.deck import SharedDeck


def plays_made(tab):
    """In the deal on its table; None before there are cards."""
    deal = tab.table.deal
    return len(deal.views) - 1 if deal and deal.views else None


def hand(tab):
    return tab.table.deal.views[-1].hand


def is_turn_of(tab):
    return duties.view_to_play(tab.table) is not None


def play_until(party, plays):
    def all_have_seen_them():
        made = [plays_made(tab) for tab in party.tabs if tab.is_open]
        return None not in made and min(made) >= plays

    assert party.network.run(A_DAY, all_have_seen_them)


def paused(seats=2, deals=0, plays=2, **more):
    party = Party(Rules.of(seats=seats, target=31), **more)
    if deals:
        party.play(deals)
    play_until(party, plays)
    for tab in party.tabs:
        tab.plays = False
    party.network.run(10)
    return party


def resume(party, deals):
    for tab in party.tabs:
        tab.plays = True
        tab.wake()
    [match] = set(party.play(deals))
    return match


def claiming(party, seat):
    visitor = party.visit()
    visitor.plays = False
    party.tabs.append(visitor)
    party.network.run(5)
    visitor.client.act(lambda table: actions.claim(table, seat))
    party.network.run(5)
    return visitor


def events_of(party):
    return [event for relay in party.network.relays.values() for event in relay.events.values()]


def arrange_first_deck(cards, monkeypatch):
    """Have honest shuffles happen to put these cards in the first places of the first deal."""
    first, shuffle = parse_cards(cards.split()), SharedDeck._shuffle
    wanted = [*map(DECK.index, first), *(n for n, card in enumerate(DECK) if card not in first)]

    def lucky(deck):
        if deck._said.number == 1:
            deck.secrets = deck.secrets._replace(
                order=sorted(wanted) if deck.cards.keys else wanted
            )
        yield from shuffle(deck)

    monkeypatch.setattr(SharedDeck, "_shuffle", lucky)


def rewrite(tab, kind, change, monkeypatch):
    """Make a tab cheat: it says `change(body)` for each message of this kind."""
    say = tab.table.say

    def lie(body, *place):
        return say(change(body) if isinstance(body, kind) else body, *place)

    monkeypatch.setattr(tab.table, "say", lie)


def answer(tab, *, agrees=True):
    [request] = tab.standing.to_answer
    tab.client.act(lambda table: actions.answer(table, request.id, agrees=agrees))


def propose(party, tab, seat):
    assert party.network.run(600, lambda: seat in tab.standing.replaceable)
    tab.client.act(lambda table: actions.propose_stand_in(table, seat))
    party.network.run(2)


def go_on_without(party, seat, staying):
    propose(party, staying[0], seat)
    for tab in staying[1:]:
        answer(tab)
    party.network.run(60, lambda: all(tab.table.checkpoint.term(seat) for tab in staying))
