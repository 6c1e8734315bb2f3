#include "cells.h"

uint32_t mz_moved_piece_count(const mz_chains *chains, mz_cell cell, uint32_t index)
{
    return 1 + mz_chained_side_at(chains, cell, index)->between.count;
}

mz_side mz_moved_piece(const mz_chains *chains, const mz_grid *grid, mz_cell cell, uint32_t index,
                       uint32_t piece)
{
    mz_side side = mz_side_at(grid, cell, index);
    uint32_t first = mz_chained_side_at(chains, cell, index)->between.first;
    uint32_t last = mz_moved_piece_count(chains, cell, index) - 1;
    bool forward = cell < side.neighbor;
    uint32_t to = forward ? first + piece : first + last - 1 - piece;
    mz_tie ends = {.beads = {piece == 0 ? side.from_corner
                             : forward  ? to - 1
                                        : to + 1,
                             piece == last ? side.to_corner : to}};
    side.from = mz_bead_point(chains, ends.beads[0]);
    side.to = mz_bead_point(chains, ends.beads[1]);
    side.arc &= side.neighbor == MZ_NONE || mz_tie_stays(chains, &ends);
    return side;
}

void mz_path_moved_cell(mz_path *path, const mz_chains *chains, const mz_grid *grid, mz_cell cell)
{
    mz_path_move(path, mz_moved_piece(chains, grid, cell, 0, 0).from);
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        for (uint32_t piece = 0; piece < mz_moved_piece_count(chains, cell, index); piece++) {
            mz_side side = mz_moved_piece(chains, grid, cell, index, piece);
            mz_path_follow(path, side.to, side.arc);
        }
    }
    mz_path_close(path);
}

double mz_room_on_spoke(const mz_chains *chains, mz_cell cell, uint32_t index)
{
    double room = mz_hub_of(chains, cell)->room;
    if (index == MZ_NONE)
        return room;
    const mz_chained_side *side = mz_chained_side_at(chains, cell, index);
    const mz_bead *beads = chains->beads.items;
    for (uint32_t step = 0; step < side->spoke.count; step++)
        room = fmin(room, beads[side->spoke.first + step].room);
    return side->door == MZ_NONE ? room : fmin(room, beads[side->door].room);
}

mz_point mz_moved_wall_middle(const mz_chains *chains, const mz_grid *grid, mz_cell cell,
                              uint32_t index)
{
    mz_side side = mz_side_at(grid, cell, index);
    mz_bead_run run = mz_chained_side_at(chains, cell, index)->between;
    uint32_t from = run.count > 0 ? run.first + (run.count - 1) / 2 : side.from_corner;
    uint32_t to = run.count > 0 ? run.first + run.count / 2 : side.to_corner;
    return mz_between(mz_bead_point(chains, from), mz_bead_point(chains, to), 0.5);
}
