/* The net, in integers so that every processor gives the same answer. Twin: twins/net.py. */
#pragma once
#include RULES
#include INPUTS_HEADER

#if defined(__AVX512BW__)
#define LANES 16
#elif defined(__AVX2__)
#define LANES 8
#else
#define LANES 4
#endif

typedef int32_t Sums __attribute__((vector_size(4 * LANES), aligned(4)));
typedef int16_t Pairs __attribute__((vector_size(4 * LANES), aligned(2)));
typedef int16_t Units __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
/* A number for each of the six outcomes. Two lanes are spare. */
typedef float Outcomes __attribute__((vector_size(32), aligned(4)));

enum { INPUTS = 4 * SIDE_PAIRS, WEIGHT_BITS = 12, OUTPUT_WIDTH = 16, MOST_LAYERS = 6 };
enum { PADDED_PAIRS = (INPUTS / 2 + 31) / 32 * 32 };

typedef struct {
    int32_t width, row_size;
    const int32_t *biases;
    const int16_t *weights; /* [input pair][unit][2] */
} Layer;

typedef struct {
    int32_t depth;
    Layer layers[MOST_LAYERS];
    /* The last board's inputs, and the first layer's sums for them. */
    Pair inputs[WIDEST / 2];
    int32_t sums[WIDEST];
} Net;

static inline Sums multiply_pairs(Pairs a, Pairs b) {
#if defined(__AVX512BW__)
    return __builtin_ia32_pmaddwd512(a, b);
#elif defined(__AVX2__)
    return __builtin_ia32_pmaddwd256(a, b);
#elif defined(__SSE2__)
    return __builtin_ia32_pmaddwd128(a, b);
#elif defined(__wasm_simd128__)
    return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
    Sums sums;
    for (int i = 0; i < LANES; i++) sums[i] = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
    return sums;
#endif
}

/* As many units at a time as keep their sums in registers. Hidden widths are multiples of 64. */
enum { BLOCK = LANES == 4 ? 32 : 64, VECTORS = BLOCK / LANES };
/* Boards go through a block together, so that its weights are fetched once for them all. */
enum { BATCH = 8 };

static inline __attribute__((always_inline)) void add_signal(const Signal *signal, const int16_t *weights, int vectors,
                                                             Sums *sums) {
    for (int i = 0; i < signal->count; i++) {
        const Pairs *row = (const Pairs *)((const char *)weights + signal->terms[i].row);
        Pairs pair = (Pairs)((Sums){0} + (int32_t)signal->terms[i].pair);
        for (int v = 0; v < vectors; v++) sums[v] += multiply_pairs(pair, row[v]);
    }
}

/* Bit n: pair n of these 32 is not zero. */
static inline uint32_t live_pairs(const Pair *pairs) {
#ifdef __wasm_simd128__ /* clang would go lane by lane */
    uint32_t live = 0;
    for (int v = 0; v < 8; v++) live |= __builtin_wasm_bitmask_i32x4(((const Sums *)pairs)[v] != 0) << 4 * v;
    return live;
#else
    typedef uint32_t Block __attribute__((vector_size(128), aligned(4)));
    return WHERE(*(const Block *)pairs != 0);
#endif
}

static inline void gather(const Pair *pairs, int count, const Layer *next, Signal *signal) {
    int n = 0, row_size = next->row_size;
    for (int first = 0; first < count; first += 32)
        for (uint32_t live = live_pairs(pairs + first); live; live &= live - 1) {
            signal->terms[n].row = (first + __builtin_ctz(live)) * row_size;
            signal->terms[n++].pair = pairs[first + __builtin_ctz(live)];
        }
    signal->count = n;
}

/* Replaces each signal by the layer's output. Most units are silent, and cost the next layer nothing.
   The sums run on from `kept` and are left there, or else start from the biases for each. */
static inline __attribute__((always_inline)) void run_hidden_layer(const Layer *layer, int32_t *kept, Signal *signals,
                                                                   int count) {
    Pair pairs[BATCH][WIDEST / 2];
    for (int first = 0; first < layer->width; first += BLOCK) {
        Sums sums[VECTORS];
        for (int n = 0; n < count; n++) {
            if (!kept || !n)
                for (int v = 0; v < VECTORS; v++) sums[v] = ((const Sums *)((kept ?: layer->biases) + first))[v];
            add_signal(&signals[n], layer->weights + 2 * first, VECTORS, sums);
            for (int v = 0; v < VECTORS; v++) {
                Sums active = __builtin_elementwise_max(sums[v] >> WEIGHT_BITS, (Sums){0});
                active = __builtin_elementwise_min(active, (Sums){0} + INT16_MAX);
                ((Units *)(pairs[n] + first / 2))[v] = __builtin_convertvector(active, Units);
            }
        }
        for (int v = 0; kept && v < VECTORS; v++) ((Sums *)(kept + first))[v] = sums[v];
    }
    for (int n = 0; n < count; n++) gather(pairs[n], layer->width / 2, layer + 1, &signals[n]);
}

/* One board is much like the last, so the first layer is fed only what has changed. Integers never drift. */
static inline void find_changes(Net *net, const Board *board, Signal *signal) {
    Pair pairs[PADDED_PAIRS] = {0};
    encode_board(pairs, board);
    for (int v = 0; v < PADDED_PAIRS / LANES; v++) {
        Pairs now = ((Pairs *)pairs)[v];
        ((Pairs *)pairs)[v] -= ((Pairs *)net->inputs)[v];
        ((Pairs *)net->inputs)[v] = now;
    }
    gather(pairs, PADDED_PAIRS, net->layers, signal);
}

static inline void softmax(const int32_t *sums, int possible, Outcomes *chances) {
    Outcomes x = {0}, kept = {0};
    int32_t top = INT32_MIN, floor = -32 * (ONE << WEIGHT_BITS);
    for (int i = 0; i < 6; i++) top = possible >> i & 1 && sums[i] > top ? sums[i] : top;
    for (int i = 0; i < 6; i++)
        if (possible >> i & 1) kept[i] = 1, x[i] = (int64_t)sums[i] - top < floor ? floor : sums[i] - top;
    /* exp(x) as exp(x / 256) ^ 256: plain arithmetic, the same to the bit everywhere. */
    x *= 1.0f / 256 / (ONE << WEIGHT_BITS);
    x = 1 + x * (1 + x * (0.5f + x * (1.0f / 6)));
    for (int i = 0; i < 8; i++) x *= x;
    x *= kept;
    *chances = x / ((x[0] + x[1] + x[2]) + (x[3] + x[4] + x[5]));
}

/* Takes one to `BATCH` boards. */
static void run_net(Net *net, const Board **boards, int count, Outcomes **chances) {
    Signal signals[BATCH];
    const Layer *last = &net->layers[net->depth - 1];
    for (int n = 0; n < count; n++) find_changes(net, boards[n], &signals[n]);
    run_hidden_layer(net->layers, net->sums, signals, count);
    for (const Layer *layer = net->layers + 1; layer < last; layer++) run_hidden_layer(layer, 0, signals, count);
    for (int n = 0; n < count; n++) {
        Sums sums[OUTPUT_WIDTH / LANES];
        for (int v = 0; v < OUTPUT_WIDTH / LANES; v++) sums[v] = ((const Sums *)last->biases)[v];
        add_signal(&signals[n], last->weights, OUTPUT_WIDTH / LANES, sums);
        softmax((const int32_t *)sums, possible_outcomes(boards[n]), chances[n]);
    }
}
