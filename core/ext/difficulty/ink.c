/* Laying a picture on a grid. */
#include "picture.h"

#include "core/base/arena.h"

/* A square's side is `size` / `parts` of a quantized length. */
typedef struct scale {
    int64_t size, parts;
} scale;

static bool is_dark(const mz_bitmap *bitmap, int64_t column, int64_t row)
{
    return column >= 0 && column < bitmap->columns && row >= 0 && row < bitmap->rows &&
           bitmap->squares[row * bitmap->columns + column] > 127;
}

/* The diameter, in squares, of the circle about the middle that holds all the dark ones. */
static int64_t dark_diameter(const mz_bitmap *bitmap)
{
    int64_t widest = 0;
    for (int64_t row = 0; row < bitmap->rows; row++) {
        for (int64_t column = 0; column < bitmap->columns; column++) {
            int64_t x = 2 * column + 1 - bitmap->columns;
            int64_t y = 2 * row + 1 - bitmap->rows;
            if (is_dark(bitmap, column, row) && x * x + y * y > widest)
                widest = x * x + y * y;
        }
    }
    return (int64_t)sqrt((double)widest) + 1;
}

static scale scale_to_fit(const mz_grid *grid, const mz_bitmap *bitmap)
{
    int64_t width = mz_quantize(grid->bounds.right - grid->bounds.left);
    int64_t height = mz_quantize(grid->bounds.bottom - grid->bounds.top);
    if (mz_grid_is_radial(grid) && grid->size[1])
        return (scale){width, dark_diameter(bitmap)};
    if (width * bitmap->rows <= height * bitmap->columns)
        return (scale){width, bitmap->columns};
    return (scale){height, bitmap->rows};
}

/* The square at an offset from the middle of `count` squares, or -1 before the first. */
static int64_t square_at(scale fit, double offset, uint32_t count)
{
    int64_t doubled = 2 * mz_quantize(offset) * fit.parts + count * fit.size;
    return doubled < 0 ? -1 : doubled / (2 * fit.size);
}

/* Inks the cells at one scale, and says whether one on the border is among them. */
static bool stamp(const mz_grid *grid, const mz_bitmap *bitmap, scale fit, uint8_t *ink)
{
    mz_point middle = mz_box_middle(grid->bounds);
    bool touches = false;
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        mz_point offset = mz_minus(mz_cell_center(grid, cell), middle);
        ink[cell] = is_dark(bitmap, square_at(fit, offset.x, bitmap->columns),
                            square_at(fit, offset.y, bitmap->rows));
        touches = touches || (ink[cell] && mz_cell_on_border(grid, cell));
    }
    return touches;
}

/* Each cell's distance from the ink, in steps through any edge. */
static uint32_t *ink_distances(mz_arena *arena, const mz_graph *graph, const uint8_t *ink)
{
    uint32_t *distances = mz_take(arena, graph->cell_count, sizeof *distances);
    mz_cell *queue = mz_take(arena, graph->cell_count, sizeof *queue);
    if (arena->failed)
        return NULL;
    uint32_t count = 0;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        distances[cell] = ink[cell] ? 0 : MZ_NONE;
        if (ink[cell])
            queue[count++] = cell;
    }
    for (uint32_t next = 0; next < count; next++) {
        MZ_EACH_STEP (step, graph, queue[next]) {
            if (distances[step.to] == MZ_NONE) {
                distances[step.to] = distances[queue[next]] + 1;
                queue[count++] = step.to;
            }
        }
    }
    return distances;
}

/* The best border cell for the start, or for the goal if `start` is a cell. A step of tail is as
 * bad as three steps short of the top or the bottom. */
static mz_cell choose_end(const mz_grid *grid, const uint32_t *distances, mz_cell start)
{
    mz_cell best = 0;
    int64_t least = INT64_MAX;
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        if (!mz_cell_on_border(grid, cell) || cell == start)
            continue;
        mz_point center = mz_cell_center(grid, cell);
        int64_t place = mz_quantize(center.y) + mz_quantize(center.x) / 16;
        int64_t cost = (int64_t)distances[cell] * 3 * 1024 + (start == MZ_NONE ? place : -place);
        if (cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

uint8_t *mz_ink_cells(mz_context *context, const mz_grid *grid, const mz_bitmap *bitmap,
                      mz_cell ends[2])
{
    uint32_t cells = grid->graph.cell_count;
    if (cells > MZ_MAX_PICTURE_CELLS) {
        mz_fail(context, "a picture solution has a limit of %d cells, and this grid has %u",
                MZ_MAX_PICTURE_CELLS, cells);
        return NULL;
    }
    MZ_LOCAL_ARENA(arena, context);
    uint8_t *ink = mz_take(&arena, cells, 1);
    if (!ink)
        return NULL;

    /* Within an outline the picture shrinks until it is clear of the border, to a third at most. */
    scale fit = scale_to_fit(grid, bitmap);
    bool outlined = grid->size[1] == 0;
    for (int round = 0; round < 36 && fit.size > 0 && !mz_interrupted(context); round++) {
        if (!stamp(grid, bitmap, fit, ink) || !outlined)
            break;
        fit.size = fit.size * 97 / 100;
    }
    uint32_t *distances = ink_distances(&arena, &grid->graph, ink);
    if (!distances || mz_interrupted(context))
        return NULL;
    ends[0] = choose_end(grid, distances, MZ_NONE);
    ends[1] = choose_end(grid, distances, ends[0]);
    return mz_duplicate(context, ink, cells, 1);
}
