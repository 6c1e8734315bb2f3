#include "tiles.h"

/* The direction from a cell to a neighbour by their places, or 0 if they are not side by side. */
static unsigned way_between(const mz_graph *graph, mz_cell from, mz_cell to)
{
    mz_place a = mz_place_of(graph, from), b = mz_place_of(graph, to);
    int64_t down = (int64_t)b.row - a.row, across = (int64_t)b.column - a.column;
    if (across == 0)
        return down == -1 ? MZ_TILE_NORTH : down == 1 ? MZ_TILE_SOUTH : 0;
    if (down == 0)
        return across == 1 ? MZ_TILE_EAST : across == -1 ? MZ_TILE_WEST : 0;
    return 0;
}

bool mz_grid_is_of_squares(const mz_grid *grid)
{
    if (grid->tiling != &mz_square_tiling)
        return false;
    for (mz_cell cell = 0; grid->size[1] == 0 && cell < grid->floor_cells; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.edge != MZ_NONE && !mz_side_is_seam(&side) &&
                !way_between(&grid->graph, cell, side.neighbor))
                return false;
        }
    }
    return true;
}

bool mz_is_whole_hexagon(const mz_grid *grid, mz_cell cell)
{
    if (!grid->tiling || !grid->tiling->staggered || mz_side_count(grid, cell) != 6)
        return false;
    /* A corner's place is counted in half cells along the lines of cells, and in half sides
     * across them. A saved maze has its corners to a few decimals. */
    mz_point corner = {grid->bounds.left, grid->bounds.top};
    for (uint32_t index = 0; index < 6; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        mz_point from = mz_minus(side.from, corner);
        double along = 2 * (grid->tiling->flat_topped ? from.y : from.x);
        double across = sqrt(12) * (grid->tiling->flat_topped ? from.x : from.y);
        if (side.arc || fabs(mz_distance(side.from, side.to) - sqrt(1.0 / 3)) > 1e-3 ||
            fabs(along - rint(along)) > 1e-2 || fabs(across - rint(across)) > 1e-2)
            return false;
    }
    return true;
}

unsigned mz_hexagon_way(const mz_grid *grid, mz_cell cell, uint32_t index)
{
    mz_side side = mz_side_at(grid, cell, index);
    double sixths = 3 * atan2(side.to.y - side.from.y, side.to.x - side.from.x) / MZ_PI;
    return (unsigned)lrint(sixths + (grid->tiling->flat_topped ? 6 : 6.5)) % 6;
}

unsigned mz_opening_way(const mz_grid *grid, mz_end end)
{
    if (end.side == MZ_NONE)
        return 0;
    unsigned taken = 0;
    for (uint32_t index = 0; index < mz_side_count(grid, end.cell); index++) {
        mz_cell neighbor = mz_side_at(grid, end.cell, index).neighbor;
        taken |= neighbor == MZ_NONE ? 0 : way_between(&grid->graph, end.cell, neighbor);
    }
    /* A cell that was fitted to an outline has slanting sides: take the nearest free direction.
     * Sides run clockwise, so one that runs east faces north. */
    mz_side side = mz_side_at(grid, end.cell, end.side);
    int64_t x = mz_quantize(side.to.x - side.from.x), y = mz_quantize(side.to.y - side.from.y);
    int64_t facing[4] = {x, y, -x, -y}, most = INT64_MIN;
    unsigned best = 0;
    for (unsigned turn = 0; turn < 4; turn++) {
        if (!(taken >> turn & 1) && facing[turn] > most) {
            most = facing[turn];
            best = 1U << turn;
        }
    }
    return best;
}

static mz_tile square_tile(unsigned ways)
{
    /* Unturned, they look like the letters i, I, L and T. */
    static const mz_tile shapes[] = {
        {.type = "dead-end", .ways = MZ_TILE_NORTH},
        {.type = "straight", .ways = MZ_TILE_NORTH | MZ_TILE_SOUTH},
        {.type = "turn", .ways = MZ_TILE_NORTH | MZ_TILE_EAST},
        {.type = "t", .ways = MZ_TILE_EAST | MZ_TILE_SOUTH | MZ_TILE_WEST},
        {.type = "four-way", .ways = 15},
    };
    for (size_t shape = 0; shape < sizeof shapes / sizeof *shapes; shape++) {
        for (int turns = 0; turns < 4; turns++) {
            unsigned turned = shapes[shape].ways << turns;
            if (((turned | turned >> 4) & 15) == ways)
                return (mz_tile){.type = shapes[shape].type, .rotation = 90 * turns, .ways = ways};
        }
    }
    return (mz_tile){.type = "solid"};
}

static mz_tile crossing_tile(const mz_grid *grid, const mz_crossing *crossing, mz_cell cell,
                             bool squares)
{
    bool under = cell == crossing->under;
    mz_tile tile = {.type = under ? "straight" : "crossing", .under = under};
    if (squares) {
        mz_side side = mz_side_at(grid, crossing->over, crossing->side + !under);
        unsigned way = way_between(&grid->graph, crossing->over, side.neighbor);
        bool across = way & (MZ_TILE_EAST | MZ_TILE_WEST);
        tile.rotation = across ? 90 : 0;
        tile.ways = !under ? 15 : (MZ_TILE_NORTH | MZ_TILE_SOUTH) << across;
    }
    return tile;
}

mz_tile mz_classify_tile(const mz_maze *maze, mz_cell cell, bool squares)
{
    const mz_grid *grid = maze->grid;
    const mz_crossing *crossing = mz_crossing_at(grid, cell);
    if (crossing)
        return crossing_tile(grid, crossing, cell, squares);

    uint32_t sides = mz_side_count(grid, cell), open = 0, first = 0, last = 0;
    unsigned ways = 0;
    for (uint32_t index = 0; index < sides; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        if (!mz_maze_side_is_open(maze, cell, index, &side))
            continue;
        first = open++ ? first : index;
        last = index;
        if (squares && side.neighbor == MZ_NONE)
            ways |= mz_opening_way(grid, (mz_end){cell, index});
        else if (squares)
            ways |= way_between(&grid->graph, cell, side.neighbor);
    }
    if (sides == 0)
        open = mz_maze_links(maze, cell);
    if (open == 0)
        return (mz_tile){.type = mz_maze_is_solid(maze, cell) ? "solid" : "closed"};
    if (squares)
        return square_tile(ways);
    if (open == 2)
        return (mz_tile){.type = 2 * (last - first) == sides ? "straight" : "turn"};
    static const char *const by_count[] = {[1] = "dead-end", [3] = "t", [4] = "four-way"};
    return (mz_tile){.type = open > 4 ? "junction" : by_count[open]};
}
