/* The engine's hot loops. Python owns every buffer and makes every decision: see kernel.py. */
#include "bearoff.h"
#include "equity.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

enum { ROLLS = 21, LONGEST_SHORTLIST = 16 };

typedef struct {
    Net net, pruner;
    /* The net sees the pruner's best `shortlist` plays, of those within `margin` of its first. */
    int32_t shortlist;
    float margin;
    Bearoff *bearoff;
    Board plays[MOST_PLAYS];
} Engine;

static inline bool is_lost(const Board *board) { return board->theirs[OFF] == CHECKERS; }

static void find_chances(Engine *engine, const Net *net, const Board *board, Outcomes *chances) {
    if (is_lost(board)) {
        *chances = (Outcomes){0};
        (*chances)[board->mine[OFF] ? 3 : highest(occupied(&board->mine)) > 18 ? 5 : 4] = 1;
    } else if ((occupied(&board->mine) | occupied(&board->theirs)) & ~IN_HOME) {
        run_net(net, board, chances);
    } else {
        bearoff_chances(engine->bearoff, board, chances);
    }
}

static void find_value(const Stakes *stakes, const Board *board, const Outcomes *chances, bool may_double, Value *value) {
    for (int i = 0; i < 6; i++) value->chances[i] = (*chances)[i];
    hold_cube(stakes, chances, is_lost(board) ? 0 : cube_efficiency(board), CUBE_STATES, value->equity);
    if (may_double && !is_lost(board)) turn_cube(stakes, value->equity);
}

/* Writes the numbers of the plays worth a closer look, best first, and returns how many. */
static int prune(Engine *engine, const Stakes *stakes, int count, int *listed) {
    /* Half money play, since gammons that are worthless now may count once the cube turns. */
    float pays[6] = {1, 2, 3, -1, -2, -3}, theirs[LONGEST_SHORTLIST + 1];
    for (int i = 0; i < 6; i++) pays[i] = (pays[i] + stakes->pays[0][i]) / 2;
    int length = 0;
    for (int play = 0; play < count; play++) {
        Outcomes chances;
        find_chances(engine, &engine->pruner, &engine->plays[play], &chances);
        float equity = cubeless(&chances, pays);
        int at = length;
        for (; at > 0 && equity < theirs[at - 1]; at--) theirs[at] = theirs[at - 1], listed[at] = listed[at - 1];
        theirs[at] = equity, listed[at] = play;
        length += length < engine->shortlist;
    }
    while (theirs[length - 1] > theirs[0] + engine->margin) length--;
    return length;
}

static void best_reply(Engine *engine, const Stakes *theirs, const Board *board, int high, int low, Board *reply,
                       Value *value) {
    int listed[LONGEST_SHORTLIST + 1] = {0}, count = list_plays(board, high, low, engine->plays);
    int length = count > 1 ? prune(engine, theirs, count, listed) : 1;
    Outcomes chances, best_chances = {0};
    float least = 0;
    for (int i = 0; i < length; i++) {
        const Board *result = &engine->plays[listed[i]];
        float equity = 0;
        find_chances(engine, &engine->net, result, &chances);
        if (length > 1) hold_cube(theirs, &chances, is_lost(result) ? 0 : cube_efficiency(result), 1, &equity);
        if (i == 0 || equity < least) least = equity, best_chances = chances, *reply = *result;
    }
    find_value(theirs, reply, &best_chances, true, value);
}

/* The value of each board to its side on roll, who may or may not be allowed to double first. */
EXPORT void evaluate(Engine *engine, const Stakes *stakes, const Board *boards, int count, int may_double, Value *values) {
    for (int i = 0; i < count; i++) {
        Outcomes chances;
        find_chances(engine, &engine->net, &boards[i], &chances);
        find_value(stakes, &boards[i], &chances, may_double, &values[i]);
    }
}

/* For each board, the best play of each roll (1-1, 2-1, 2-2, 3-1...) and its value, both seen from
   the other side, whose stakes are `theirs`; and the mean of those values. */
EXPORT void reply(Engine *engine, const Stakes *theirs, const Board *boards, int count, Board *replies, Value *values,
                  Value *means) {
    enum { FIELDS = sizeof(Value) / sizeof(float) };
    for (int i = 0; i < count; i++) {
        float sum[FIELDS] = {0};
        for (int high = 1; high <= 6; high++)
            for (int low = 1; low <= high; low++, replies++, values++) {
                best_reply(engine, theirs, &boards[i], high, low, replies, values);
                for (int f = 0; f < FIELDS; f++) sum[f] += (high == low ? 1 : 2) * ((float *)values)[f];
            }
        for (int f = 0; f < FIELDS; f++) ((float *)&means[i])[f] = sum[f] / 36;
    }
}

EXPORT int results(const Board *board, int high, int low, Board *boards) { return list_plays(board, high, low, boards); }

/* The nets' inputs as floats, for the trainer. `inputs` must hold zeros. */
EXPORT void encode(const Board *boards, int count, float *inputs, uint8_t *possible) {
    for (int i = 0; i < count; i++, inputs += INPUTS) {
        Signal signal;
        encode_board(&signal, &boards[i]);
        for (int n = 0; n < signal.count; n++) {
            inputs[2 * signal.index[n]] = (float)(signal.pair[n] & 0xffff) / ONE;
            inputs[2 * signal.index[n] + 1] = (float)(signal.pair[n] >> 16) / ONE;
        }
        possible[i] = possible_outcomes(&boards[i]);
    }
}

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
