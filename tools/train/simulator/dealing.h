// A deal from its start, and its last tricks played out with open hands.
#pragma once
#include <array>
#include "../../../examples/mcts/deal.h"

constexpr int OUTCOMES = 2 * SEATS, OUTRIGHT = 10;

// Each side's points, then 1 for each side that wins outright.
using Outcome = std::array<float, OUTCOMES>;

// Misdeals and `thirty` are left out: no play depends on them.
inline void start(Deal &deal, const Rules &rules, Outcome &points) {
  static_cast<Board &>(deal) = {&rules, 0, {}, 0, -1, 0};
  deal.shown = deal.dealt = 0;
  deal.deal_hands();
  for (int n = 0; n < rules.table; n++) deal.table |= bit(deal.deck[deal.dealt++]);
  int sum = deal.total(deal.table);
  if (rules.declarations && deal.table & bit(MATTA)) {
    int lacking = rules.sum - (sum - 7) % rules.sum;
    sum += lacking <= VALUES ? lacking - 7 : 0;
  }
  if (rules.by_sum && sum % rules.sum == 0) {
    deal.last = rules.sides - 1;
    points[deal.last] += sum / rules.sum;
    deal.piles[deal.last] = deal.table, deal.table = 0;
  }
  deal.declare(points.data());
}

inline void advance(Deal &deal, Play play, Outcome &points) {
  points[deal.side()] += is_escoba(deal, play);
  deal.advance(play, points.data());
}

inline float margin(const Outcome &points, int side, int sides) {
  float sum = 0;
  for (int each = 0; each < sides; each++)
    sum += (points[each] + OUTRIGHT * points[SEATS + each]) * (each == side ? 1 : 1.f / (1 - sides));
  return sum;
}

// Each side plays for its own margin. With two, one's gain is the other's loss: alpha-beta.
inline Outcome played_out(const Deal &deal, const Outcome &points, std::array<float, 2> floors = {-1e9, -1e9}) {
  constexpr int ROOM = 4;  // for one card's captures
  if (deal.played == deal.plays()) return points;
  int side = deal.side(), sides = deal.rules->sides;
  Outcome best;
  float most = -INFINITY;
  EACH(card, deal.hands[deal.seat()]) {
    Play plays[ROOM] = {{card, 0}};
    for (int n = 0, found = add_captures(deal, card, plays, 0, ROOM); n < larger(found, 1); n++) {
      Deal after = deal;
      Outcome outcome = points;
      advance(after, plays[n], outcome);
      outcome = played_out(after, outcome, floors);
      float value = margin(outcome, side, sides);
      if (value > most) most = value, best = outcome;
      if (sides > 2) continue;
      if (-most <= floors[1 - side]) return best;
      floors[side] = fmaxf(floors[side], most);
    }
  }
  return best;
}
