/* Rooms: choose patches of a few rows by a few columns, and open every wall inside each.
 *
 * A patch's width is measured along its first row, whichever way that runs, so a room is a
 * rectangle on square cells and part of a ring on a polar grid. */
#include "streets.h"

enum { CELLS_FOR_EACH_ROOM = 120 };

typedef struct patch {
    mz_position corner;
    int32_t row;
    int64_t along_x, along_y; /* two cells' length in the direction of the row */
    int64_t width, height;
    mz_cell *cells;
    uint32_t count;
} patch;

static void lay_out(mz_job *job, patch *room, mz_cell corner)
{
    room->corner = mz_position_of(job, corner);
    room->row = mz_place_of(job->graph, corner).row;

    mz_position beside[2] = {{0}};
    uint32_t count = 0;
    MZ_EACH_STEP (step, job->graph, corner) {
        if (mz_place_of(job->graph, step.to).row == room->row && count++ < 2)
            beside[count - 1] = mz_position_of(job, step.to);
    }
    room->along_x = beside[0].x - beside[1].x;
    room->along_y = beside[0].y - beside[1].y;
    int64_t square = room->along_x * room->along_x + room->along_y * room->along_y;
    if (count != 2 || square < 1024 * 1024 || square > 4096 * 4096) {
        room->along_x = 2048;
        room->along_y = 0;
    }
}

/* A cell's column within the patch, or -1 if it lies outside. Columns begin a quarter of a cell
 * early, so that no centre of a regular tiling lies on the line between two. */
static int64_t column_in(mz_job *job, const patch *room, mz_cell cell)
{
    mz_position at = mz_position_of(job, cell);
    int32_t row = mz_place_of(job->graph, cell).row - room->row;
    if (row < 0 || row >= room->height || at.floor != room->corner.floor ||
        at.wing != room->corner.wing)
        return -1;
    int64_t x = at.x - room->corner.x, y = at.y - room->corner.y;
    int64_t square = room->along_x * room->along_x + room->along_y * room->along_y;
    int64_t quarters = 8 * (x * room->along_x + y * room->along_y) + square;
    return quarters >= 0 && quarters < 4 * square * room->width ? quarters / (4 * square) : -1;
}

/* Visits the patch's cells. False if it would touch another room or a pinned passage, is cut short
 * by a border, or has no street to be entered by. */
static bool gather(mz_job *job, patch *room, mz_cell corner, const uint64_t *taken)
{
    bool wide = false, tall = false, entered = false;
    room->cells[0] = corner;
    room->count = 1;
    mz_visit(job, corner);
    for (uint32_t next = 0; next < room->count; next++) {
        mz_cell cell = room->cells[next];
        wide |= column_in(job, room, cell) == room->width - 1;
        tall |= mz_place_of(job->graph, cell).row == room->row + room->height - 1;
        entered |= is_street(job, cell);
        MZ_EACH_STEP (step, job->graph, cell) {
            if (mz_bit(taken, step.to) || mz_is_pinned(job, step.edge))
                return false;
            if (!mz_visited(job, step.to) && column_in(job, room, step.to) >= 0) {
                mz_visit(job, step.to);
                room->cells[room->count++] = step.to;
            }
        }
    }
    return wide && tall && entered;
}

static void open_room(mz_job *job, const patch *room, uint64_t *taken)
{
    for (uint32_t index = 0; index < room->count; index++) {
        mz_cell cell = room->cells[index];
        mz_set_bit(taken, cell);
        mz_mark(job, cell, MZ_ACTIVE);
        MZ_EACH_STEP (step, job->graph, cell) {
            if (mz_visited(job, step.to) && !mz_is_open(job, step.edge))
                mz_open(job, step.edge);
        }
    }
    for (uint32_t index = 0; index < room->count; index++)
        mz_mark(job, room->cells[index], MZ_DONE);
}

static void make_rooms(mz_job *job)
{
    uint32_t cell_count = mz_cell_count(job), left = (uint32_t)mz_integer(job, "count");
    int64_t smallest = mz_integer(job, "smallest"), largest = mz_integer(job, "largest");
    if (smallest > largest)
        mz_refuse(job, "smallest to be no more than largest; set both, as in smallest=6,largest=8");
    uint32_t sizes = (uint32_t)(largest - smallest) + 1;
    if (left == 0)
        left = (cell_count - 1) / CELLS_FOR_EACH_ROOM + 1;

    mz_cell *corners = mz_scratch(job, cell_count, sizeof *corners);
    for (mz_cell cell = 0; cell < cell_count; cell++)
        corners[cell] = cell;
    mz_shuffle(job, corners, cell_count);

    uint64_t *taken = mz_scratch_bits(job, cell_count);
    patch room = {.cells = mz_scratch(job, cell_count, sizeof(mz_cell))};
    for (uint32_t next = 0; next < cell_count && left > 0; next++) {
        room.width = smallest + mz_below(job, sizes);
        room.height = smallest + mz_below(job, sizes);
        lay_out(job, &room, corners[next]);
        if (gather(job, &room, corners[next], taken)) {
            open_room(job, &room, taken);
            left--;
        }
        for (uint32_t index = 0; index < room.count; index++)
            mz_unvisit(job, room.cells[index]);
        mz_poll(job);
    }
}

static const mz_option options[] = {
    {.name = "count",
     .help = "how many rooms, if so many fit; 0 gives one for every 120 cells",
     .type = MZ_OPTION_INTEGER,
     .most = 1000000000},
    {.name = "smallest",
     .help = "the shortest side of a room, in cells",
     .type = MZ_OPTION_INTEGER,
     .initial = 3,
     .least = 2,
     .most = 100},
    {.name = "largest",
     .help = "the longest side of a room, in cells",
     .type = MZ_OPTION_INTEGER,
     .initial = 5,
     .least = 2,
     .most = 100},
    {0},
};

MZ_PLUGIN(.name = "rooms", .kind = MZ_TRANSFORM, .revision = 1,
          .traits = MZ_ONLY_OPENS | MZ_KEEPS_ROUTE, .summary = "Clears open areas",
          .account = "Opens every wall inside patches of random size. Rooms keep clear of each "
                     "other, of crossings and of a prescribed route, and the corridors that ran "
                     "through a patch become its doors.",
          .look = "Halls among the corridors. Followed by sparsify, a dungeon.",
          .cost = "Linear time, or the cells times a room's area when few places fit; 5 bytes a "
                  "cell.",
          .options = options, .run = make_rooms);
