// escoba/ai/networks/beliefs.py, which says what these numbers mean.
#pragma once
#include "outlook.h"

constexpr int KINDS = 2 * VALUES;

inline int count_kind(Cards cards, int kind) {
  return count(cards & (kind < VALUES ? bit(kind) : ACES << (kind - VALUES) & ~OROS));
}

// The hands that the seat to play expects: a fresh one, then each later seat's.
inline void believe(const Deal &deal, const Worths &worths, const float (*logs)[KINDS], Hand *hands) {
  int seats = deal.rules->seats;
  Cards unseen = ALL & ~(deal.piled() | deal.table | deal.shown | deal.hands[deal.seat()]);
  float rows[SEATS][KINDS];
  for (int step = 0; step < seats; step++)
    for (int kind = 0; kind < KINDS; kind++)
      rows[step][kind] = step ? expf(fminf(fmaxf(logs[(deal.seat() + step) % seats][kind], -18), 18)) : 1;
  for (int balancing = 0; balancing < 4; balancing++) {
    for (int step = 0; step < seats; step++) {
      float mass = 1e-20f, size = step ? count(deal.hands[(deal.seat() + step) % seats] & unseen) : deal.stock();
      for (int kind = 0; kind < KINDS; kind++) mass += rows[step][kind] * count_kind(unseen, kind);
      for (float &share : rows[step]) share *= size / mass;
    }
    for (int kind = 0; kind < KINDS; kind++) {
      float total = 1e-20f;
      for (int step = 0; step < seats; step++) total += rows[step][kind];
      for (int step = 0; step < seats; step++) rows[step][kind] /= total;
    }
  }
  float dealt = deal.rules->hand / float(larger(deal.stock(), 1));
  hands[0] = worths.drawn(deal, unseen, [&](int kind) { return rows[0][kind] * dealt; }, 0);
  for (int step = 1; step < seats; step++) {
    Cards hand = deal.hands[(deal.seat() + step) % seats];
    hands[step] = hand ? worths.drawn(deal, unseen, [&](int kind) { return rows[step][kind]; }, hand & deal.shown) : hands[0];
  }
}

template <int FEATURES>
void write_clues(const Board &before, const Worths &worths, Play play, const float *earlier, float (*clues)[FEATURES]) {
  const Rules &rules = *before.rules;
  Board after = before;
  after.make(play);
  Cards hidden = ALL - after.table - after.piled();
  int kept = rules.hand - 1 - before.played / rules.seats % rules.hand, played = before.value(play.card);
  float share = fminf((kept + 1.f) / larger(count(hidden), 1), 1);
  Hand answering = worths.drawn(before, hidden, [=](int) { return share; }, 0);
  Row put;
  auto effect = [&](Capture capture, const Outlook &left) {
    put(capture.takes > 0, capture.escoba, capture.gain, count(capture.takes) / 4.f, left.threat(answering));
  };
  Outlook now(before, worths, before.table), later(before, worths, after.table);
  bool escoba = is_escoba(before, play);
  for (int at = 0; at < VALUES; at++) {
    put = {clues[at]};
    put.one_hot(played - 1, VALUES);
    put(play.card < VALUES, worths.points(bit(play.card)));
    effect({worths.points(play.takes) + escoba, play.takes, escoba}, later);
    put(kept / 4.f, kept == 1, !before.stock(), rules.seats == 2, rules.sides > 2);
    put.one_hot(at, VALUES);
    put(at + 1 == played, worths.oro(at), worths.plain(at), count(hidden & before.of_value(at + 1)) / 4.f);
    effect(now.of[at], Outlook(before, worths, now.left_by(before, before.table, at)));
    put(later.of[at].gain, later.of[at].escoba, earlier[at] / 4, earlier[VALUES + at] / 4);
  }
}
