// escoba/ai/networks/features.py and standings.py, and then what only the critic may know.
#pragma once
#include "beliefs.h"

struct Variant : Rules { int64_t flags[20]; };

inline float sureness(float lead, float variance) { return lead / sqrtf(lead * lead + variance + 0.25f); }

struct Moments { float mean, variance; };

inline Moments expected_prime(Cards pile, Cards free) {
  Moments sum{0, 0};
  for (int suit = 0; suit < DECK; suit += VALUES) {
    float mean = 0, square = 0, lacking = 1;
    for (int n = 0; n < VALUES; n++) {
      int card = suit + "6504321789"[n] - '0';
      float chance = lacking * ((pile >> card & 1) + (free >> card & 1) / 2.f), prime = prime_of(card);
      mean += chance * prime, square += chance * prime * prime, lacking -= chance;
    }
    sum.mean += mean, sum.variance += fmaxf(square - mean * mean, 0);
  }
  return sum;
}

// As they would be if `taker` had `more` cards.
inline void write_standings(Board board, int side, int taker, Cards more, Row &put) {
  board.piles[taker] |= more;
  Cards free = ALL - board.piled(), races[] = {ALL, OROS, SEVENS, SEVENS >> 1};
  for (Cards race : races) {
    int lead = lead_in(board, side, race), left = count(race & free);
    put(sureness(lead, left * (abs(lead) <= left)));
  }
  Moments own = expected_prime(board.piles[side], free), rival{-1, 0};
  for (int other = 0; other < board.rules->sides; other++) {
    if (other == side) continue;
    Moments each = expected_prime(board.piles[other], free);
    if (each.mean > rival.mean || (each.mean == rival.mean && each.variance > rival.variance)) rival = each;
  }
  put(sureness(own.mean - rival.mean, 2 * (own.variance + rival.variance)));
}

inline void write_haul(Cards cards, Row &put, float count_unit = 4, float oros_unit = 2) {
  put(count(cards) / count_unit, count(cards & OROS) / oros_unit);
  for (int at = 0; at < VALUES; at++) put(cards >> at & 1);
  put(count(cards & SEVENS) / 2.f, count(cards & ACES << 5) / 2.f, count(cards & ACES) / 2.f, count(cards & ACES << 4) / 2.f);
}

// A play under consideration. `others` has a fresh hand, then each later seat's.
struct Prospect {
  const Deal &deal;
  const Worths &worths;
  const Hand *others;
  Play play;
  Board after;
  Cards hand, away;
  Hand own;

  Prospect(const Deal &deal, const Worths &worths, const Hand *others, Play play)
      : deal(deal), worths(worths), others(others), play(play), after(deal) {
    after.make(play);
    hand = deal.hands[deal.seat()] - bit(play.card);
    away = ALL - hand - after.table - after.piled();
    own = hand ? worths.known(deal, hand) : others[0];
  }

  const Hand &hand_at(int step) const { return step % deal.rules->seats ? others[step % deal.rules->seats] : own; }
  int count_of(Cards cards, int at) const { return count(cards & deal.of_value(at + 1)); }

  void write_setting(Row &put) const {
    int left = deal.plays() - after.played, kept = count(hand);
    for (int at = 0; at < VALUES; at++) put(count_of(away, at) / 4.f);
    for (int at = 0; at < VALUES; at++) put(!count_of(away, at));
    for (int at = 0; at < VALUES; at++) put(away >> at & 1);
    put.one_hot(left, 12), put.one_hot(left / deal.round(), 6), put.one_hot(deal.seat(), SEATS);
    put(left / 32.f, kept == 0, kept == 1, kept == 2, kept / 8.f);
    for (int step = 0; step < SEATS; step++) put((deal.hands[(deal.seat() + step) % deal.rules->seats] & deal.shown) > 0);
    for (int flag : static_cast<const Variant *>(deal.rules)->flags) put(flag);
  }

  void write_play(const Outlook &outlook, Row &put) const {
    int side = deal.side(), sides = deal.rules->sides;
    Cards table = after.table;
    write_setting(put);
    put.one_hot(deal.value(play.card) - 1, VALUES), put(play.takes > 0);
    put.one_hot(after.last < 0 ? -1 : (after.last - side + sides) % sides, SEATS);
    for (int at = 0; at < VALUES; at++) put(count_of(table, at));
    write_haul(table, put), put(!table, deal.total(table) / 32.f, worths.points(table) / 2);
    for (int at = 0; at < VALUES; at++) put(count_of(hand, at) / 2.f);
    write_haul(hand, put), put(worths.points(hand));
    for (int at = 0; at < VALUES; at++) put(count_of(table | hand | away, at) % 2);
    for (int step = 0; step < SEATS; step++) {
      Cards pile = step < sides ? after.piles[(side + step) % sides] : 0;
      write_haul(pile, put, 16, 4);
      for (int suit = 0; suit < 4; suit++) put(best_prime(pile, suit) / 16.f);
    }
    write_standings(after, side, side, 0, put);
    write_standings(after, side, side, table, put);
    write_standings(after, side, (side + 1) % sides, table, put);
    write_standings(after, side, side, hand, put);
    for (const Capture &capture : outlook.of) put(capture.takes > 0, capture.escoba, capture.gain);
    for (int step = 0; step < SEATS; step++)
      for (float chance : hand_at(step).chances) put(chance);
    for (int step = 0; step < SEATS; step++) put(outlook.threat(hand_at(step)));
    put(worths.points(after.piles[side] - deal.piles[side]), worths.points(bit(play.card)));
  }

  void write_reply(const Outlook &outlook, int at, Row &put) const {
    const Hand &replying = hand_at(1);
    Capture capture = outlook.of[at];
    Cards left = outlook.left_by(deal, after.table, at);
    Outlook then(deal, worths, left);
    put(replying.chances[at], replying.oros[at], replying.worths[at], hand_at(2).chances[at]);
    put.one_hot(at, VALUES), put(count_of(away, at) / 4.f, count_of(hand, at) / 2.f);
    write_haul(capture.takes, put), put(capture.takes > 0, capture.escoba, capture.gain);
    put(count(left) / 4.f, then.takers / 8.f, deal.total(left) / 32.f, worths.points(left) / 2);
    put(then.threat(hand_at(2)), then.threat(hand_at(3)), then.threat(own));
  }

  // With `others` the true hands: what each holds, and what it could do on this table.
  void write_secrets(const Outlook &outlook, const float *own_logs, Row &put) const {
    for (int at = 0; at < VALUES; at++) put(own_logs[VALUES + at] / 4);
    for (int step = 1; step < SEATS; step++) {
      Cards cards = step < deal.rules->seats ? deal.hands[(deal.seat() + step) % deal.rules->seats] : 0;
      for (int at = 0; at < VALUES; at++) put(count_of(cards, at));
      write_haul(cards, put), put(worths.points(cards), outlook.threat(hand_at(step)));
    }
  }

  // The next seat's value of a rank: its captures from the richest, then what it would lay down.
  int ranked_reply(const Outlook &outlook, int rank) const {
    for (int n = 0; n < outlook.takers + VALUES; n++) {
      int at = n < outlook.takers ? outlook.order[n] : n - outlook.takers;
      if ((n < outlook.takers || !outlook.of[at].takes) && hand_at(1).chances[at] > 0 && !rank--) return at;
    }
    return -1;
  }
};
