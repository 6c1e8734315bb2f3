/* Recursive division: wall a region in two across its shorter side, leave one door, and go on with
 * each part. On rings the walls are arcs and spokes. */
#include "rectangles.h"
#include "regions.h"

/* The rectangles that are left: a stack of rooms, which will be cut again, and strips. */
typedef struct parts {
    rectangle *rooms, *strips;
    size_t room_count, strip_count;
} parts;

/* Writing a part at the end of both lists saves a branch. */
MZ_INLINE void file_part(parts *left, rectangle part)
{
    left->rooms[left->room_count] = part;
    left->strips[left->strip_count] = part;
    left->room_count += part.shorter > 1;
    left->strip_count += part.shorter < 2;
}

static void divide_rectangles(mz_job *job)
{
    size_t capacity = 16 * (size_t)ROOM_BATCH;
    rectangle strips[STRIP_BATCH + 2 * ROOM_BATCH];
    parts left = {.rooms = mz_scratch(job, capacity, sizeof(rectangle)), .strips = strips};
    if (mz_cell_count(job) > 1)
        file_part(&left, rectangle_at(0, job->graph->columns, job->graph->rows));
    show_open_field(job);

    for (cuts batch = {0}; left.room_count > 0;) {
        if (left.room_count + ROOM_BATCH > capacity)
            left.rooms = mz_resize(job, left.rooms, capacity *= 2, sizeof(rectangle));
        size_t count = left.room_count < ROOM_BATCH ? left.room_count : ROOM_BATCH;
        left.room_count -= count;
        cut_rooms(job, &batch, left.rooms + left.room_count, count);
        for (size_t index = 0; index < count; index++) {
            if (mz_watched(job))
                show_wall(job, batch.near[index], batch.far[index]);
            mz_open(job, batch.doors[index]);
            file_part(&left, batch.far[index]);
            file_part(&left, batch.near[index]);
        }
        if (left.strip_count >= STRIP_BATCH) {
            open_strips(job, strips, left.strip_count);
            left.strip_count = 0;
        }
    }
    open_strips(job, strips, left.strip_count);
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
