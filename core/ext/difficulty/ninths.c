#include "ninths.h"

#include "tree.h"

/* The third of a span in which a place lies, clear of the cuts by a sixth of a cell; or -1. */
static int third_of(double place, double from, double to)
{
    int64_t offset = mz_quantize(place - from), span = mz_quantize(to - from);
    for (int cut = 1; cut <= 2; cut++) {
        int64_t past = 3 * offset - cut * span;
        if (past < mz_quantize(0.5))
            return past > -mz_quantize(0.5) ? -1 : cut - 1;
    }
    return 2;
}

static unsigned ninth_of(mz_point point, mz_box box)
{
    int column = third_of(point.x, box.left, box.right);
    int row = third_of(point.y, box.top, box.bottom);
    return column < 0 || row < 0 ? 0 : 1U << (3 * row + column);
}

/* The tip of an outline may reach far past the last cell, and the eye may count it or not. */
uint16_t *mz_mark_ninths(mz_arena *arena, const mz_grid *grid)
{
    uint32_t cells = grid->graph.cell_count;
    uint16_t *marks = mz_take(arena, cells, sizeof *marks);
    mz_box centers = MZ_EMPTY_BOX;
    for (mz_cell cell = 0; cell < cells; cell++)
        mz_include(&centers, mz_cell_center(grid, cell));
    for (mz_cell cell = 0; marks && cell < cells; cell++) {
        mz_point center = mz_cell_center(grid, cell);
        marks[cell] = (uint16_t)(ninth_of(center, grid->bounds) & ninth_of(center, centers));
    }
    return marks;
}

uint32_t mz_count_ninths(const uint16_t *marks, const mz_cell *route, uint32_t length)
{
    unsigned entered = 0;
    for (uint32_t index = 0; index < length; index++)
        entered |= marks[route[index]];
    return (uint32_t)__builtin_popcount(entered);
}

bool mz_route_ninths(mz_context *context, const mz_maze *maze, uint32_t *count)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_tree tree;
    const uint16_t *marks = mz_mark_ninths(&arena, maze->grid);
    if (!marks || !mz_tree_open(&arena, &tree, maze))
        return false;
    *count = mz_count_ninths(marks, tree.route, tree.length);
    return true;
}
