#include "chains.h"

#include "renderers/figure/centerline.h"
#include "renderers/figure/doorways.h"
#include "renderers/figure/ticks.h"

#include <stdlib.h>

/* The greatest length of a tie in a passage, as a share of the scale. */
static const double PASSAGE_TIE = 0.8;

/* A cell that is so many times as wide as the scale is a room. */
static const double ROOM = 2.4;

/* How many times the scales of irregular cells are blended with those of their neighbours. */
enum { BLENDINGS = 3 };

typedef struct stringing {
    mz_arena arena;
    const mz_maze *maze;
    mz_chains *chains;
    mz_path spoke;
    const uint64_t *loose_ends;
    mz_cell cell, beyond; /* of the side in hand; the same on the border */
    double scale;
} stringing;

/* Gives the first bead if memory fails. */
static uint32_t add_bead(stringing *work, mz_point point, mz_role role, bool pinned)
{
    mz_bead bead = {point, (float)work->scale, 0, work->cell, MZ_NONE, role, pinned};
    work->arena.failed |= !MZ_APPEND(work->arena.context, &work->chains->beads, bead);
    return work->arena.failed ? 0 : (uint32_t)work->chains->beads.count - 1;
}

static void add_tie(stringing *work, uint32_t from, uint32_t to, mz_role role, bool arc)
{
    mz_tie tie = {{from, to}, {work->cell, work->beyond}, 0, role, arc};
    work->arena.failed |= !MZ_APPEND(work->arena.context, &work->chains->ties, tie);
}

/* Strings beads along a line from one that exists. The last is `to`, or a new one if that is
 * MZ_NONE, and is returned. */
static uint32_t string_along(stringing *work, const mz_side *line, uint32_t from, uint32_t to,
                             mz_role role)
{
    double length = mz_side_length(line);
    int ties = (int)fmax(1, fmin(1e4, rint(length / (MZ_WALL_TIE * work->scale))));
    for (int tie = 1; tie <= ties; tie++) {
        uint32_t next = tie == ties && to != MZ_NONE
                            ? to
                            : add_bead(work, mz_side_point(line, length * tie / ties, 0), role,
                                       role != MZ_IN_WALL);
        add_tie(work, from, next, role, line->arc);
        from = next;
    }
    return from;
}

static uint32_t post_at(stringing *work, uint32_t corner)
{
    mz_bead *beads = work->chains->beads.items;
    if (beads[corner].post != MZ_NONE)
        return beads[corner].post;
    uint32_t post = add_bead(work, beads[corner].point, MZ_IN_OPENING, true);
    return work->chains->beads.items[corner].post = post;
}

/* Strings what stands of a side between two beads, and returns the beads at the ends of its gap. */
static mz_pair string_standing(stringing *work, uint32_t index, const mz_side *side, mz_pair ends,
                               mz_role role, uint32_t *door)
{
    mz_side parts[2];
    int count = mz_standing_parts(work->maze, work->cell, index, side, parts);
    mz_pair gap = ends;
    if (count > 0)
        gap.a = string_along(work, &parts[0], ends.a, count == 1 ? ends.b : MZ_NONE, role);
    if (count != 1 && mz_side_is_door(work->maze, work->cell, index)) {
        mz_point point = mz_door_at(work->maze, work->cell, index).point;
        *door = add_bead(work, point, MZ_IN_PASSAGE, role == MZ_IN_BORDER);
    }
    if (count == 2) {
        gap.b = add_bead(work, parts[1].from, role, role != MZ_IN_WALL);
        string_along(work, &parts[1], gap.b, ends.b, role);
    }
    if (count > 0)
        work->chains->beads.items[ends.a].role = work->chains->beads.items[ends.b].role = role;
    return gap;
}

static void chain_border(stringing *work, uint32_t index, const mz_side *side, mz_chained_side *own)
{
    mz_pair ends = {post_at(work, side->from_corner), 0};
    ends.b = post_at(work, side->to_corner);
    mz_pair gap = string_standing(work, index, side, ends, MZ_IN_BORDER, &own->door);
    if (gap.a == gap.b || side->neighbor != MZ_NONE)
        return;
    mz_side across = *side;
    across.from = mz_bead_point(work->chains, gap.a);
    across.to = mz_bead_point(work->chains, gap.b);
    string_along(work, &across, gap.a, gap.b, MZ_IN_OPENING);
}

static void chain_wall(stringing *work, uint32_t index, const mz_side *side, mz_chained_side *own)
{
    if (mz_side_is_tick(work->loose_ends, side))
        return;
    own->between.first = (uint32_t)work->chains->beads.count;
    mz_pair ends = {side->from_corner, side->to_corner};
    mz_pair gap = string_standing(work, index, side, ends, MZ_IN_WALL, &own->door);
    own->between.count = (uint32_t)work->chains->beads.count - own->between.first;
    if (own->door != MZ_NONE) {
        add_tie(work, gap.a, own->door, MZ_IN_NOTHING, false);
        add_tie(work, gap.b, own->door, MZ_IN_NOTHING, false);
    }
}

/* A long spoke keeps to the centre line, since a straight one would leave a ring's lane. */
static void chain_spoke(stringing *work, uint32_t index, mz_chained_side *own)
{
    uint32_t last = work->chains->first_hub + work->cell;
    mz_point point = mz_bead_point(work->chains, last);
    own->spoke.first = (uint32_t)work->chains->beads.count;
    if (mz_distance(point, mz_bead_point(work->chains, own->door)) > PASSAGE_TIE * work->scale) {
        mz_path *path = &work->spoke;
        path->verb_count = path->point_count = 0;
        mz_path_move(path, point);
        mz_centerline_spoke(path, mz_door_at(work->maze, work->cell, index), false);
        work->arena.failed |= path->failed;
        double length = path->failed ? 0 : mz_path_travel(path, INFINITY, &point);
        own->spoke.count = (uint32_t)fmin(1e4, length / (PASSAGE_TIE * work->scale));
        for (uint32_t bead = 1; bead <= own->spoke.count; bead++) {
            mz_path_travel(path, length * bead / (own->spoke.count + 1), &point);
            uint32_t next = add_bead(work, point, MZ_IN_PASSAGE, false);
            add_tie(work, last, next, MZ_IN_PASSAGE, false);
            last = next;
        }
    }
    add_tie(work, last, own->door, MZ_IN_PASSAGE, false);
}

static void chain_side(stringing *work, mz_cell cell, uint32_t index)
{
    mz_chains *chains = work->chains;
    mz_side side = mz_side_at(work->maze->grid, cell, index);
    mz_chained_side *own = &chains->sides[chains->first_side[cell] + index];
    work->cell = cell;
    work->beyond = side.neighbor == MZ_NONE ? cell : side.neighbor;
    work->scale = (mz_hub_of(chains, cell)->scale + mz_hub_of(chains, work->beyond)->scale) / 2;
    own->door = MZ_NONE;
    if (side.neighbor < cell)
        *own = *mz_chained_side_at(chains, side.neighbor, mz_twin_side(work->maze->grid, &side));
    else if (side.neighbor == MZ_NONE || side.inked)
        chain_border(work, index, &side, own);
    else
        chain_wall(work, index, &side, own);
    own->spoke.count = 0;
    if (own->door != MZ_NONE)
        chain_spoke(work, index, own);
}

/* A tiling's corridors are one unit wide, however long its cells. Other cells give their own
 * scale, but for those that the border has cut small. */
static void find_scales(stringing *work, const double *areas)
{
    const mz_grid *grid = work->maze->grid;
    mz_bead *hubs = work->chains->beads.items + work->chains->first_hub;
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++)
        hubs[cell].scale = grid->tiling ? 1 : (float)sqrt(areas[cell]);
    for (int round = 0; round < BLENDINGS && !grid->tiling; round++) {
        for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
            uint32_t degree = mz_degree(&grid->graph, cell);
            double sum = 0;
            MZ_EACH_STEP (step, &grid->graph, cell)
                sum += hubs[step.to].scale;
            double own = hubs[cell].scale, around = degree > 0 ? sum / degree : own;
            bool cut = degree < mz_side_count(grid, cell) && own < around;
            hubs[cell].scale = (float)(cut ? around : (2 * own + around) / 3);
        }
    }
}

static void place_corners_and_hubs(stringing *work)
{
    const mz_grid *grid = work->maze->grid;
    mz_chains *chains = work->chains;
    uint32_t cells = grid->graph.cell_count;
    double *areas = mz_take(&work->arena, cells, sizeof *areas);
    chains->first_hub = grid->corner_limit;
    for (uint32_t corner = 0; corner < grid->corner_limit; corner++)
        add_bead(work, mz_cell_center(grid, 0), MZ_IN_NOTHING, true);
    for (work->cell = 0; work->cell < cells; work->cell++)
        add_bead(work, mz_cell_center(grid, work->cell), MZ_IN_PASSAGE, false);
    if (work->arena.failed)
        return;
    for (mz_cell cell = 0; cell < cells; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            mz_point middle = mz_side_middle(&side);
            areas[cell] += (mz_cross(side.from, middle) + mz_cross(middle, side.to)) / 2;
            mz_bead *corner = &chains->beads.items[side.from_corner];
            *corner = (mz_bead){side.from, .cell = cell, .post = MZ_NONE};
        }
        chains->area += areas[cell];
    }
    find_scales(work, areas);
    chains->least_scale = INFINITY;
    for (mz_cell cell = 0; cell < cells; cell++)
        chains->least_scale = fmin(chains->least_scale, mz_hub_of(chains, cell)->scale);
    for (uint32_t corner = 0; corner < grid->corner_limit; corner++)
        chains->beads.items[corner].scale =
            mz_hub_of(chains, chains->beads.items[corner].cell)->scale;
}

/* Nothing in a room would keep the walls from spreading into it. */
static void pin_room(stringing *work, mz_cell cell)
{
    mz_bead *beads = work->chains->beads.items, *hub = &beads[work->chains->first_hub + cell];
    const mz_grid *grid = work->maze->grid;
    if (mz_cell_width(grid, cell) < ROOM * hub->scale)
        return;
    hub->pinned = true;
    hub->room = (float)mz_cell_width(grid, cell) / 2;
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        const mz_chained_side *side = mz_chained_side_at(work->chains, cell, index);
        beads[mz_side_at(grid, cell, index).from_corner].pinned = true;
        for (uint32_t bead = side->between.first; bead < side->between.first + side->between.count;
             bead++)
            beads[bead].pinned = bead != side->door;
    }
}

static void index_sides(stringing *work)
{
    const mz_grid *grid = work->maze->grid;
    mz_chains *chains = work->chains;
    uint32_t cells = grid->graph.cell_count;
    chains->first_side = mz_allocate(work->arena.context, cells + 1, sizeof *chains->first_side);
    for (mz_cell cell = 0; chains->first_side && cell < cells; cell++)
        chains->first_side[cell + 1] = chains->first_side[cell] + mz_side_count(grid, cell);
    if (chains->first_side)
        chains->sides =
            mz_allocate(work->arena.context, chains->first_side[cells], sizeof *chains->sides);
    work->arena.failed |= !chains->sides;
}

mz_chains *mz_chain_maze(mz_context *context, const mz_maze *maze)
{
    mz_chains *chains = mz_allocate(context, 1, sizeof *chains);
    if (!chains)
        return NULL;
    stringing work = {{.context = context}, maze, chains, .spoke.context = context};
    index_sides(&work);
    work.loose_ends = mz_find_loose_ends(&work.arena, maze);
    place_corners_and_hubs(&work);
    for (mz_cell cell = 0; cell < maze->grid->graph.cell_count && !work.arena.failed; cell++) {
        for (uint32_t index = 0; index < mz_side_count(maze->grid, cell); index++)
            chain_side(&work, cell, index);
        work.arena.failed |= mz_time_to_stop(context, cell);
        if (!work.arena.failed)
            pin_room(&work, cell);
    }
    bool failed = work.arena.failed;
    mz_path_clear(&work.spoke);
    mz_arena_free(&work.arena);
    if (!failed)
        return chains;
    mz_chains_free(chains);
    return NULL;
}

size_t mz_chains_bytes(const mz_chains *chains)
{
    return chains
               ? chains->beads.capacity * sizeof(mz_bead) + chains->ties.capacity * sizeof(mz_tie)
               : 0;
}

void mz_chains_free(mz_chains *chains)
{
    if (chains) {
        free(chains->beads.items);
        free(chains->ties.items);
        free(chains->first_side);
        free(chains->sides);
    }
    free(chains);
}
