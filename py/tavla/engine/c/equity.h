/* From chances to cubeful equity, at the leaves of the search. Twin: janowski.py, which explains the model. */
#pragma once
#include "net.h"

enum { RUNGS = 8, CUBE_STATES = 9 };

/* One rung for the cube as it stands, and one for each further double, seen from the side on roll. */
typedef struct {
    float pays[RUNGS][6];
    int32_t i_may_double[RUNGS], they_may_double[RUNGS], beavers[RUNGS];
} Ladder;

/* equity[0]: the cube as it stands. [2n - 1] and [2n]: n doubles on, mine and theirs. */
typedef struct {
    float chances[6], equity[CUBE_STATES];
} Value;

typedef struct {
    float chance, equity;
} Knot;

typedef struct {
    Knot loss, take, cash, win;
} Line;

static inline float cubeless(const Outcomes *chances, const float *pays) {
    float equity = 0;
    for (int i = 0; i < 6; i++) equity += (*chances)[i] * pays[i];
    return equity;
}

static inline float between(Knot low, Knot high, float chance) {
    float span = high.chance - low.chance;
    return span > 0 ? low.equity + (high.equity - low.equity) * (chance - low.chance) / span : high.equity;
}

static inline Knot crossing(Knot low, Knot high, float equity) {
    float rise = high.equity - low.equity;
    return (Knot){rise > 0 ? low.chance + (high.chance - low.chance) * (equity - low.equity) / rise : 0.5f, equity};
}

/* Half of a draw counts as a single game. `sign` is 1 for the wins, and -1 for the losses. */
static inline float mean_pay(const float *chances, const float *pays, float sign) {
    float third = sign * pays[2] < sign * pays[0] ? pays[0] : pays[2];
    float total = chances[0] + chances[1] + chances[2];
    if (total < 1e-7f) return pays[0];
    return (chances[0] * pays[0] + chances[1] * pays[1] + chances[2] * third) / total;
}

static inline float live_equity(const Line *line, bool mine, bool theirs, float chance, float dead) {
    Knot low = theirs ? line->take : line->loss, high = mine ? line->cash : line->win;
    if (chance < low.chance) return (between(line->loss, low, chance) + (dead < low.equity ? dead : low.equity)) / 2;
    if (chance > high.chance) return (between(high, line->win, chance) + (dead > high.equity ? dead : high.equity)) / 2;
    return between(low, high, chance);
}

/* Its value at each of three degrees of nearness to the cash point. One lane is spare. */
typedef float Efficiency __attribute__((vector_size(16)));

static Efficiency cube_efficiency(const Board *board) {
    if (CUBE == 0 || final_outcomes(board) || is_last_throw(board)) return (Efficiency){0};
    const Efficiency bend = {-0.12f, -0.04f, 0.13f};
    if (in_contact(board)) return (float)CUBE + bend;
    int pips = pip_count(&board->mine);
    Efficiency race = (pips < 40 ? 0.3f + 0.0075f * pips : pips < 120 ? 0.55f + 0.00125f * pips : 0.7f) + bend;
    float least = 0.64f - board->mine[OFF] / 30.0f;
    for (int i = 0; i < 3; i++) race[i] = race[i] > least ? race[i] : least;
    return race;
}

static inline float nearness(bool holds, float chance, float cash) {
    return holds ? chance / (cash > 0.01f ? cash : 0.01f) : 0;
}

static inline float efficiency_at(Efficiency efficiency, float near) {
    const Efficiency at = {0, 0.65f, 0.85f};
    for (int i = 1; i < 3; i++)
        if (near < at[i]) return between((Knot){at[i - 1], efficiency[i - 1]}, (Knot){at[i], efficiency[i]}, near);
    return efficiency[2];
}

/* The equity in the first `states` cube states, if the side on roll does not double now. */
static void hold_cube(const Ladder *ladder, const Outcomes *chances, Efficiency efficiency, int states, float *equity) {
    if (CUBE == 0) {
        for (int state = 0; state < states; state++) equity[state] = cubeless(chances, ladder->pays[0]);
        return;
    }
    const float *outcome = (const float *)chances;
    Line lines[RUNGS];
    int top = 0;
    while (top < RUNGS - 1 && (top < states / 2 || ladder->i_may_double[top] || ladder->they_may_double[top])) top++;
    for (int n = top; n >= 0; n--) {
        Line *line = &lines[n], *next = line + 1;
        line->take = line->loss = (Knot){0, mean_pay(outcome + 3, ladder->pays[n] + 3, -1)};
        line->cash = line->win = (Knot){1, mean_pay(outcome, ladder->pays[n], 1)};
        if (n < top && ladder->i_may_double[n]) line->cash = crossing(next->take, next->win, ladder->pays[n][0]);
        if (n < top && ladder->they_may_double[n]) line->take = crossing(next->loss, next->cash, ladder->pays[n][3]);
    }
    float win = outcome[0] + outcome[1] + outcome[2];
    for (int state = 0; state < states; state++) {
        int n = (state + 1) / 2;
        bool mine = state == 0 || state % 2, theirs = state % 2 == 0;
        float me = nearness(mine && ladder->i_may_double[n], win, lines[n].cash.chance);
        float them = nearness(theirs && ladder->they_may_double[n], 1 - win, 1 - lines[n].take.chance);
        float share = efficiency_at(efficiency, me > them ? me : them), dead = cubeless(chances, ladder->pays[n]);
        equity[state] = share * live_equity(&lines[n], mine, theirs, win, dead) + (1 - share) * dead;
    }
}

/* Lets the side on roll double wherever that pays. */
static void turn_cube(const Ladder *ladder, float *equity) {
    for (int n = 0; 2 * n + 2 < CUBE_STATES; n++) {
        float *held = &equity[n ? 2 * n - 1 : 0], taken = equity[2 * n + 2], dropped = ladder->pays[n][0];
        if (ladder->beavers[n] && taken < 0) taken *= 2;
        float doubled = taken < dropped ? taken : dropped;
        if (ladder->i_may_double[n] && doubled > *held) *held = doubled;
    }
}
