/* The engine's hot loops. Python owns every buffer and makes every decision: see kernel.py. */
#include "bearoff.h"
#include "endings.h"
#include "equity.h"
#include "last_throw.h"
#include "memory.h"
#include "pruner.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

/* The net sees the pruner's best plays, up to `most` of those within `margin` of its first. */
typedef struct {
    int32_t most, margin;
} Shortlist;

typedef struct {
    Net net;
    const Pruner *pruner;
    Shortlist shortlist;
    int32_t house_rule;
    Bearoff *bearoff;
    Memory memory;
    Board plays[MOST_PLAYS];
} Engine;

static inline bool is_lost(const Board *board) {
    return is_last_throw(board) || (final_outcomes(board) && final_outcomes(board) != DRAW);
}

static inline bool is_bearoff(const Board *board) {
    return !((occupied(&board->mine) | occupied(&board->theirs)) & ~IN_HOME);
}

static void find_chances(Engine *engine, const Board *board, Outcomes *chances) {
    int final = final_outcomes(board);
    if (final) {
        *chances = (Outcomes){0};
        for (int i = 0; i < 6; i++) (*chances)[i] = (final >> i & 1) * (final == DRAW ? 0.5f : 1);
    } else if (is_last_throw(board)) {
        chances_of_throw(&board->mine, chances);
    } else if (is_bearoff(board)) {
        bearoff_chances(engine->bearoff, board, chances);
    } else {
        recall_or_run(engine->memory, &engine->net, board, chances);
        if (has_last_throw(board)) allow_for_throw(board, chances);
    }
}

/* Has the net judge these boards together, which is quicker than one by one, so that it will remember them. */
static void foresee(Engine *engine, const Board *boards, int count) {
    Batch batch;
    batch.count = 0;
    for (const Board *board = boards; board < boards + count; board++)
        if (!final_outcomes(board) && !is_last_throw(board) && !is_bearoff(board))
            recall_or_add(engine->memory, &engine->net, &batch, board);
    run_batch(&engine->net, &batch);
}

static void find_value(const Ladder *ladder, const Board *board, const Outcomes *chances, bool may_double, Value *value) {
    for (int i = 0; i < 6; i++) value->chances[i] = (*chances)[i];
    hold_cube(ladder, chances, cube_efficiency(board), CUBE_STATES, value->equity);
    if (may_double && !final_outcomes(board)) turn_cube(ladder, value->equity);
}

/* Writes the plays that are worth a closer look, and returns how many there are. */
static int prune(Engine *engine, const Board *before, const Row sums, int count, Board *kept) {
    int32_t appeals[LONGEST_SHORTLIST + 1];
    int listed[LONGEST_SHORTLIST + 1], length = 0;
    for (int play = 0; play < count; play++) {
        if (is_lost(&engine->plays[play])) return *kept = engine->plays[play], 1;
        int32_t liked = appeal(engine->pruner, before, sums, &engine->plays[play]);
        int at = length;
        for (; at > 0 && liked > appeals[at - 1]; at--) appeals[at] = appeals[at - 1], listed[at] = listed[at - 1];
        appeals[at] = liked, listed[at] = play;
        length += length < engine->shortlist.most;
    }
    while (appeals[length - 1] < appeals[0] - engine->shortlist.margin) length--;
    for (int i = 0; i < length; i++) kept[i] = engine->plays[listed[i]];
    return length;
}

static void best_play(Engine *engine, const Ladder *theirs, const Board *plays, int length, Board *reply, Value *value) {
    Outcomes chances, best_chances = {0};
    float least = 0;
    for (int i = 0; i < length; i++) {
        const Board *result = &plays[i];
        float equity = 0;
        find_chances(engine, result, &chances);
        if (length > 1) hold_cube(theirs, &chances, cube_efficiency(result), 1, &equity);
        if (i == 0 || equity < least) least = equity, best_chances = chances, *reply = *result;
    }
    find_value(theirs, reply, &best_chances, true, value);
}

/* The value of each board to its side on roll, who may or may not be allowed to double first. */
EXPORT void evaluate(Engine *engine, const Ladder *ladder, const Board *boards, int count, int may_double, Value *values) {
    for (int i = 0; i < count; i++) {
        Outcomes chances;
        if (i % BATCH == 0) foresee(engine, &boards[i], count - i < BATCH ? count - i : BATCH);
        find_chances(engine, &boards[i], &chances);
        find_value(ladder, &boards[i], &chances, may_double, &values[i]);
    }
}

/* Writes the shortlist of each roll, one after another, and how long each is. Returns their total. */
static int list_rolls(Engine *engine, const Ladder *theirs, const Board *board, Board *listed, int *lengths) {
    Board before = {board->theirs, board->mine}, *next = listed;
    Row sums;
    Value unused;
    bool needs_no_net = is_bearoff(board) || is_last_throw(board);
    sum_rows(engine->pruner, &before, sums);
    for (int high = 1; high <= 6; high++)
        for (int low = 1; low <= high; low++, next += *lengths++) {
            int count = list_plays(board, high, low, engine->house_rule, engine->plays);
            *lengths = 1;
            if (count == 1) *next = engine->plays[0];
            else if (needs_no_net) best_play(engine, theirs, engine->plays, count, next, &unused);
            else *lengths = prune(engine, &before, sums, count, next);
        }
    return next - listed;
}

/* For each board, the best play of each roll (1-1, 2-1, 2-2, 3-1...) and its value, both seen from
   the other side, whose ladder is `theirs`; and the mean of those values. */
EXPORT void reply(Engine *engine, const Ladder *theirs, const Board *boards, int count, Board *replies, Value *values,
                  Value *means) {
    enum { FIELDS = sizeof(Value) / sizeof(float), ROLLS = 21 };
    for (int i = 0; i < count; i++) {
        float sum[FIELDS] = {0};
        Board listed[ROLLS * LONGEST_SHORTLIST], *plays = listed;
        int lengths[ROLLS], *length = lengths;
        foresee(engine, listed, list_rolls(engine, theirs, &boards[i], listed, lengths));
        for (int high = 1; high <= 6; high++)
            for (int low = 1; low <= high; low++, plays += *length++, replies++, values++) {
                best_play(engine, theirs, plays, *length, replies, values);
                for (int f = 0; f < FIELDS; f++) sum[f] += (high == low ? 1 : 2) * ((float *)values)[f];
            }
        for (int f = 0; f < FIELDS; f++) ((float *)&means[i])[f] = sum[f] / 36;
    }
}

EXPORT int results(const Board *board, int high, int low, int house_rule, Board *boards) {
    return list_plays(board, high, low, house_rule, boards);
}

EXPORT void prepare_racer(Racer *racer, const uint8_t *behind) { list_homes(racer, behind); }

/* The shares of each board's side on roll, if it does not double now. The table has room for every pair of homes. */
EXPORT void solve_endings(const Racer *me, const Racer *them, Shares *table, const Board *boards, int count,
                          Fractions *shares) {
    solve(me, them, table);
    for (int i = 0; i < count; i++) {
        int mine = me->number[home_key(me, &boards[i].mine)], theirs = them->number[home_key(them, &boards[i].theirs)];
        shares[i] = theirs ? roll_from(me, mine, table + theirs, them->homes) / WIN : (Fractions){0};
    }
}

/* For each board: 2 if its game is over, 1 if the bear-off table knows its chances, and else 0. */
EXPORT void finalities(const Board *boards, int count, uint8_t *found) {
    for (int i = 0; i < count; i++) found[i] = final_outcomes(&boards[i]) ? 2 : is_bearoff(&boards[i]);
}

/* The nets' inputs as floats, for the trainer. */
EXPORT void encode(const Board *boards, int count, float *inputs, uint8_t *possible) {
    for (int i = 0; i < count; i++, inputs += INPUTS) {
        Pair pairs[INPUTS / 2] = {0};
        encode_board(pairs, &boards[i]);
        for (int n = 0; n < INPUTS; n++) inputs[n] = (float)((int16_t *)pairs)[n] / ONE;
        possible[i] = possible_outcomes(&boards[i]);
    }
}

EXPORT int input_count(void) { return INPUTS; }

EXPORT int racer_size(void) { return sizeof(Racer); }

EXPORT int bearoff_size(void) { return sizeof(Bearoff); }

/* Which build this processor and system can run: 0 the plain one, 1 AVX2, 2 AVX-512. */
EXPORT int vector_level(void) {
#ifdef __x86_64__
    uint32_t a, b, c, d, saved;
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(1), "c"(0));
    if ((c & 0x18801000) != 0x18801000) return 0; /* AVX, OSXSAVE, POPCNT, FMA */
    __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(7), "c"(0));
    if ((saved & 0x6) != 0x6 || (b & 0x128) != 0x128) return 0;          /* AVX2, BMI1, BMI2 */
    return (saved & 0xe0) == 0xe0 && (b & 0xd0030000) == 0xd0030000 ? 2 : 1; /* F, DQ, CD, BW, VL */
#else
    return 0;
#endif
}
