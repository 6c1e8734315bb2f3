/* Recursive division: wall a region in two across its shorter side, leave one door, and go on with
 * each part. On rings the walls are arcs and spokes. */
#include "rectangles.h"
#include "regions.h"

#include <string.h>

/* Whether the next wall runs along the rows. In a square, a random bit decides. */
static inline bool wall_is_level(uint32_t width, uint32_t height, uint64_t luck)
{
    return height + (luck & 1) > width;
}

static inline bool is_room(rectangle area)
{
    return (area.width > 1) & (area.height > 1);
}

/* Rooms come off the stack several at a time. A cut then need not wait for the one before it, and
 * the processor overlaps them. */
#define ROOM_BATCH 32

static void divide_rectangles(mz_job *job)
{
    size_t capacity = 16 * (size_t)ROOM_BATCH;
    rectangle *rooms = mz_scratch(job, capacity, sizeof *rooms), taken[ROOM_BATCH];
    rooms[0] = (rectangle){0, job->graph->columns, job->graph->rows};
    strips batch;
    uint32_t room_count = is_room(rooms[0]), strip_count = add_strip(job, &batch, 0, rooms[0]);
    show_open_field(job);

    while (room_count > 0) {
        if (room_count + ROOM_BATCH > capacity)
            rooms = mz_resize(job, rooms, capacity *= 2, sizeof *rooms);
        uint32_t count = room_count < ROOM_BATCH ? room_count : ROOM_BATCH;
        room_count -= count;
        memcpy(taken, rooms + room_count, count * sizeof *rooms);
        for (uint32_t index = 0; index < count; index++) {
            uint64_t luck = mz_random_bits(&job->random);
            rectangle near = taken[index];
            rectangle far =
                cut_rectangle(job, &near, wall_is_level(near.width, near.height, luck), luck);
            rooms[room_count] = far;
            room_count += is_room(far);
            rooms[room_count] = near;
            room_count += is_room(near);
            strip_count = add_strip(job, &batch, strip_count, far);
            strip_count = add_strip(job, &batch, strip_count, near);
            if (strip_count >= STRIP_BATCH) {
                open_strips(job, &batch, strip_count);
                strip_count = 0;
            }
        }
    }
    open_strips(job, &batch, strip_count);
}

typedef struct ring_table {
    const uint32_t *lengths; /* by row: how many cells it has if it is a ring, and else 0 */
    uint32_t turn;           /* where angles begin, since the first spoke also walls that off */
} ring_table;

static ring_table measure_rings(mz_job *job)
{
    const mz_graph *graph = job->graph;
    uint32_t *lengths = mz_scratch(job, graph->rows, sizeof *lengths);
    MZ_EACH_EDGE (edge, graph) {
        mz_place a = mz_place_of(graph, mz_edge_cells(graph, edge).a);
        mz_place b = mz_place_of(graph, mz_edge_cells(graph, edge).b);
        if (a.row == b.row && a.column == 0 && b.column > 3 && (uint32_t)b.column >= lengths[a.row])
            lengths[a.row] = (uint32_t)b.column + 1;
    }
    return (ring_table){lengths, mz_below(job, graph->columns)};
}

enum { BY_COLUMN, BY_ROW, BY_ID };

/* Rings differ in length, so there a column is scaled to an angle. */
static uint32_t coordinate(const mz_job *job, ring_table rings, mz_cell cell, int axis)
{
    mz_place place = mz_place_of(job->graph, cell);
    if (axis != BY_COLUMN)
        return axis == BY_ROW ? (uint32_t)place.row : cell;
    if (!rings.lengths[place.row])
        return (uint32_t)place.column;
    uint64_t columns = job->graph->columns;
    return (uint32_t)(((uint64_t)place.column * columns / rings.lengths[place.row] + rings.turn) %
                      columns);
}

typedef struct span {
    uint32_t least, most;
} span;

static span span_of(mz_job *job, ring_table rings, const mz_cell *cells, uint32_t count, int axis)
{
    span found = {UINT32_MAX, 0};
    for (uint32_t index = 0; index < count; index++) {
        uint32_t value = coordinate(job, rings, cells[index], axis);
        found.least = value < found.least ? value : found.least;
        found.most = value > found.most ? value : found.most;
        mz_poll(job);
    }
    return found;
}

static void divide_regions(mz_job *job)
{
    ring_table rings = measure_rings(job);
    regions all = new_regions(job);
    for (region area; next_region(&all, &area);) {
        const mz_cell *cells = all.cells + area.first;
        span range = span_of(job, rings, cells, area.count, BY_ROW);
        uint32_t height = range.most - range.least + 1;
        int axis = height > 1 && wall_is_level(area.count / height, height, mz_below(job, 2))
                       ? BY_ROW
                       : BY_COLUMN;
        /* Cells may all share a column, and even a place; their ids always differ. */
        for (;; axis++) {
            range = span_of(job, rings, cells, area.count, axis);
            if (range.least < range.most)
                break;
        }
        uint32_t wall = range.least + mz_below(job, range.most - range.least);
        for (uint32_t index = 0; index < area.count; index++)
            mz_set_visited(job, cells[index], coordinate(job, rings, cells[index], axis) <= wall);
        mark_region(job, &all, area, MZ_ACTIVE);
        split_region(job, &all, area);
        mark_region(job, &all, area, MZ_DONE);
    }
}

static void carve(mz_job *job)
{
    if (made_of_rectangles(job))
        divide_rectangles(job);
    else
        divide_regions(job);
}

MZ_PLUGIN(.name = "division", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .summary = "Split the field with a wall that has one door, then split each half",
          .account = "Start with one empty room. Build a wall right across it, and leave a single "
                     "door. Now there are two rooms: do the same in each, and so on, until every "
                     "room is only a corridor.",
          .look = "Long straight walls and boxes within boxes; the main doors give the route away.",
          .cost = "Time grows in step with the cells on square and hexagonal grids, and a little "
                  "faster on others.",
          .run = carve);
