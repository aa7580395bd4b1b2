/* A matrix product that skips the left side's zeros. Most inputs and units are silent, which BLAS cannot use. */
#include <string.h>

typedef float Floats __attribute__((vector_size(64), aligned(4)));

/* BLOCK columns of sums fit in registers, BAND rows of them in the first cache, and GROUP rows' terms in the second. */
enum { VECTORS = 4, BLOCK = 16 * VECTORS, BAND = 112, GROUP = 256 };

/* What is not zero in one band of one row. */
typedef struct {
    int count;
    struct {
        int place;
        float factor;
    } terms[BAND];
} Terms;

static void find_terms(const float *left, int band, int step, Terms *row) {
    int count = 0;
    for (int k = 0; k < band; k++) {
        row->terms[count].place = k * BLOCK;
        row->terms[count].factor = left[k * step];
        count += left[k * step] != 0;
    }
    row->count = count;
}

static void add_terms(const Terms *row, const float *tile, Floats *sums) {
    Floats block[VECTORS];
    for (int v = 0; v < VECTORS; v++) block[v] = sums[v];
    for (int i = 0; i < row->count; i++) {
        const Floats *part = (const Floats *)(tile + row->terms[i].place);
        for (int v = 0; v < VECTORS; v++) block[v] += row->terms[i].factor * part[v];
    }
    for (int v = 0; v < VECTORS; v++) sums[v] = block[v];
}

/* `left` may be a transposed view, so it comes with its steps. `width` is a multiple of BLOCK. */
void add_product(const float *left, int rows, int depth, int row_step, int depth_step, const float *right, int width,
                 float *sums) {
    Terms terms[GROUP];
    _Alignas(64) float tile[BAND * BLOCK];
    for (int top = 0; top < rows; top += GROUP)
        for (int first = 0; first < depth; first += BAND) {
            int group = rows - top < GROUP ? rows - top : GROUP, band = depth - first < BAND ? depth - first : BAND;
            for (int row = 0; row < group; row++)
                find_terms(left + (top + row) * row_step + first * depth_step, band, depth_step, &terms[row]);
            for (int column = 0; column < width; column += BLOCK) {
                for (int k = 0; k < band; k++)
                    memcpy(tile + k * BLOCK, right + (first + k) * width + column, BLOCK * sizeof(float));
                for (int row = 0; row < group; row++)
                    add_terms(&terms[row], tile, (Floats *)(sums + (top + row) * width + column));
            }
        }
}
