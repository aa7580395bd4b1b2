/* What the net sees of a backgammon board. Twin: twins/shots.py, which explains each input. */
#pragma once
#include "../signal.h"

enum { SIDE_PAIRS = 54 };

static inline int hitting_rolls(Places all, int on_bar, Places blots, Places closed) {
    Places field = all & ~(1u << BAR), open = ~closed & 0x1fffffeu;
    uint64_t hits = 0; /* bit 8a + b: the dice a + 1 and b + 1 hit */
    for (int a = 0; a < 6; a++) {
        Places landed = (on_bar ? 1u << BAR : field) >> (a + 1) & open;
        Places then = !landed ? 0 : on_bar > 1 ? 1u << BAR : field | landed;
        if (landed & blots) hits |= 0x3full << 8 * a | 0x010101010101ull << a;
        for (int b = 0; b < 6; b++)
            hits |= then >> (b + 1) & blots ? 1ull << (8 * a + b) | 1ull << (8 * b + a) : 0;
        Places reach = landed ? field | landed : 0;
        for (int step = on_bar > 1 ? on_bar : 1; step < 4; step++) reach |= reach >> (a + 1) & open;
        hits |= (uint64_t)((reach & blots) != 0) << 9 * a;
    }
    return __builtin_popcountll(hits);
}

static inline int escaping_rolls(int rear, Places their_points) {
    Places open = ~(their_points >> (BAR + 1 - rear)); /* bit n: n + 1 pips ahead */
    int rolls = 0;
    for (int die = 1; die <= 6; die++)
        rolls += __builtin_popcount((open >> (die - 1) & 1 ? 63 : open & 63) & open >> die);
    return rolls;
}

static inline void encode_side(Pair *pairs, const Counts *mine, const Counts *theirs, int pips, int lead) {
    const uint8_t *count = (const uint8_t *)mine;
    Places all = occupied(mine), their_all = occupied(theirs), their_points = made(theirs);
    int rear = highest(all), their_rear = BAR - highest(their_all), behind = 0;
    for (Places left = all; left; left &= left - 1) {
        int place = __builtin_ctz(left), here = count[place];
        pairs[2 * place - 2] = pair_of(ONE, here > 1 ? ONE : 0);
        if (here > 2) pairs[2 * place - 1] = pair_of(ONE, here > 3 ? (here - 3) * (ONE / 2) : 0);
        behind += place > their_rear ? here * (place - their_rear) : 0;
    }
    Places blots = mirrored(their_all & ~their_points & ~(1u << BAR));
    int shots = behind && blots ? hitting_rolls(all, count[BAR], blots, mirrored(their_points)) : 0;
    int home = __builtin_popcount(made(mine) & IN_HOME);
    lead = lead < 0 ? 0 : lead > 48 ? 48 : lead;
    pairs[50] = pair_of(count[OFF] * (ONE / 8), pips * (ONE / 128));
    pairs[51] = pair_of(shots * (ONE / 16), (36 - escaping_rolls(rear, their_points)) * (ONE / 16));
    pairs[52] = pair_of(home * home * (ONE / 16), rear * (ONE / 16));
    pairs[53] = pair_of(lead * (ONE / 16), behind * (ONE / 128));
}

/* `pairs` must hold zeros. */
static void encode_board(Pair *pairs, const Board *board) {
    int my_pips = pip_count(&board->mine), their_pips = pip_count(&board->theirs);
    encode_side(pairs, &board->mine, &board->theirs, my_pips, their_pips - my_pips);
    encode_side(pairs + SIDE_PAIRS, &board->theirs, &board->mine, their_pips, my_pips - their_pips);
}
