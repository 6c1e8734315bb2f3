/* The steps that make a figure, and the geometry that they share. Private to this folder. */
#ifndef MZ_PARTS_H
#define MZ_PARTS_H

#include "core/base/segment.h"
#include "figure.h"

/* The work in hand. */
typedef struct mz_sketch {
    mz_context *context;
    const mz_maze *maze;
    const mz_grid *grid;
    const mz_look *look;
    mz_figure *figure;
} mz_sketch;

static inline mz_path *mz_sketch_layer(const mz_sketch *sketch, mz_part part, mz_pen pen)
{
    return mz_figure_add(sketch->context, sketch->figure, part, pen);
}

/* For loops over cells and the like: asks about Ctrl-C on a few of the steps. */
static inline bool mz_time_to_stop(mz_context *context, size_t step)
{
    return step % 16384 == 0 && mz_interrupted(context);
}

static inline mz_tip mz_wall_tip(const mz_look *look)
{
    return look->square ? MZ_TIP_SQUARE : MZ_TIP_ROUND;
}

/* A pale mix of the walls' colour and the paper's. */
mz_color mz_tint(const mz_look *look);

bool mz_draw_floor(const mz_sketch *sketch);
bool mz_draw_pipe_ground(const mz_sketch *sketch);
bool mz_draw_corridor_ground(const mz_sketch *sketch);
bool mz_draw_solid_cells(const mz_sketch *sketch);
bool mz_draw_colored_cells(const mz_sketch *sketch);
bool mz_draw_corridors(const mz_sketch *sketch);
bool mz_draw_pipes(const mz_sketch *sketch);
bool mz_shade_bridges(const mz_sketch *sketch);
bool mz_draw_rails(const mz_sketch *sketch);
bool mz_draw_solution(const mz_sketch *sketch);
bool mz_draw_stairs(const mz_sketch *sketch);

/* A bridge's corners may have no wall, so where walls are thick each gets a post. */
bool mz_draw_posts(const mz_sketch *sketch, mz_part part, mz_pen pen);

/* Adds what is seen of one of a crossing's two cells: the deck, or the two mouths beside it. */
void mz_path_crossing(mz_path *path, const mz_sketch *sketch, mz_cell cell);

/* How far inside a crossing's side the middle of the bridge's rail lies. `span` is the distance
 * to the opposite side. */
double mz_rail_depth(const mz_look *look, double span);

/* Which way the mark for stairs between two floors points. */
mz_point mz_stairs_direction(const mz_grid *grid, uint32_t from, uint32_t to);

/* The width of the round chamber that the rounded style gives a cell, or 0. */
double mz_chamber_width(const mz_sketch *sketch, mz_cell cell);

/* ---- Sides ---- */

/* The vector a quarter turn clockwise, which from a side's heading points into its cell. */
static inline mz_point mz_rightward(mz_point heading)
{
    return (mz_point){-heading.y, heading.x};
}

static inline mz_point mz_unit(mz_point vector)
{
    double length = mz_length(vector);
    return length > 0 ? mz_times(vector, 1 / length) : vector;
}

/* The unit vector along a side, at one of its points. */
mz_point mz_side_heading(const mz_side *side, mz_point at);

/* The point that lies `along` from a side's start and `inset` into its cell. */
mz_point mz_side_point(const mz_side *side, double along, double inset);

double mz_distance_to_side(mz_point point, const mz_side *side);

/* The width of the largest circle about a cell's centre that fits in it. */
double mz_cell_width(const mz_grid *grid, mz_cell cell);

/* The cell that is seen at this cell's place: the bridge, for a cell under one. */
mz_cell mz_top_cell(const mz_grid *grid, mz_cell cell);

/* The index of the same side in the top cell beyond it. */
uint32_t mz_twin_side(const mz_grid *grid, const mz_side *side);

/* Whether a top cell's side belongs to the passage beneath it. */
bool mz_side_is_tunnel(const mz_grid *grid, mz_cell cell, uint32_t index);

/* Whether two cells share a side that could never be opened. With a loose end it would be a mere
 * tick, which bars no way, and is left out. */
static inline bool mz_side_is_doorless(const mz_side *side)
{
    return side->edge == MZ_NONE && side->neighbor != MZ_NONE;
}

/* A side, or the whole gap if an end's opening begins there. */
mz_side mz_whole_side(const mz_maze *maze, mz_cell cell, uint32_t index);

/* How far a smooth outline bulges past the straight gap of an end's opening. */
double mz_opening_bulge(const mz_grid *grid, mz_end end);

/* Whether a way out begins at this side; an opening of several sides counts once. */
bool mz_side_is_door(const mz_maze *maze, mz_cell cell, uint32_t index);

/* ---- Threads: the middle line of a passage, which pipes and the solution both follow ---- */

/* Where a thread crosses a side of a top cell. */
typedef struct mz_door {
    const mz_maze *maze;
    mz_cell cell;
    uint32_t index;
    mz_point point, inward;
    bool radial; /* the side lies across a ring */
} mz_door;

mz_door mz_door_at(const mz_maze *maze, mz_cell cell, uint32_t index);

/* Each goes on from the path's last point, which is `from`, or the cell's centre. */
void mz_thread_through(mz_path *path, mz_door from, mz_door to);
void mz_thread_in(mz_path *path, mz_door from);
void mz_thread_out(mz_path *path, mz_door to);

/* Like mz_thread_in, but it stops short where the cell is narrower than a pipe's round end.
 * Returns where it stops. */
mz_point mz_thread_dead_end(mz_path *path, const mz_look *look, mz_door from);

/* How near the thread between two doors comes to the cell's walls and corners. */
double mz_thread_clearance(mz_door from, mz_door to);

/* Like mz_thread_through, but out of sight beneath the bridge. */
void mz_thread_under(mz_path *path, const mz_look *look, mz_door from, mz_door to);

/* Adds the threads of one cell of any kind as pieces of their own. Those of a junction go from
 * each door to the next, and may be `joined` into one outline. */
void mz_thread_cell(mz_path *path, const mz_sketch *sketch, mz_cell cell, bool joined);

#endif
