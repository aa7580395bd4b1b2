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

/* Boards whose answers are owed to the memory. */
typedef struct {
    int count;
    const Board *boards[BATCH];
    Outcomes *chances[BATCH];
} Batch;

static inline void run_batch(Net *net, Batch *batch) {
    if (batch->count) run_net(net, batch->boards, batch->count, batch->chances);
    batch->count = 0;
}

/* Where the board's answer will be once the batch has run, unless a later board takes the slot. */
static inline const Outcomes *recall_or_add(Memory memory, Net *net, Batch *batch, const Board *board) {
    Recollection *kept = &memory[slot_of(board)];
    if (!is_same(&kept->board, board)) {
        kept->board = *board;
        batch->boards[batch->count] = board, batch->chances[batch->count++] = &kept->chances;
        if (batch->count == BATCH) run_batch(net, batch);
    }
    return &kept->chances;
}

static inline void recall_or_run(Memory memory, Net *net, const Board *board, Outcomes *chances) {
    Batch batch;
    batch.count = 0;
    const Outcomes *answer = recall_or_add(memory, net, &batch, board);
    run_batch(net, &batch);
    *chances = *answer;
}
