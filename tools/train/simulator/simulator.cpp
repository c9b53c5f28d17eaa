// Many deals at once, for Python to step through. Each legal play of each deal is a row.
#include <algorithm>
#include "prospect.h"

constexpr int MOST_PLAYS = 20, TRUE_REPLIES = 4, CROWDED = 7;
constexpr int PLAY_FEATURES = 346, REPLY_FEATURES = 48, CLUE_FEATURES = 56, SECRETS = 104;
constexpr int CRITIC_FEATURES = PLAY_FEATURES + SECRETS + TRUE_REPLIES * REPLY_FEATURES;
// The share of deals that skip the turns at which the expert does not ask its network.
constexpr float HURRIED = 0.85;

struct Table {
  Deal deal;
  Luck luck;
  Worths worths;
  Play plays[MOST_PLAYS];
  int first_row, rows;
  bool hurried;
  float whims[SEATS];
  Outcome points;
};

// simulation.py declares the same fields, and says what they hold.
struct Batch {
  Table *tables;
  const Variant *variants;
  const uint8_t *deck;
  int64_t *seats, *sides, *chosen;
  float (*logs)[SEATS][KINDS], (*held)[KINDS], (*hidden)[KINDS], (*clues)[VALUES][CLUE_FEATURES];
  Outcome *gained, *finals;
  bool *ended;
  int64_t *owners, *plays;
  float *escobas, *appeals, (*features)[CRITIC_FEATURES], (*replies)[VALUES][REPLY_FEATURES];
  Outcome *solutions;
  bool *solved;
  int64_t deals, variant_count;
};

void start_deal(const Batch &batch, Table &table) {
  uint8_t *deck = table.deal.deck;
  for (int n = 0; n < DECK; n++) {
    int other = batch.deck ? n : int(table.luck() * (n + 1));
    deck[n] = deck[other], deck[other] = batch.deck ? batch.deck[n] : n;
  }
  // Some seats play loosely, so that beliefs and values also hold against people.
  for (float &whim : table.whims) {
    float draw = table.luck();
    whim = draw < 0.75f ? 1 : draw < 0.93f ? 4 : 16;
  }
  table.hurried = !batch.deck && table.luck() < HURRIED;
  table.points = {};
  start(table.deal, batch.variants[int(table.luck() * batch.variant_count)], table.points);
}

// On a crowded table each card has a fair share of the room.
int list_plays(Table &table) {
  const Deal &deal = table.deal;
  int found = 0, cards = count(deal.hands[deal.seat()]);
  EACH(card, deal.hands[deal.seat()]) {
    table.plays[found] = {card, 0};
    found = larger(add_captures(deal, card, table.plays, found, found + (MOST_PLAYS - found) / cards--), found + 1);
  }
  return found;
}

bool is_within(const Deal &deal, int plays) {
  return !deal.stock() && deal.plays() - deal.played <= plays && count(deal.table) < CROWDED;
}

void describe(const Batch &batch, int row, const Prospect &seen, const Prospect &known, const float *own_logs) {
  const Deal &deal = seen.deal;
  Outlook outlook(deal, seen.worths, seen.after.table);
  Row put{batch.features[row]};
  seen.write_play(outlook, put);
  known.write_secrets(outlook, own_logs, put);
  for (int rank = 0; rank < TRUE_REPLIES; rank++) {
    put = {batch.features[row] + PLAY_FEATURES + SECRETS + rank * REPLY_FEATURES};
    int at = known.ranked_reply(outlook, rank);
    at < 0 ? put.one_hot(-1, REPLY_FEATURES) : known.write_reply(outlook, at, put);
  }
  for (int at = 0; at < VALUES; at++) {
    put = {batch.replies[row][at]};
    seen.hand_at(1).chances[at] ? seen.write_reply(outlook, at, put) : put.one_hot(-1, REPLY_FEATURES);
  }
  batch.escobas[row] = is_escoba(deal, seen.play);
  batch.plays[row] = seen.play.takes | Cards(seen.play.card) << DECK;
  if ((batch.solved[row] = is_within(deal, deal.rules->sides == 2 ? 12 : 9))) {
    Deal after = deal;
    Outcome points{};
    after.advance(seen.play, points.data());
    batch.solutions[row] = played_out(after, points);
  }
}

// By softmax, with a rare slip to any play at all.
int choose(const Batch &batch, Table &table, float whim) {
  whim *= table.whims[table.deal.seat()];
  if (table.luck() < whim / 4) whim = 100;
  float appeals[MOST_PLAYS];
  for (int n = 0; n < table.rows; n++)
    appeals[n] = batch.appeals[table.first_row + n] - whim * logf(-logf(table.luck() * 0.999999f + 1e-7f));
  return std::max_element(appeals, appeals + table.rows) - appeals;
}

// Makes the plays that are forced, and those that the expert solves. True once the deal is over.
bool hurry(Table &table, Outcome &points) {
  Deal &deal = table.deal;
  while (deal.played < deal.plays()) {
    if (!table.hurried) return false;
    if (is_within(deal, deal.rules->seats == 2 ? 6 : 8)) return points = played_out(deal, points), true;
    if (list_plays(table) > 1) return false;
    advance(deal, table.plays[0], points);
  }
  return true;
}

extern "C" {
int table_bytes() { return sizeof(Table); }

// Each deal starts at a turn of its own, so that every batch has all stages of a deal.
void open_tables(const Batch &batch, int seed) {
  for (int n = 0; n < batch.deals; n++) {
    Table &table = batch.tables[n];
    table.luck = {uint64_t(seed) << 32 | n};
    start_deal(batch, table);
    for (int turn = n % table.deal.plays(); turn; turn--)
      advance(table.deal, table.plays[int(table.luck() * list_plays(table))], table.points);
  }
}

int prepare(const Batch &batch) {
  int row = 0;
  for (int n = 0; n < batch.deals; n++) {
    Table &table = batch.tables[n];
    const Deal &deal = table.deal;
    if (deal.played % deal.round() == 0) std::fill_n(batch.logs[n][0], SEATS * KINDS, 0);
    batch.seats[n] = deal.seat(), batch.sides[n] = deal.rules->sides;
    table.worths.reckon(deal);
    Hand believed[SEATS], actual[SEATS];
    believe(deal, table.worths, batch.logs[n], believed);
    for (int step = 0; step < deal.rules->seats; step++) {
      Cards hand = deal.hands[(deal.seat() + step) % deal.rules->seats];
      actual[step] = step && hand ? table.worths.known(deal, hand) : believed[0];
    }
    table.first_row = row, table.rows = list_plays(table);
    for (Play *play = table.plays; play < table.plays + table.rows; play++, row++) {
      batch.owners[row] = n;
      Prospect seen(deal, table.worths, believed, *play), known(deal, table.worths, actual, *play);
      describe(batch, row, seen, known, batch.logs[n][deal.seat()]);
    }
  }
  return row;
}

void play(const Batch &batch, double whim) {
  for (int n = 0; n < batch.deals; n++) {
    Table &table = batch.tables[n];
    Deal &deal = table.deal;
    int chosen = choose(batch, table, whim);
    Play play = table.plays[chosen];
    batch.chosen[n] = table.first_row + chosen;
    write_clues(deal, table.worths, play, batch.logs[n][deal.seat()], batch.clues[n]);
    Cards hidden = ALL & ~(deal.table | deal.piled() | deal.shown | bit(play.card));
    for (int kind = 0; kind < KINDS; kind++) {
      batch.hidden[n][kind] = count_kind(hidden, kind);
      batch.held[n][kind] = count_kind(hidden & deal.hands[deal.seat()], kind);
    }
    Outcome &gained = batch.gained[n] = {};
    table.points[deal.side()] += is_escoba(deal, play);
    deal.advance(play, gained.data());
    batch.ended[n] = hurry(table, gained);
    for (int at = 0; at < OUTCOMES; at++) table.points[at] += gained[at];
    if (batch.ended[n]) batch.finals[n] = table.points, start_deal(batch, table);
  }
}
}
