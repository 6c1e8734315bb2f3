#include "walls.h"

#include "doorways.h"
#include "lattice_walls.h"
#include "ticks.h"
#include "trails.h"

#include <stdlib.h>

enum { INNER, BORDER, LINK, KINDS };

typedef struct network {
    mz_sketch *sketch;
    mz_node *nodes; /* the grid's corners, and then the tips of jambs */
    uint32_t node_count;
    const uint64_t *loose_ends;
    mz_link_list lists[KINDS];
    int list_of[KINDS]; /* kinds that share a path share a list */
    bool with_inked;    /* also the sides that the grid's artwork is drawn over */
} network;

static void add_side(network *walls, mz_cell cell, uint32_t index)
{
    const mz_maze *maze = walls->sketch->maze;
    mz_side side = mz_side_at(maze->grid, cell, index);
    if (side.neighbor < cell || (side.inked && !walls->with_inked) ||
        mz_side_is_tick(walls->loose_ends, &side))
        return;
    mz_side parts[2];
    int count = mz_standing_parts(maze, cell, index, &side, parts);
    if (count == 2) {
        parts[0].to_corner = walls->node_count++;
        parts[1].from_corner = walls->node_count++;
    }
    int kind = side.link ? LINK : side.neighbor == MZ_NONE ? BORDER : INNER;
    for (int part = 0; part < count; part++)
        mz_link_side(walls->sketch, walls->nodes, &walls->lists[walls->list_of[kind]], cell,
                     &parts[part]);
}

/* The caller frees the lists. */
static network collect(mz_sketch *sketch, mz_path *const paths[KINDS], bool with_inked)
{
    const mz_grid *grid = sketch->grid;
    /* Each edge may be a doorway, and so may the sides at which the openings begin. */
    size_t doors = (size_t)grid->graph.edge_count + mz_end_count(sketch->maze);
    size_t tips = mz_may_have_doorways(grid) ? 2 * doors : 0;
    network walls = {sketch, mz_take(&sketch->arena, grid->corner_limit + tips, sizeof(mz_node)),
                     grid->corner_limit, .with_inked = with_inked};
    walls.loose_ends = mz_find_loose_ends(&sketch->arena, sketch->maze);
    for (int kind = BORDER; kind < KINDS; kind++)
        walls.list_of[kind] = paths[kind] == paths[kind - 1] ? walls.list_of[kind - 1] : kind;
    for (mz_cell cell = 0; cell < mz_top_cell_count(grid) && mz_goes_on(sketch, cell); cell++) {
        uint32_t count = mz_side_count(grid, cell);
        for (uint32_t index = 0; index < count; index++)
            add_side(&walls, cell, index);
    }
    return walls;
}

static void trace_listed(mz_sketch *sketch, mz_path *const paths[KINDS])
{
    network walls = collect(sketch, paths, false);
    for (int kind = INNER; kind < KINDS; kind++) {
        if (walls.list_of[kind] == kind && paths[kind] != &sketch->nowhere)
            mz_draw_trails(sketch, walls.nodes, &walls.lists[kind], paths[kind]);
        free(walls.lists[kind].items);
    }
}

static void trace(mz_sketch *sketch, mz_path *const paths[KINDS])
{
    if (sketch->grid->graph.directions)
        mz_trace_lattice(sketch, paths[INNER] != &sketch->nowhere ? paths[INNER] : NULL,
                         paths[BORDER]);
    else
        trace_listed(sketch, paths);
    for (int kind = INNER; kind < KINDS; kind++)
        paths[kind]->any_order = true;
}

void mz_trace_walls(mz_sketch *sketch, mz_path *inner, mz_path *border)
{
    trace(sketch, (mz_path *[]){inner, border, border});
}

/* Draws the walls of this kind and the later ones. */
static void draw_from(mz_sketch *sketch, int first)
{
    const mz_weights *weights = sketch->weights;
    const double widths[] = {weights->wall, weights->border,
                             sketch->grid->words.present ? weights->link : weights->border};
    mz_path *paths[KINDS] = {&sketch->nowhere};
    for (int kind = first; kind < KINDS; kind++) {
        mz_pen pen = {sketch->options->wall_color, widths[kind], mz_wall_tip(sketch), false};
        bool same = kind > first && widths[kind] == widths[kind - 1];
        paths[kind] = same ? paths[kind - 1] : mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    }
    trace(sketch, paths);
}

void mz_draw_walls(mz_sketch *sketch)
{
    draw_from(sketch, INNER);
}

void mz_draw_border(mz_sketch *sketch)
{
    draw_from(sketch, BORDER);
}

void mz_outline_letters(mz_sketch *sketch)
{
    if (!sketch->grid->words.present)
        return;
    mz_pen pen = {sketch->options->wall_color, sketch->weights->border, MZ_TIP_ROUND, false};
    mz_path *outline = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    trace(sketch, (mz_path *[]){&sketch->nowhere, outline, &sketch->nowhere});
}

mz_wall_line *mz_list_walls(mz_context *context, const mz_maze *maze, size_t *count)
{
    if (!mz_check_drawable(context, maze->grid))
        return NULL;
    mz_sketch sketch = {{.context = context}, .maze = maze, .grid = maze->grid};
    network walls = collect(&sketch, (mz_path *[KINDS]){NULL}, true);
    mz_node *corners = walls.nodes;
    mz_link_list all = walls.lists[0];
    mz_wall_line *lines =
        !sketch.arena.failed ? mz_allocate(context, all.count + 1, sizeof *lines) : NULL;
    *count = lines ? all.count : 0;
    for (size_t index = 0; index < *count; index++) {
        const mz_link *one = &all.items[index];
        lines[index] = (mz_wall_line){corners[one->nodes[0]].point, corners[one->nodes[1]].point,
                                      one->floor, one->arc};
    }
    free(all.items);
    mz_arena_free(&sketch.arena);
    return lines;
}
