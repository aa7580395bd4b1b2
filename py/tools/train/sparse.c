/* A matrix product that skips the left side's zeros. Most inputs and units are silent, which BLAS cannot use. */
typedef float Floats __attribute__((vector_size(64), aligned(4)));

/* BLOCK columns of sums fit in registers, and BAND rows of the right side in the cache. */
enum { VECTORS = 4, BLOCK = 16 * VECTORS, BAND = 192 };

/* `left` may be a transposed view, so it comes with its steps. `width` is a multiple of BLOCK. */
void add_product(const float *left, int rows, int depth, int row_step, int depth_step, const float *right, int width,
                 float *sums) {
    for (int first = 0; first < depth; first += BAND)
        for (int row = 0; row < rows; row++) {
            float factors[BAND];
            int starts[BAND], live = 0, last = first + BAND < depth ? first + BAND : depth;
            for (int k = first; k < last; k++) {
                starts[live] = k * width;
                factors[live] = left[row * row_step + k * depth_step];
                live += factors[live] != 0;
            }
            for (int column = 0; column < width; column += BLOCK) {
                Floats *kept = (Floats *)(sums + row * width + column), block[VECTORS];
                for (int v = 0; v < VECTORS; v++) block[v] = kept[v];
                for (int i = 0; i < live; i++) {
                    const Floats *part = (const Floats *)(right + starts[i] + column);
                    for (int v = 0; v < VECTORS; v++) block[v] += factors[i] * part[v];
                }
                for (int v = 0; v < VECTORS; v++) kept[v] = block[v];
            }
        }
}
