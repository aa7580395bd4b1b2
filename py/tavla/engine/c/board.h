/* The board, and every play of a roll. Twin: tavla.rules.legal_plays. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { OFF = 0, HOME = 6, BAR = 25, CHECKERS = 15 };
/* No roll has more plays than there are ways to pick four of fifteen checkers, repeats allowed. */
enum { MOST_PLAYS = 3060 };

/* One side's checkers in its own numbering, OFF to BAR, padded with zeros. */
typedef uint8_t Counts __attribute__((vector_size(32), aligned(1)));
typedef struct {
    Counts mine, theirs;
} Board;

/* A set of places: bit n is place n. */
typedef uint32_t Places;
#define ON_BOARD 0x3fffffeu
#define IN_HOME 0x7eu

/* Which of 32 lanes pass a test. */
#ifdef __wasm_simd128__
/* Spelled out, because clang 22 miscompiles the cast below for WebAssembly. */
static inline Places lanes_set(const void *test) {
    typedef int8_t Half __attribute__((vector_size(16), aligned(1)));
    const Half *halves = test;
    return __builtin_wasm_bitmask_i8x16(halves[0]) | __builtin_wasm_bitmask_i8x16(halves[1]) << 16;
}
#define WHERE(test) lanes_set(&(Counts[]){__builtin_convertvector(test, Counts)})
#else
typedef bool Flags __attribute__((ext_vector_type(32)));
#define WHERE(test) __builtin_bit_cast(Places, __builtin_convertvector(test, Flags))
#endif

static inline Places occupied(const Counts *side) { return WHERE(*side > 0) & ON_BOARD; }
static inline Places made(const Counts *side) { return WHERE(*side > 1) & 0x1fffffeu; }
static inline int highest(Places places) { return 31 - __builtin_clz(places | 1); }
/* The same points, in the other side's numbering. */
static inline Places mirrored(Places places) { return __builtin_bitreverse32(places) >> 6; }

static inline bool in_contact(const Board *board) {
    return highest(occupied(&board->mine)) + highest(occupied(&board->theirs)) > BAR;
}

typedef struct {
    Board *results; /* seen from the side that rolls next */
    int count;
    int best_use; /* the most that any play so far has made of the roll */
    Places closed;
    bool doubles;
} Plays;

static inline Places sources(const Counts *mine, Places closed, int die) {
    Places all = occupied(mine);
    Places movable = all >> BAR ? 1u << BAR : all;
    Places from = movable & ~(closed << die) & ~((2u << die) - 1);
    if (all & ~IN_HOME) return from;
    return from | (all & 1u << (highest(all) < die ? highest(all) : die));
}

static inline void move_checker(Board *board, int source, int die) {
    uint8_t *mine = (uint8_t *)&board->mine, *theirs = (uint8_t *)&board->theirs;
    int target = source > die ? source - die : OFF;
    mine[source]--;
    mine[target]++;
    if (target != OFF && theirs[BAR - target]) {
        theirs[BAR - target] = 0;
        theirs[BAR]++;
    }
}

static void keep_play(Plays *plays, const Board *board, int use) {
    if (use < plays->best_use) return;
    if (use > plays->best_use) plays->best_use = use, plays->count = 0;
    /* Doubles played from the back forwards never reach one result twice. */
    for (int i = plays->doubles ? plays->count : 0; i < plays->count; i++) {
        const Board *seen = &plays->results[i];
        if (!WHERE((seen->theirs != board->mine) | (seen->mine != board->theirs))) return;
    }
    plays->results[plays->count++] = (Board){board->theirs, board->mine};
}

/* Any play can be ordered from the back forwards, so only sources up to `limit` are tried.
   `dice` holds one die a hex digit. `use` ranks plays by dice played, then by pips. */
static void extend_play(Plays *plays, const Board *board, int dice, int limit, int use) {
    int die = dice & 15;
    Places from = die ? sources(&board->mine, plays->closed, die) & ((2u << limit) - 1) : 0;
    if (!from) keep_play(plays, board, use);
    for (; from; from &= from - 1) {
        Board next = {board->mine, board->theirs};
        move_checker(&next, __builtin_ctz(from), die);
        extend_play(plays, &next, dice >> 4, __builtin_ctz(from), use + 8 + die);
    }
}

/* Writes each distinct result of the roll, at least one, and returns how many. */
static int list_plays(const Board *board, int high, int low, Board *results) {
    Plays plays = {results, 0, 0, mirrored(made(&board->theirs)), high == low};
    extend_play(&plays, board, plays.doubles ? high * 0x1111 : low << 4 | high, BAR, 0);
    if (!plays.doubles) extend_play(&plays, board, high << 4 | low, BAR, 0);
    return plays.count;
}
