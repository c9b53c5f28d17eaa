// escoba/ai/prizes.py and escoba/ai/outlook.py, which say what these numbers mean.
#pragma once
#include "dealing.h"

constexpr int POINT = 1000;

struct Capture { float gain; Cards takes; bool escoba; };
struct Hand { float chances[VALUES], oros[VALUES], worths[VALUES]; };
struct Threat { float escoba, capture, gain; };

inline int lead_in(const Board &board, int side, Cards cards) {
  int best = 0;
  for (int other = 0; other < SEATS; other++)
    if (other != side) best = larger(best, count(board.piles[other] & cards));
  return count(board.piles[side] & cards) - best;
}

struct Worths {
  int of[DECK];

  void add(Cards cards, int each) { EACH(card, cards) of[card] += each; }

  void add_set(const Board &board, Set set) {
    int left = count(set.cards & ~board.piled()), holders = 0;
    for (Cards pile : board.piles) holders += (pile & set.cards) > 0;
    if (left && holders <= 1) add(set.cards, set.points * POINT >> (left - 1));
  }

  void reckon(const Board &board) {
    const Rules &rules = *board.rules;
    for (int &worth : of) worth = 1;
    for (const Race &race : rules.races)
      for (int n = 0; n < 2; n++) {
        int lead = lead_in(board, board.side(), race.rounds[n]), left = count(race.rounds[n] & ~board.piled());
        if (abs(lead) > left) break;
        if (left) add(race.rounds[n], int(8 * POINT * sqrt(double(left)) / (10 * left + 7 * lead * lead)) / (n ? 3 : 1));
      }
    for (Set set : rules.sets) add_set(board, set);
    add_set(board, {rules.outright, OUTRIGHT});
    if (!rules.prime || abs(lead_in(board, board.side(), SEVENS)) >= 3) return;
    Cards ours = board.piles[board.side()], piles[] = {ours, board.piled() - ours};
    for (Cards pile : piles)
      for (int suit = 0; suit < 4; suit++) {
        int held = larger(best_prime(pile, suit), 15);
        EACH(card, OROS << suit * VALUES) of[card] += 30 * larger(prime_of(card) - held, 0);
      }
  }

  float points(Cards cards) const {
    int sum = 0;
    EACH(card, cards) sum += of[card];
    return sum / float(POINT);
  }

  float oro(int at) const { return of[at] / float(POINT); }
  float plain(int at) const { return (of[10 + at] + of[20 + at] + of[30 + at]) / (3.f * POINT); }

  // A hand with the cards `shown`, which holds each of `cards` by its share.
  template <class Share>
  Hand drawn(const Board &board, Cards cards, Share share, Cards shown) const {
    Hand hand;
    for (int at = 0; at < VALUES; at++) {
      Cards others = board.of_value(at + 1) & ~bit(at);
      float none = 1;
      for (int n = count(cards & others); n; n--) none *= 1 - share(VALUES + at);
      float rich = shown & bit(at) ? 1 : cards & bit(at) ? share(at) : 0, poor = shown & others ? 1 : 1 - none;
      hand.chances[at] = rich + poor - rich * poor, hand.oros[at] = rich;
      hand.worths[at] = (rich * oro(at) + poor * plain(at)) / (rich + poor + 1e-9f);
    }
    return hand;
  }

  Hand known(const Board &board, Cards cards) const {
    return drawn(board, 0, [](int) { return 0.f; }, cards);
  }
};

// The richest capture of each value on a table, and the values that have one, the richest first.
struct Outlook {
  Capture of[VALUES];
  int8_t order[VALUES], takers = 0;

  Outlook(const Board &board, const Worths &worths, Cards table) {
    auto key_of = [&](int card) { return uint64_t(worths.of[card]) << DECK | bit(card); };
    int most = board.rules->by_sum ? board.rules->sum - 1 : VALUES;
    uint64_t richest[MOST_SUM], whole = 0;
    uint32_t reached = 1;
    richest[0] = 0;
    EACH(card, table) {
      int value = board.value(card);
      whole += key_of(card);
      for (int sum = most; sum >= value; sum--) {
        if (!(reached >> (sum - value) & 1)) continue;
        uint64_t key = richest[sum - value] + key_of(card);
        if (!(reached >> sum & 1) || key > richest[sum]) richest[sum] = key;
        reached |= 1u << sum;
      }
    }
    for (int at = 0; at < VALUES; at++) {
      Aim wanted = aim(board, table, at + 1);
      uint64_t key = wanted.all ? whole : 0;
      if (wanted.single) {
        EACH(card, table & board.of_value(at + 1)) if (key_of(card) > key) key = key_of(card);
      } else {
        for (int sum : wanted.sums) if (reached >> sum & 1 && richest[sum] > key) key = richest[sum];
      }
      bool escoba = key && key == whole && wanted.scores;
      of[at] = {(int(key >> DECK) + escoba * POINT) / float(POINT), key & ALL, escoba};
      if (!key) continue;
      int place = takers++;
      for (; place && of[order[place - 1]].gain <= of[at].gain; place--) order[place] = order[place - 1];
      order[place] = at;
    }
  }

  Threat threat(const Hand &hand) const {
    float none = 1, escobas = 0, mean = 0;
    for (int n = 0; n < takers; n++) {
      int at = order[n];
      float chance = none * hand.chances[at];
      none -= chance, escobas += chance * of[at].escoba, mean += chance * (of[at].gain + hand.worths[at]);
    }
    return {escobas, 1 - none, mean};
  }

  Cards left_by(const Board &board, Cards table, int at) const {
    if (of[at].takes) return table - of[at].takes;
    Cards spare = board.of_value(at + 1) & ~table;
    while (count(spare) > 1) spare &= spare - 1;
    return table | spare;
  }
};

// Writes one sample's features, rounded to 256ths as the network's signals are.
struct Row {
  float *next;

  void put(Threat threat) { (*this)(threat.escoba, threat.capture, threat.gain); }
  void put(float feature) { *next++ = rintf(feature * 256) / 256; }
  template <class... Features> void operator()(Features... features) { (put(features), ...); }
  void one_hot(int which, int among) { for (int n = 0; n < among; n++) put(n == which); }
};
