#include "swirl.h"

#include <mazefolio/random.h>

/* The field is noise that is blurred so many times, less the same when it is blurred further. That
 * leaves eddies of one size, some five cells across. */
enum { FINE_BLURS = 7, COARSE_BLURS = 16 };

typedef struct field {
    const mz_grid *grid;
    const mz_chains *chains;
    double *values, *sums, *counts; /* at each corner */
} field;

/* Gives each corner the mean of the cells round it, each of which has the mean of its corners. */
static void blur(field *own)
{
    const mz_grid *grid = own->grid;
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        uint32_t count = mz_side_count(grid, cell);
        double mean = 0;
        for (uint32_t index = 0; index < count; index++)
            mean += own->values[mz_side_at(grid, cell, index).from_corner] / count;
        for (uint32_t index = 0; index < count; index++) {
            uint32_t corner = mz_side_at(grid, cell, index).from_corner;
            own->sums[corner] += mean;
            own->counts[corner]++;
        }
    }
    for (uint32_t corner = 0; corner < grid->corner_limit; corner++) {
        bool inside = own->counts[corner] > 0 && !mz_is_foot(&own->chains->beads.items[corner]);
        own->values[corner] = inside ? own->sums[corner] / own->counts[corner] : 0;
        own->sums[corner] = own->counts[corner] = 0;
    }
}

/* By Green's theorem, but for the cell's area, for which its perimeter stands in. */
static mz_point curl_in(const field *own, mz_cell cell)
{
    mz_point sum = {0, 0};
    double perimeter = 0;
    for (uint32_t index = 0; index < mz_side_count(own->grid, cell); index++) {
        mz_side side = mz_side_at(own->grid, cell, index);
        double value = own->values[side.from_corner] + own->values[side.to_corner];
        sum = mz_plus(sum, mz_times(mz_minus(side.to, side.from), value));
        perimeter += mz_distance(side.from, side.to);
    }
    return mz_times(sum, 1 / perimeter);
}

mz_point *mz_swirl(mz_arena *arena, const mz_maze *maze, const mz_chains *chains, double strength)
{
    const mz_grid *grid = maze->grid;
    uint32_t corners = grid->corner_limit, cells = grid->graph.cell_count;
    field own = {grid, chains, .values = mz_take(arena, corners, sizeof(double))};
    own.sums = mz_take(arena, corners, sizeof(double));
    own.counts = mz_take(arena, corners, sizeof(double));
    double *fine = mz_take(arena, corners, sizeof *fine);
    mz_point *curls = mz_take(arena, cells, sizeof *curls);
    mz_point *flow = mz_take(arena, chains->beads.count, sizeof *flow);
    uint32_t *shares = mz_take(arena, chains->beads.count, sizeof *shares);
    if (arena->failed)
        return NULL;

    mz_random random = {mz_maze_fingerprint(maze)};
    for (mz_cell cell = 0; cell < cells; cell++) {
        double value = mz_random_below(&random, 2) ? 1 : -1;
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++)
            own.values[mz_side_at(grid, cell, index).from_corner] += value;
    }
    for (int round = 1; round <= COARSE_BLURS; round++) {
        blur(&own);
        for (uint32_t corner = 0; round == FINE_BLURS && corner < corners; corner++)
            fine[corner] = own.values[corner];
    }
    for (uint32_t corner = 0; corner < corners; corner++)
        own.values[corner] -= fine[corner];

    double squares = 0;
    for (mz_cell cell = 0; cell < cells; cell++) {
        curls[cell] = curl_in(&own, cell);
        squares += mz_dot(curls[cell], curls[cell]);
    }
    double gain = squares > 0 ? strength / sqrt(squares / cells) : 0;
    MZ_EACH_TIE (tie, chains) {
        for (int end = 0; end < 2; end++) {
            uint32_t bead = tie->beads[end];
            flow[bead] = mz_plus(flow[bead], mz_plus(curls[tie->cells[0]], curls[tie->cells[1]]));
            shares[bead] += 2;
        }
    }
    for (uint32_t bead = 0; bead < chains->beads.count; bead++)
        flow[bead] =
            mz_times(flow[bead], gain * chains->beads.items[bead].scale / fmax(1, shares[bead]));
    return flow;
}
