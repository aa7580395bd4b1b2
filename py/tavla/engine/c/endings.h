/* Short bear-offs, solved for both sides and the cube at once. Twin: twins/endings.py. */
#pragma once
#include "equity.h"
#include "plays.h"

/* Six checkers on the 6 point can come to the most homes that a side may have, and need the most keys. */
enum { ENDING_HOMES = 924, ENDING_KEYS = 117649 };
/* Bounds on the plays of all those homes together, and of any one roll. */
enum { ENDING_PLAYS = 70000, MOST_ENDING_PLAYS = 126 };

/* A share is where a side stands between a loss and a win at one value of the cube. There is one for each
   cube state, ordered as in Value, and the last is for no cube. A win is 36 cubed, so a few rolls divide evenly. */
enum { SHARES = 2 * RUNGS, WIN = 46656 };
typedef uint16_t Shares __attribute__((vector_size(2 * SHARES), aligned(2)));
typedef int32_t ShareSums __attribute__((vector_size(4 * SHARES)));
typedef float Fractions __attribute__((vector_size(4 * SHARES), aligned(4)));

/* One side of an ending. */
typedef struct {
    /* In each cube state, a double that is taken leaves `base` + `slope` times the share of the next state. */
    Fractions base, slope;
    int32_t homes;
    /* A home's key has a digit for each point, with the 6 point first, so every move lowers it. */
    int32_t unit[HOME + 2];
    uint16_t number[ENDING_KEYS];
    /* The homes that roll r leads to from home h are `reached[first[21 h + r]]` and on, up to the next roll's. */
    int32_t first[21 * ENDING_HOMES + 1];
    uint16_t reached[ENDING_PLAYS];
} Racer;

static inline int home_key(const Racer *racer, const Counts *home) {
    int key = 0;
    for (int point = HOME; point > 0; point--) key += racer->unit[point] * (*home)[point];
    return key;
}

/* Lists each home with at most `behind[point]` checkers on that point or higher, and its plays. */
static void list_homes(Racer *racer, const uint8_t *behind) {
    Board results[MOST_ENDING_PLAYS];
    int rolls = racer->homes = racer->first[0] = 0;
    racer->unit[1] = 1;
    for (int point = 1; point <= HOME; point++) racer->unit[point + 1] = racer->unit[point] * (behind[point] + 1);
    for (int key = 0; key < racer->unit[HOME + 1]; key++) {
        Board board = {{0}, {0}};
        int point = HOME, checkers = 0;
        for (; point > 0; point--)
            if ((checkers += board.mine[point] = key % racer->unit[point + 1] / racer->unit[point]) > behind[point]) break;
        if (point) continue;
        racer->number[key] = racer->homes++;
        for (int high = 1; high <= 6; high++)
            for (int low = 1; low <= high; low++, rolls++) {
                int count = list_plays(&board, high, low, false, results), first = racer->first[rolls];
                for (int i = 0; i < count; i++)
                    racer->reached[first + i] = racer->number[home_key(racer, &results[i].theirs)];
                racer->first[rolls + 1] = first + count;
            }
    }
}

/* The racer's shares if it rolls without doubling, where `left[stride * h]` is the other side's after a play to h. */
static inline Fractions roll_from(const Racer *racer, int home, const Shares *left, int stride) {
    ShareSums sum = {0};
    const int32_t *first = racer->first + 21 * home;
    for (int high = 1; high <= 6; high++)
        for (int low = 1; low <= high; low++, first++) {
            Shares least = left[stride * racer->reached[first[0]]];
            for (int i = first[0] + 1; i < first[1]; i++)
                least = __builtin_elementwise_min(least, left[stride * racer->reached[i]]);
            sum += __builtin_convertvector(least, ShareSums) << (high != low);
        }
    Fractions mine = WIN - __builtin_convertvector(sum, Fractions) / 36;
    return __builtin_shufflevector(mine, mine, 0, 2, 1, 4, 3, 6, 5, 8, 7, 10, 9, 12, 11, 14, 13, 15);
}

/* WebAssembly has no library to supply the fminf and fmaxf that the builtins would call. */
static inline Fractions pick(ShareSums where, Fractions yes, Fractions no) {
    return (Fractions)((where & (ShareSums)yes) | (~where & (ShareSums)no));
}

static inline Shares double_or_roll(const Racer *racer, Fractions held) {
    Fractions next = __builtin_shufflevector(held, held, 2, 4, 0, 6, 0, 8, 0, 10, 0, 12, 0, 14, 0, 0, 0, 0);
    Fractions taken = racer->base * WIN + racer->slope * next, passed = (Fractions){0} + WIN;
    Fractions doubled = pick(taken < passed, taken, passed);
    return __builtin_convertvector(__builtin_convertvector(pick(held > doubled, held, doubled) + 0.5f, ShareSums), Shares);
}

/* Fills `table[my home][their home]` with their shares when they are on roll. */
static void solve(const Racer *me, const Racer *them, Shares *table) {
    Shares mine[ENDING_HOMES] = {0}; /* when I am on roll in the row's home */
    for (int b = 0; b < them->homes; b++) table[b] = (Shares){0};
    for (int a = 1; a < me->homes; a++)
        for (int b = 1; b < them->homes; b++) {
            mine[b] = double_or_roll(me, roll_from(me, a, table + b, them->homes));
            table[a * them->homes + b] = double_or_roll(them, roll_from(them, b, mine, 1));
        }
}
