/* The net's latest answers. A search reaches many a board by more than one road. */
#pragma once
#include "net.h"

enum { MEMORY_BITS = 13 };

typedef struct {
    Board board;
    Outcomes chances;
} Recollection;

typedef Recollection Memory[1 << MEMORY_BITS];

static inline uint32_t slot_of(const Board *board) {
    typedef uint64_t Word __attribute__((aligned(1)));
    uint64_t hash = 0;
    for (int i = 0; i < 8; i++) hash = ((hash >> 29 ^ hash) + ((const Word *)board)[i]) * 0x9e3779b97f4a7c15u;
    return hash >> (64 - MEMORY_BITS);
}

static inline void recall_or_run(Memory memory, Net *net, const Board *board, Outcomes *chances) {
    Recollection *kept = &memory[slot_of(board)];
    if (!is_same(&kept->board, board)) {
        kept->board = *board;
        run_net(net, board, &kept->chances);
    }
    *chances = kept->chances;
}
