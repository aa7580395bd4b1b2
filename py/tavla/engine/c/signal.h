/* A layer's input, as pairs of 16-bit numbers, since SIMD multiplies two at a time. */
#pragma once
#include RULES

enum { ONE = 1024, WIDEST = 1024 };

typedef uint32_t Pair;

/* Only the pairs that are not zero, each with where its weights begin. */
typedef struct {
    int count;
    struct {
        uint32_t row;
        Pair pair;
    } terms[WIDEST / 2];
} Signal;

static inline Pair pair_of(int first, int second) { return first | second << 16; }
