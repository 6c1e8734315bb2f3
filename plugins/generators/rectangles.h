/* Regions for division on a whole square or hexagonal grid. There a straight wall always leaves two
 * rectangles, so no cell is ever listed, and a wall costs the same however long it is. */
#ifndef MZ_GENERATORS_RECTANGLES_H
#define MZ_GENERATORS_RECTANGLES_H

#include <mazefolio/plugin.h>
#include <string.h>

typedef struct rectangle {
    mz_cell corner; /* the top left */
    uint32_t width, height;
    uint32_t shorter; /* of those two */
} rectangle;

static inline rectangle rectangle_at(mz_cell corner, uint32_t width, uint32_t height)
{
    return (rectangle){corner, width, height,
                       mz_either((int32_t)width < (int32_t)height, width, height)};
}

/* Whether the next wall runs along the rows. In a square, a random bit decides. */
static inline bool wall_is_level(uint32_t width, uint32_t height, uint32_t luck)
{
    return (int32_t)(height + (luck & 1)) > (int32_t)width;
}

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
__attribute__((cold)) static inline void show_wall(mz_job *job, rectangle near, rectangle far)
{
    bool level = far.corner - near.corner >= job->graph->columns;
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

/* The edge from a cell to the one on its right, or to the one below. */
static inline mz_edge straight_edge(mz_cell cell, bool down)
{
    return 4 * cell + MZ_SOUTH * (uint32_t)down;
}

/* ---- Rooms ---- */

/* Rooms are cut several at a time. A cut then need not wait for the one before it, and the compiler
 * can use vector instructions. Seeds depend on the number. */
#define ROOM_BATCH 32

typedef struct cuts {
    rectangle rooms[ROOM_BATCH];
    uint32_t wall_luck[ROOM_BATCH], door_luck[ROOM_BATCH];
    /* The results. The near part is above the wall or to its left. */
    rectangle near[ROOM_BATCH], far[ROOM_BATCH];
    mz_edge doors[ROOM_BATCH];
} cuts;

static inline void draw_luck(mz_job *job, cuts *batch, size_t index)
{
    uint64_t luck = mz_random_bits(&job->random);
    batch->wall_luck[index] = (uint32_t)(luck >> 32);
    batch->door_luck[index] = (uint32_t)luck;
}

/* A number below a bound, from 32 random bits. */
static inline uint32_t scaled(uint32_t luck, uint32_t bound)
{
    return (uint32_t)((uint64_t)luck * bound >> 32);
}

/* Puts a wall across a room's shorter side, and a straight door in it, where their luck says. */
MZ_INLINE void cut_room(cuts *batch, size_t index, uint32_t columns)
{
    rectangle room = batch->rooms[index];
    bool level = wall_is_level(room.width, room.height, batch->door_luck[index]);
    uint32_t length = room.shorter, depth = room.width ^ room.height ^ length;
    uint32_t onward = mz_either(level, columns, 1), sideways = onward ^ columns ^ 1;
    uint32_t kept = 1 + scaled(batch->wall_luck[index], depth - 1);
    uint32_t along = scaled(batch->door_luck[index], length);

    uint32_t down = mz_either(level, kept, 0), width = mz_either(level, length, kept);
    mz_cell beyond = room.corner + kept * onward;
    batch->near[index] = rectangle_at(room.corner, width, width ^ length ^ kept);
    batch->far[index] = rectangle_at(beyond, room.width - (kept - down), room.height - down);
    batch->doors[index] = straight_edge(beyond - onward + along * sideways, level);
}

/* Hexagons also meet on the slant. Such a door will do unless it leads past the wall's end. */
static inline void slant_door(mz_job *job, cuts *batch, size_t index)
{
    uint32_t length = batch->rooms[index].shorter, along = scaled(batch->door_luck[index], length);
    mz_cell cell = batch->doors[index] / 4;
    unsigned straight = batch->doors[index] % 4;
    unsigned back = 1U << mz_either(straight == MZ_SOUTH, MZ_SOUTH_WEST, MZ_NORTH_EAST);
    unsigned allowed = 1U << straight | mz_either(along == 0, 0, back) |
                       (unsigned)(along + 1 < length) << MZ_SOUTH_EAST;
    batch->doors[index] = mz_lattice_choose(job, cell, job->graph->directions[cell] & allowed).edge;
}

/* Cuts the first `count` of ROOM_BATCH rooms. */
static inline void cut_rooms(mz_job *job, cuts *batch, const rectangle *rooms, size_t count)
{
    uint32_t columns = job->graph->columns;
    memcpy(batch->rooms, rooms, sizeof batch->rooms);
    if (job->graph->max_degree > 4) {
        for (size_t index = 0; index < count; index++) {
            draw_luck(job, batch, index);
            cut_room(batch, index, columns);
            slant_door(job, batch, index);
        }
    } else {
        for (size_t index = 0; index < count; index++)
            draw_luck(job, batch, index);
        /* A loop of a fixed length is what the compiler needs. The extra results are ignored. */
        for (size_t index = 0; index < ROOM_BATCH; index++)
            cut_room(batch, index, columns);
    }
}

/* ---- Strips: rectangles one cell wide, across which every wall would be all door ---- */

#define STRIP_BATCH 256

/* Opens an edge of each strip in turn, since a loop along each would end unpredictably. */
static inline void open_strips(mz_job *job, const rectangle *strips, size_t count)
{
    /* In an animation they have been open from the start, so no event is needed. */
    if (mz_watched(job))
        return;
    const uint32_t strides[] = {[MZ_EAST] = 4, [MZ_SOUTH] = 4 * job->graph->columns};
    struct {
        mz_edge edge; /* the last that was opened */
        uint32_t left;
    } longer[STRIP_BATCH + 2 * ROOM_BATCH];
    size_t kept = 0;
    for (const rectangle *strip = strips; strip < strips + count; strip++) {
        mz_edge edge = longer[kept].edge = straight_edge(strip->corner, strip->width == 1);
        uint32_t left = longer[kept].left = strip->width + strip->height - 3;
        kept += left > 0;
        mz_set_bit(job->open, edge);
    }
    while (kept > 0) {
        count = kept;
        kept = 0;
        for (size_t index = 0; index < count; index++) {
            mz_edge edge = longer[kept].edge = longer[index].edge + strides[longer[index].edge % 4];
            uint32_t left = longer[kept].left = longer[index].left - 1;
            kept += left > 0;
            mz_set_bit(job->open, edge);
        }
        mz_poll(job);
    }
}

#endif
