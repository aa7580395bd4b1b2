/* A tiny net that guesses which plays of a roll deserve the real one. Twin: twins/pruner.py. */
#pragma once
#include "net.h"

enum { PRUNER_VECTORS = 128 / (2 * LANES), TALLEST = 7, LONGEST_SHORTLIST = 16 };

typedef Pairs Row[PRUNER_VECTORS];

typedef struct {
    Row rows[2][BAR + 1][TALLEST + 1]; /* [side][place][checkers]: what they add to each unit */
    Row output;
} Pruner;

static inline const Pairs *row_of(const Pruner *pruner, const Board *board, int side, int place) {
    int count = ((const uint8_t *)board)[32 * side + place];
    /* In a game with pins, the last row is a pinned checker's. */
    if (PINS && count == PINNED) return pruner->rows[side][place][TALLEST];
    return pruner->rows[side][place][count < TALLEST - PINS ? count : TALLEST - PINS];
}

/* A play changes few places, so only those rows are swapped in the sums of the board before it. */
static inline int32_t appeal(const Pruner *pruner, const Board *before, const Row sums_before, const Board *after) {
    enum { AT_ONCE = PRUNER_VECTORS < 8 ? PRUNER_VECTORS : 8 }; /* as many as stay in registers */
    const Pairs *was[64], *is[64];
    int count = 0;
    uint64_t changed = WHERE(before->mine != after->mine) | (uint64_t)WHERE(before->theirs != after->theirs) << 32;
    for (; changed; changed &= changed - 1, count++) {
        int side = __builtin_ctzll(changed) / 32, place = __builtin_ctzll(changed) % 32;
        was[count] = row_of(pruner, before, side, place), is[count] = row_of(pruner, after, side, place);
    }
    Sums total = {0};
    for (int first = 0; first < PRUNER_VECTORS; first += AT_ONCE) {
        Pairs sums[AT_ONCE];
        for (int v = 0; v < AT_ONCE; v++) sums[v] = sums_before[first + v];
        for (int n = 0; n < count; n++)
            for (int v = 0; v < AT_ONCE; v++) sums[v] += is[n][first + v] - was[n][first + v];
        for (int v = 0; v < AT_ONCE; v++)
            total += multiply_pairs(__builtin_elementwise_max(sums[v], (Pairs){0}), pruner->output[first + v]);
    }
    return __builtin_reduce_add(total);
}

static inline void sum_rows(const Pruner *pruner, const Board *board, Row sums) {
    for (int v = 0; v < PRUNER_VECTORS; v++) sums[v] = (Pairs){0};
    for (int side = 0; side < 2; side++)
        for (int place = OFF; place <= BAR; place++)
            for (int v = 0; v < PRUNER_VECTORS; v++) sums[v] += row_of(pruner, board, side, place)[v];
}
