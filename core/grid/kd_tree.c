/* The tree is an array: the middle of each range parts the rest, by x and by y in turn. */
#include "kd_tree.h"

#include "core/base/limits.h"

#include <mazefolio/random.h>

typedef struct site {
    double at[2]; /* whole numbers, in a type whose squares cannot overflow */
    mz_cell cell;
} site;

struct mz_kd_tree {
    uint32_t count;
    site sites[];
};

static bool precedes(const site *a, const site *b, int axis)
{
    return a->at[axis] != b->at[axis] ? a->at[axis] < b->at[axis] : a->cell < b->cell;
}

static void swap(site *a, site *b)
{
    site kept = *a;
    *a = *b;
    *b = kept;
}

/* Quickselect. Cells come in rows, so a pivot from a fixed place would often be a poor one. */
static void place_median(site *sites, uint32_t count, int axis)
{
    mz_random random = {count};
    for (uint32_t low = 0, high = count - 1; low < high;) {
        swap(&sites[low + mz_random_below(&random, high - low + 1)], &sites[high]);
        uint32_t pivot = low;
        for (uint32_t index = low; index < high; index++) {
            if (precedes(&sites[index], &sites[high], axis))
                swap(&sites[index], &sites[pivot++]);
        }
        swap(&sites[pivot], &sites[high]);
        if (pivot == count / 2)
            return;
        low = pivot < count / 2 ? pivot + 1 : low;
        high = pivot > count / 2 ? pivot - 1 : high;
    }
}

static bool arrange(mz_context *context, site *sites, uint32_t count, int axis)
{
    if (count < 2)
        return true;
    uint32_t half = count / 2;
    place_median(sites, count, axis);
    return !mz_interrupted(context) && arrange(context, sites, half, !axis) &&
           arrange(context, sites + half + 1, count - half - 1, !axis);
}

const mz_kd_tree *mz_kd_tree_of(mz_arena *memory, const mz_grid *grid)
{
    uint32_t count = grid->floor_cells;
    if (!mz_check_cells(memory->context, count, "that is searched for the nearest cell"))
        return NULL;
    mz_kd_tree *tree = mz_take(memory, sizeof *tree + count * sizeof(site), 1);
    if (!tree)
        return NULL;
    tree->count = count;
    for (mz_cell cell = 0; cell < count; cell++) {
        mz_point center = mz_cell_center(grid, cell);
        tree->sites[cell] = (site){{mz_quantize(center.x), mz_quantize(center.y)}, cell};
    }
    return arrange(memory->context, tree->sites, count, 0) ? tree : NULL;
}

typedef struct query {
    double at[2];
    double gap[2]; /* from the point to the range that is being searched, along each axis */
    double least;  /* the square of the distance to `cell` */
    mz_cell cell;
} query;

static void search(query *near, const site *sites, uint32_t count, int axis)
{
    if (count == 0 || near->gap[0] * near->gap[0] + near->gap[1] * near->gap[1] > near->least)
        return;
    uint32_t half = count / 2;
    const site *middle = &sites[half];
    double way[2] = {near->at[0] - middle->at[0], near->at[1] - middle->at[1]};
    double square = way[0] * way[0] + way[1] * way[1];
    if (square < near->least || (square == near->least && middle->cell < near->cell)) {
        near->least = square;
        near->cell = middle->cell;
    }
    const site *sides[2] = {sites, middle + 1};
    uint32_t counts[2] = {half, count - half - 1};
    int own = way[axis] > 0;
    search(near, sides[own], counts[own], !axis);
    double gap = near->gap[axis];
    near->gap[axis] = way[axis];
    search(near, sides[!own], counts[!own], !axis);
    near->gap[axis] = gap;
}

mz_cell mz_kd_nearest(const mz_kd_tree *tree, int64_t x, int64_t y)
{
    query near = {.at = {x, y}, .least = INFINITY, .cell = MZ_NONE};
    search(&near, tree->sites, tree->count, 0);
    return near.cell;
}
