/* Open ground: rooms and yards, which a solver takes in at a glance instead of searching them.
 *
 * A corner that no wall touches is clear. Passages beside clear corners join cells into a patch,
 * and a patch is open ground if it is large enough to read as a room. A smaller one is only a
 * tight loop in a corridor, as braiding leaves. */
#include "tree.h"

/* The clear corners of a room of 3 by 3 squares, whose middle cell no wall touches; and of the
 * shortest strip that counts without such a cell. */
enum { ROOM_CORNERS = 4, STRIP_CORNERS = 8 };

/* A bit for each corner that a wall touches. */
static uint64_t *find_walled_corners(mz_arena *arena, const mz_maze *maze)
{
    const mz_grid *grid = maze->grid;
    uint64_t *walled = mz_take(arena, mz_bit_words(grid->corner_limit), sizeof *walled);
    for (mz_cell cell = 0; walled && cell < grid->graph.cell_count; cell++) {
        if (cell % 65536 == 0 && mz_interrupted(arena->context))
            return NULL;
        for (uint32_t index = 0, sides = mz_side_count(grid, cell); index < sides; index++) {
            mz_side side = mz_side_at(grid, cell, index);
            /* A side between two cells that is too short for a door is too short to matter. Nobody
             * sees across a seam at a glance. */
            if (side.neighbor == MZ_NONE || mz_crossing_at(grid, cell) ||
                (side.edge != MZ_NONE && !mz_maze_is_open(maze, side.edge))) {
                mz_set_bit(walled, side.from_corner);
                mz_set_bit(walled, side.to_corner);
            }
        }
    }
    return walled;
}

/* Lists a cell's patch in the tree's `work`. Returns its size if it is open ground, or else 0. */
static uint32_t gather_patch(mz_tree *tree, const uint64_t *walled, uint64_t *seen, mz_cell first)
{
    const mz_grid *grid = tree->maze->grid;
    uint32_t count = 0;
    uint64_t sides_crossed = 0;
    bool has_middle = false;
    tree->work[count++] = first;
    mz_set_bit(seen, first);
    for (uint32_t next = 0; next < count; next++) {
        mz_cell cell = tree->work[next];
        bool touched = false;
        for (uint32_t index = 0, sides = mz_side_count(grid, cell); index < sides; index++) {
            mz_side side = mz_side_at(grid, cell, index);
            touched |= mz_bit(walled, side.from_corner);
            if (side.edge == MZ_NONE ||
                (mz_bit(walled, side.from_corner) && mz_bit(walled, side.to_corner)))
                continue;
            sides_crossed++;
            if (!mz_bit(seen, side.neighbor)) {
                mz_set_bit(seen, side.neighbor);
                tree->work[count++] = side.neighbor;
            }
        }
        has_middle |= !touched;
    }
    /* Each clear corner adds one loop. */
    uint64_t loops = sides_crossed / 2 + 1 - count;
    uint64_t needed = has_middle ? ROOM_CORNERS : STRIP_CORNERS;
    /* Triangles have so few walls that braiding alone clears runs of their corners. */
    return loops >= (mz_grid_zigzags(grid) ? 3 * needed : needed) ? count : 0;
}

bool mz_find_open_ground(mz_arena *arena, mz_tree *tree)
{
    const mz_maze *maze = tree->maze;
    uint32_t cells = maze->grid->graph.cell_count;
    const uint64_t *walled = find_walled_corners(arena, maze);
    uint64_t *seen = mz_take(arena, mz_bit_words(cells), sizeof *seen);
    uint64_t *ground = mz_take(arena, mz_bit_words(cells), sizeof *ground);
    if (!walled || arena->failed)
        return false;

    for (mz_cell cell = 0; cell < cells; cell++) {
        if (cell % 65536 == 0 && mz_interrupted(arena->context))
            return false;
        /* Wherever two loops meet there is a junction. */
        if (mz_bit(seen, cell) || mz_maze_links(maze, cell) < 3)
            continue;
        for (uint32_t count = gather_patch(tree, walled, seen, cell); count > 0; count--) {
            mz_set_bit(ground, tree->work[count - 1]);
            tree->ground = ground;
        }
    }
    mz_tree_trace(tree); /* the lists may have written over the route */
    return !tree->ground || mz_tree_grow(arena->context, tree, tree->root, tree->tip);
}
