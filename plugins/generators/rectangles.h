/* Regions for division on a whole square or hexagonal grid. There a straight wall always leaves two
 * rectangles, so no cell is ever listed, and a wall costs the same however long it is. */
#ifndef MZ_GENERATORS_RECTANGLES_H
#define MZ_GENERATORS_RECTANGLES_H

#include <mazefolio/plugin.h>

typedef struct rectangle {
    mz_cell corner; /* the top left */
    uint32_t width, height;
} rectangle;

static inline bool made_of_rectangles(const mz_job *job)
{
    return job->graph->directions != NULL;
}

/* For the animation only: closes every edge between two rectangles that touch. */
static inline void show_wall(mz_job *job, rectangle near, rectangle far, bool level)
{
    const mz_graph *graph = job->graph;
    mz_place corner = mz_place_of(graph, far.corner);
    for (uint32_t index = 0; index < (level ? near.width : near.height); index++) {
        mz_cell cell =
            level ? far.corner - graph->columns + index : far.corner - 1 + index * graph->columns;
        mz_mark(job, cell, MZ_CURSOR);
        MZ_EACH_STEP (step, graph, cell) {
            mz_place place = mz_place_of(graph, step.to);
            if ((uint32_t)(place.row - corner.row) < far.height &&
                (uint32_t)(place.column - corner.column) < far.width)
                mz_close(job, step.edge);
        }
    }
}

/* Hexagons also meet on the slant. Such a door will do unless it leads past the wall's end. */
static inline mz_edge slanted_door(mz_job *job, mz_cell cell, bool level, bool first, bool last)
{
    unsigned straight = 1U << mz_either(level, MZ_SOUTH, MZ_EAST);
    unsigned back = 1U << mz_either(level, MZ_SOUTH_WEST, MZ_NORTH_EAST);
    unsigned allowed = straight | mz_either(first, 0, back) | (unsigned)!last << MZ_SOUTH_EAST;
    return mz_lattice_choose(job, cell, job->graph->directions[cell] & allowed).edge;
}

/* Puts a wall with one door at a random place, either level or upright. `area` becomes the part
 * above or to the left, and the other is returned. */
static inline rectangle cut_rectangle(mz_job *job, rectangle *area, bool level)
{
    uint32_t columns = job->graph->columns;
    uint32_t length = mz_either(level, area->width, area->height);
    uint32_t depth = area->width ^ area->height ^ length;
    uint32_t onward = mz_either(level, columns, 1), sideways = onward ^ columns ^ 1;
    uint32_t kept = 1 + mz_below(job, depth - 1);
    uint32_t door = mz_below(job, length);

    rectangle far = {area->corner + kept * onward, area->width - mz_either(level, 0, kept),
                     area->height - mz_either(level, kept, 0)};
    area->width = mz_either(level, length, kept);
    area->height = mz_either(level, kept, length);
    if (mz_watched(job))
        show_wall(job, *area, far, level);

    mz_cell cell = far.corner - onward + door * sideways;
    if (job->graph->max_degree > 4)
        mz_open(job, slanted_door(job, cell, level, door == 0, door == length - 1));
    else
        mz_open(job, 4 * cell + mz_either(level, MZ_SOUTH, MZ_EAST));
    return far;
}

/* Every wall across a strip one cell wide would be all door. */
static inline void open_strip(mz_job *job, rectangle strip)
{
    bool upright = strip.width == 1;
    mz_edge edge = 4 * strip.corner + mz_either(upright, MZ_SOUTH, MZ_EAST);
    uint32_t stride = 4 * mz_either(upright, job->graph->columns, 1);
    for (uint32_t left = strip.width + strip.height - 2; left > 0; left--, edge += stride)
        mz_open(job, edge);
}

#endif
