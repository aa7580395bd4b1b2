/* A layer's input, as pairs of 16-bit numbers, since SIMD multiplies two at a time. */
#pragma once
#include RULES

enum { ONE = 1024, WIDEST = 1024 };

typedef uint32_t Pair;

/* Only the pairs that are not zero. */
typedef struct {
    int count;
    uint32_t index[WIDEST / 2];
    Pair pair[WIDEST / 2];
} Signal;

static inline Pair pair_of(int first, int second) { return first | second << 16; }
