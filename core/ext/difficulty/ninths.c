#include "ninths.h"

#include "tree.h"

/* The third of a span in which a place lies, clear of the cuts by a third of a cell; or -1. */
static int third_of(double place, double from, double to)
{
    int64_t offset = mz_quantize(place - from), span = mz_quantize(to - from);
    for (int cut = 1; cut <= 2; cut++) {
        int64_t past = 3 * offset - cut * span;
        if (past < mz_quantize(1))
            return past > -mz_quantize(1) ? -1 : cut - 1;
    }
    return 2;
}

uint16_t *mz_mark_ninths(mz_arena *arena, const mz_grid *grid)
{
    uint16_t *marks = mz_take(arena, grid->graph.cell_count, sizeof *marks);
    for (mz_cell cell = 0; marks && cell < grid->graph.cell_count; cell++) {
        mz_point center = mz_cell_center(grid, cell);
        int column = third_of(center.x, grid->bounds.left, grid->bounds.right);
        int row = third_of(center.y, grid->bounds.top, grid->bounds.bottom);
        marks[cell] = column < 0 || row < 0 ? 0 : (uint16_t)(1U << (3 * row + column));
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
