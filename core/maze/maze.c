#include "maze.h"

#include <mazefolio/random.h>

#include <stdlib.h>
#include <string.h>

/* An opening grows until it is this wide, or the border bends by more than about 30 degrees. */
#define OPENING_WIDTH 0.7
#define OPENING_STRAIGHTNESS 0.85
#define OPENING_SIDES 64

static size_t words(const mz_maze *maze)
{
    return mz_bit_words(maze->grid->graph.edge_limit);
}

static mz_maze *finish(mz_maze *maze, bool good)
{
    if (good)
        return maze;
    mz_maze_free(maze);
    return NULL;
}

/* In a symmetric tree, the way between two cells that stay put must stay put too. */
static bool is_axis(const mz_grid *grid, mz_edge edge)
{
    mz_pair pair = mz_edge_cells(&grid->graph, edge);
    const mz_cell *images = grid->symmetry.cells;
    return edge == grid->symmetry.hinge || (images[pair.a] == pair.a && images[pair.b] == pair.b);
}

static bool pin_fixed_passages(mz_context *context, mz_maze *maze)
{
    const mz_grid *grid = maze->grid;
    const mz_graph *graph = &grid->graph;
    bool good = true;
    for (uint32_t at = 0; at < 2 * grid->crossing_count; at++) {
        const mz_crossing *crossing = &grid->crossings[at / 2];
        MZ_EACH_STEP (step, graph, at % 2 ? crossing->under : crossing->over)
            good = good && mz_maze_pin(context, maze, step.edge);
    }
    for (uint32_t at = 0; good && at < grid->stair_count; at++) {
        mz_pair stairs = grid->stairs[at];
        good = mz_maze_pin(context, maze, mz_edge_between(graph, stairs.a, stairs.b));
    }
    for (mz_edge edge = 0; good && grid->symmetry.order > 0 && edge < graph->edge_limit; edge++)
        good = !is_axis(grid, edge) || mz_maze_pin(context, maze, edge);
    return good;
}

mz_maze *mz_maze_new(mz_context *context, mz_grid *grid)
{
    mz_maze *maze = mz_allocate(context, 1, sizeof *maze);
    if (!maze)
        return NULL;
    maze->grid = mz_grid_retain(grid);
    maze->start = (mz_end){0, MZ_NONE};
    maze->goal = (mz_end){mz_top_cell_count(grid) - 1, MZ_NONE};
    maze->open = mz_allocate(context, words(maze), sizeof *maze->open);
    return finish(maze, maze->open && pin_fixed_passages(context, maze));
}

/* A copy with these passages, or with none if they are NULL. */
static mz_maze *copy_with(mz_context *context, const mz_maze *maze, const uint64_t *open)
{
    mz_maze *copy = mz_duplicate(context, maze, 1, sizeof *maze);
    if (!copy)
        return NULL;
    mz_grid_retain(copy->grid);
    copy->open = open ? mz_duplicate(context, open, words(maze), sizeof *open)
                      : mz_allocate(context, words(maze), sizeof *open);
    if (maze->pinned)
        copy->pinned = mz_duplicate(context, maze->pinned, words(maze), sizeof *maze->pinned);
    return finish(copy, copy->open && (copy->pinned || !maze->pinned));
}

mz_maze *mz_maze_copy(mz_context *context, const mz_maze *maze)
{
    return copy_with(context, maze, maze->open);
}

mz_maze *mz_maze_copy_uncarved(mz_context *context, const mz_maze *maze)
{
    return copy_with(context, maze, maze->pinned);
}

/* The edges of a turned grid have no gaps in their ids, but keep their order. */
mz_maze *mz_maze_rotate(mz_context *context, const mz_maze *maze, double degrees)
{
    mz_grid *grid = mz_grid_rotate(context, maze->grid, degrees);
    mz_maze *turned = grid ? mz_maze_new(context, grid) : NULL;
    mz_grid_release(grid);
    if (!turned)
        return NULL;
    turned->start = maze->start;
    turned->goal = maze->goal;
    turned->entrance_count = maze->entrance_count;
    memcpy(turned->entrances, maze->entrances, sizeof maze->entrances);
    bool good = true;
    mz_edge next = 0;
    MZ_EACH_EDGE (edge, &maze->grid->graph) {
        if (mz_maze_is_open(maze, edge))
            mz_set_bit(turned->open, next);
        good = good && (!mz_maze_is_pinned(maze, edge) || mz_maze_pin(context, turned, next));
        next++;
    }
    return finish(turned, good);
}

void mz_maze_free(mz_maze *maze)
{
    if (!maze)
        return;
    mz_grid_release(maze->grid);
    free(maze->open);
    free(maze->pinned);
    free(maze);
}

bool mz_maze_pin(mz_context *context, mz_maze *maze, mz_edge edge)
{
    if (!maze->pinned)
        maze->pinned = mz_allocate(context, words(maze), sizeof *maze->pinned);
    if (!maze->pinned)
        return false;
    mz_set_bit(maze->pinned, edge);
    mz_set_bit(maze->open, edge);
    return true;
}

bool mz_maze_is_symmetric(const mz_maze *maze)
{
    const mz_symmetry *symmetry = &maze->grid->symmetry;
    for (mz_edge edge = 0; symmetry->order > 0 && edge < maze->grid->graph.edge_limit; edge++) {
        mz_edge image = symmetry->edges[edge];
        if (mz_maze_is_open(maze, edge) != mz_maze_is_open(maze, image) ||
            mz_maze_is_pinned(maze, edge) != mz_maze_is_pinned(maze, image))
            return false;
    }
    return symmetry->order > 0;
}

uint32_t mz_maze_links(const mz_maze *maze, mz_cell cell)
{
    uint32_t links = 0;
    MZ_EACH_STEP (step, &maze->grid->graph, cell)
        links += mz_maze_is_open(maze, step.edge);
    return links;
}

bool mz_maze_is_solid(const mz_maze *maze, mz_cell cell)
{
    return cell != maze->start.cell && cell != maze->goal.cell && mz_maze_links(maze, cell) == 0;
}

static bool runs_on(const mz_side *gap, const mz_side *next)
{
    mz_point along = mz_minus(gap->to, gap->from), onward = mz_minus(next->to, next->from);
    double lengths = mz_length(along) * mz_length(onward);
    bool same_border = next->neighbor == MZ_NONE && next->edge == MZ_NONE;
    return same_border && next->outer == gap->outer &&
           mz_quantize(mz_length(along)) < mz_quantize(OPENING_WIDTH) &&
           (lengths == 0 ||
            mz_quantize(mz_dot(along, onward) / lengths) > mz_quantize(OPENING_STRAIGHTNESS));
}

mz_side mz_opening(const mz_grid *grid, mz_end end, uint32_t *count)
{
    uint32_t sides = mz_side_count(grid, end.cell), taken = 1;
    mz_side gap = mz_side_at(grid, end.cell, end.side);
    for (; taken + 1 < sides && taken < OPENING_SIDES; taken++) {
        mz_side next = mz_side_at(grid, end.cell, (end.side + taken) % sides);
        if (!runs_on(&gap, &next))
            break;
        gap.to = next.to;
        gap.to_corner = next.to_corner;
        gap.arc = gap.arc && next.arc;
    }
    if (count)
        *count = taken;
    return gap;
}

static bool opens(const mz_grid *grid, mz_end end, mz_cell cell, uint32_t index)
{
    if (end.cell != cell || end.side == MZ_NONE)
        return false;
    uint32_t count, sides = mz_side_count(grid, cell);
    mz_opening(grid, end, &count);
    return (index + sides - end.side) % sides < count;
}

bool mz_maze_side_is_open(const mz_maze *maze, mz_cell cell, uint32_t index, const mz_side *side)
{
    if (side->edge != MZ_NONE)
        return mz_maze_is_open(maze, side->edge);
    for (uint32_t at = 0; at < maze->entrance_count; at++) {
        if (opens(maze->grid, maze->entrances[at], cell, index))
            return true;
    }
    return opens(maze->grid, maze->start, cell, index) ||
           opens(maze->grid, maze->goal, cell, index);
}

uint64_t mz_maze_fingerprint(const mz_maze *maze)
{
    /* A sum, so that the order of the edges does not matter. */
    uint64_t sum = mz_mix(maze->grid->graph.cell_count);
    for (size_t word = 0; word < words(maze); word++) {
        for (uint64_t bits = maze->open[word]; bits;) {
            mz_edge edge = (mz_edge)(64 * word) + mz_take_bit(&bits);
            mz_pair pair = mz_edge_cells(&maze->grid->graph, edge);
            sum += mz_mix((uint64_t)pair.a << 32 | pair.b);
        }
    }
    return sum;
}
