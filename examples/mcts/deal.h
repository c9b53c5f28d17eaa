// A deal, played fast enough for playouts. The engine has the rules, and tests hold this to them.
// A card is a bit: ten to a suit, oros first.
#pragma once
#include <math.h>
#include <stdint.h>

inline int count(uint64_t cards) { return __builtin_popcountll(cards); }
inline int lowest(uint64_t cards) { return __builtin_ctzll(cards); }

using Cards = uint64_t;
constexpr int DECK = 40, VALUES = 10, SEATS = 4, MATTA = 16, MOST_SUM = 31;
constexpr Cards ALL = (Cards(1) << DECK) - 1, OROS = 0x3ff, ACES = 0x40100401, SEVENS = ACES << 6;

inline Cards bit(int card) { return Cards(1) << card; }
inline int larger(int a, int b) { return a > b ? a : b; }
inline int prime_of(int card) { return "\20\14\15\16\17\22\25\12\12\12"[card % VALUES]; }

#define EACH(card, cards) \
  for (Cards rest_ = (cards); rest_; rest_ &= rest_ - 1) \
    if (int card = lowest(rest_); true)

// A race is for the most of rounds[0], then of each later round. A set scores when it is whole.
struct Bonus { int64_t cards, least; };
struct Race { int64_t rounds[4]; Bonus bonus; };
struct Set { int64_t cards, points; };

// rules.py writes these numbers, in this order.
struct Rules {
  int64_t seats, sides, hand, table, sum, by_sum, by_value, ace_sweeps, ace_scores, declarations;
  int64_t prime, every_suit;
  Bonus prime_bonus;
  Race races[3];
  Set sets[12];
  int64_t outright;
};

struct Play { int card; Cards takes; };

// The face-up part of a deal. Seat 0 leads, and `last` is the side that captured last.
struct Board {
  const Rules *rules;
  Cards table, piles[SEATS];
  int played, last, matta;

  int seat() const { return played % rules->seats; }
  int side() const { return played % rules->sides; }
  int plays() const { return DECK - rules->table; }
  int round() const { return rules->hand * rules->seats; }
  int stock() const { return plays() - played / round() * round() - round(); }
  Cards piled() const { return piles[0] | piles[1] | piles[2] | piles[3]; }
  int value(int card) const { return card == MATTA && matta ? matta : card % VALUES + 1; }

  Cards of_value(int value) const {
    if (!matta) return ACES << (value - 1);
    return (ACES << (value - 1) & ~bit(MATTA)) | (value == matta ? bit(MATTA) : 0);
  }

  int total(Cards cards) const {
    int sum = 0;
    EACH(card, cards) sum += value(card);
    return sum;
  }

  void make(Play play) {
    if (play.takes) piles[last = side()] |= bit(play.card) | play.takes;
    table = play.takes ? table - play.takes : table | bit(play.card);
    played++;
  }
};

// What a card may take: the whole table, one card of its value, or a set with one of `sums`.
struct Aim { bool all, single, scores; int sums[2]; };

inline Aim aim(const Board &board, Cards table, int value) {
  const Rules &rules = *board.rules;
  if (rules.ace_sweeps && value == 1 && table && !(table & board.of_value(1)))
    return {true, false, bool(rules.ace_scores), {}};
  bool single = !rules.by_sum && table & board.of_value(value);
  return {false, single, true, {rules.by_value ? value : 0, rules.by_sum ? int(rules.sum) - value : 0}};
}

inline bool is_escoba(const Board &board, Play play) {
  return play.takes && play.takes == board.table && board.played + 1 < board.plays() &&
         aim(board, board.table, board.value(play.card)).scores;
}

// Adds a card's captures to `plays` while there is room, and returns how many it then has.
inline int add_captures(const Board &board, int card, Play *plays, int found, int room) {
  Aim wanted = aim(board, board.table, board.value(card));
  if (wanted.single)
    EACH(other, board.table & board.of_value(board.value(card)))
      if (found < room) plays[found++] = {card, bit(other)};
  if (wanted.all && found < room) plays[found++] = {card, board.table};
  if (wanted.single || wanted.all) return found;
  // Every subset within the sum, in turn: add the next card, or else drop the last one added.
  int most = larger(wanted.sums[0], wanted.sums[1]), sum = 0, depth = 0;
  int8_t stack[MOST_SUM];
  Cards takes = 0, rest = board.table;
  for (int steps = 0; found < room && (rest || depth) && steps < 1500; steps++) {
    int other = rest ? lowest(rest) : stack[--depth];
    if (!rest) {
      takes -= bit(other), sum -= board.value(other);
    } else if (sum + board.value(other) <= most) {
      takes += bit(other), sum += board.value(other), stack[depth++] = other;
      if (sum == wanted.sums[0] || sum == wanted.sums[1]) plays[found++] = {card, takes};
    }
    rest = rest && sum == most ? 0 : board.table & ~(bit(other + 1) - 1);
  }
  return found;
}

inline int best_prime(Cards pile, int suit) {
  int best = 0;
  EACH(card, pile >> suit * VALUES & OROS) best = larger(best, prime_of(card));
  return best;
}

// Gives a category's point to the side with the highest amount, unless that is shared.
inline void award(const Board &board, const int *amounts, Bonus bonus, float *points) {
  for (int side = 0; side < board.rules->sides; side++) {
    bool leads = true;
    for (int other = 0; other < board.rules->sides; other++)
      leads &= other == side || amounts[side] > amounts[other];
    if (leads) points[side] += bonus.cards && count(board.piles[side] & bonus.cards) >= bonus.least ? 2 : 1;
  }
}

// Adds what the piles of a finished deal score: each side's points, then 1 for an outright win.
inline void score(const Board &board, float *points) {
  const Rules &rules = *board.rules;
  int amounts[SEATS];
  for (const Race &race : rules.races) {
    for (int side = 0; side < SEATS; side++) {
      amounts[side] = 0;
      for (Cards cards : race.rounds) amounts[side] = amounts[side] * 64 + count(board.piles[side] & cards);
    }
    award(board, amounts, race.bonus, points);
  }
  for (int side = 0; side < SEATS; side++) {
    Cards pile = board.piles[side];
    for (Set set : rules.sets) points[side] += set.cards & ~pile ? 0 : set.points;
    points[SEATS + side] += rules.outright && !(rules.outright & ~pile);
    bool lacks = false;
    amounts[side] = 0;
    for (int suit = 0; suit < 4; suit++) amounts[side] += best_prime(pile, suit), lacks |= !best_prime(pile, suit);
    if (lacks && rules.every_suit) amounts[side] = 0;
  }
  if (rules.prime) award(board, amounts, rules.prime_bonus, points);
}

struct Luck {
  uint64_t state;

  // From 0 up to 1, by SplitMix64.
  float operator()() {
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9, z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return ((z ^ z >> 31) >> 41) / float(1 << 23);
  }
};

// `deck` has the cards still to be dealt from `dealt` on, and `shown` those declared.
struct Deal : Board {
  Cards hands[SEATS], shown;
  uint8_t deck[DECK];
  int dealt;

  // Adds to `points` all that follows a play but for its own escoba.
  void advance(Play play, float *points) {
    hands[seat()] -= bit(play.card);
    make(play);
    if (played == plays()) {
      if (last >= 0) piles[last] |= table;
      return score(*this, points);
    }
    if (played % round() == 0) deal_hands();
    declare(points);
  }

  void deal_hands() {
    for (Cards &hand : hands) hand = 0;
    for (int n = 0; n < round(); n++) hands[n % rules->seats] |= bit(deck[dealt++]);
  }

  void declare(float *points) {
    Cards hand = hands[seat()], plain = hand & ~bit(MATTA);
    if (!rules->declarations || count(hand) < rules->hand) return;
    int first = value(lowest(plain));
    bool wild = hand != plain, decino = !(plain & ~of_value(first));
    if (!decino && total(plain) + wild > 9) return;
    points[side()] += decino ? 10 : 3, shown |= hand;
    if (wild) matta = decino ? first : 1;
  }
};
