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

static inline void mark_rectangle(mz_job *job, rectangle area, enum mz_role role)
{
    for (uint32_t row = 0; row < area.height; row++) {
        for (uint32_t column = 0; column < area.width; column++)
            mz_mark(job, area.corner + row * job->graph->columns + column, role);
    }
}

/* For the animation only: closes every edge between two rectangles that touch. */
__attribute__((cold)) static inline void show_wall(mz_job *job, rectangle near, rectangle far,
                                                   bool level)
{
    const mz_graph *graph = job->graph;
    mz_place corner = mz_place_of(graph, far.corner);
    mark_rectangle(job, near, MZ_ACTIVE);
    mark_rectangle(job, far, MZ_ACTIVE);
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
    mark_rectangle(job, near, MZ_DONE);
    mark_rectangle(job, far, MZ_DONE);
}

/* Hexagons also meet on the slant. Such a door will do unless it leads past the wall's end. */
static inline mz_edge slanted_door(mz_job *job, mz_cell cell, bool level, bool first, bool last)
{
    unsigned straight = 1U << mz_either(level, MZ_SOUTH, MZ_EAST);
    unsigned back = 1U << mz_either(level, MZ_SOUTH_WEST, MZ_NORTH_EAST);
    unsigned allowed = straight | mz_either(first, 0, back) | (unsigned)!last << MZ_SOUTH_EAST;
    return mz_lattice_choose(job, cell, job->graph->directions[cell] & allowed).edge;
}

/* Puts a wall with one door where 64 random bits say, level or upright, which must be the shorter
 * way across. `area` becomes the part above or to the left, and the other is returned. */
static inline rectangle cut_rectangle(mz_job *job, rectangle *area, bool level, uint64_t luck)
{
    uint32_t columns = job->graph->columns;
    uint32_t length = area->width < area->height ? area->width : area->height;
    uint32_t depth = area->width < area->height ? area->height : area->width;
    uint32_t onward = mz_either(level, columns, 1), sideways = onward ^ columns ^ 1;
    uint32_t kept = 1 + (uint32_t)((luck >> 32) * (depth - 1) >> 32);
    uint32_t door = (uint32_t)((luck & UINT32_MAX) * length >> 32);

    rectangle far = {area->corner + kept * onward, area->width - mz_either(level, 0, kept),
                     area->height - mz_either(level, kept, 0)};
    area->width = mz_either(level, length, 0) | mz_either(level, 0, kept);
    area->height = mz_either(level, 0, length) | mz_either(level, kept, 0);
    if (mz_watched(job))
        show_wall(job, *area, far, level);

    mz_cell cell = far.corner - onward + door * sideways;
    if (job->graph->max_degree > 4)
        mz_open(job, slanted_door(job, cell, level, door == 0, door == length - 1));
    else
        mz_open(job, 4 * cell + mz_either(level, MZ_SOUTH, MZ_EAST));
    return far;
}

#define STRIP_BATCH 256

/* Rectangles one cell wide, across which every wall would be all door. They are opened in batches,
 * an edge of each in turn, since a loop along each would end unpredictably. */
typedef struct strips {
    struct strip {
        mz_edge edge;
        uint32_t stride, left;
    } items[STRIP_BATCH + 2];
} strips;

/* Adds a rectangle to a batch of `count` if it is a strip with an edge; returns the new count. */
static inline uint32_t add_strip(const mz_job *job, strips *batch, uint32_t count, rectangle area)
{
    bool upright = area.width == 1;
    batch->items[count] = (struct strip){4 * area.corner + MZ_SOUTH * (uint32_t)upright,
                                         mz_either(upright, 4 * job->graph->columns, 4),
                                         area.width + area.height - 2};
    return count + (upright != (area.height == 1));
}

static inline void open_strips(mz_job *job, strips *batch, uint32_t count)
{
    /* In an animation they have been open from the start. */
    while (count > 0 && !mz_watched(job)) {
        uint32_t kept = 0;
        for (uint32_t index = 0; index < count; index++) {
            struct strip strip = batch->items[index];
            mz_open(job, strip.edge);
            batch->items[kept] =
                (struct strip){strip.edge + strip.stride, strip.stride, strip.left - 1};
            kept += strip.left > 1;
        }
        count = kept;
    }
}

#endif
