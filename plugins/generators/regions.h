/* Regions for the dividers: connected sets of cells that wait on a stack to be split.
 *
 * Splitting finds the connected pieces on both sides of the wall and opens a spanning tree of doors
 * between them, so it is right on any graph. */
#ifndef MZ_GENERATORS_REGIONS_H
#define MZ_GENERATORS_REGIONS_H

#include <mazefolio/plugin.h>

/* The cells listed from `first` to `first + count - 1`. */
typedef struct region {
    uint32_t first, count;
} region;

typedef struct regions {
    mz_cell *cells;
    mz_cell *spare;  /* as long as cells, and free for any use between splits */
    uint32_t *owner; /* by cell: a label for its region; split_region uses its `first` */
    mz_sets pieces;  /* by `first` */
    region *waiting;
    mz_edge *doors;
    uint32_t waiting_count, waiting_room, door_room;
} regions;

/* For the animation only: a divider starts from one open field, and puts walls up. */
static inline void show_open_field(mz_job *job)
{
    if (!mz_watched(job))
        return;
    MZ_EACH_EDGE (edge, job->graph)
        mz_open(job, edge);
    mz_begin_animation(job);
}

static inline void push_region(mz_job *job, regions *all, region area)
{
    if (area.count < 2)
        return;
    if (all->waiting_count == all->waiting_room) {
        all->waiting_room = 2 * all->waiting_room + 64;
        all->waiting = mz_resize(job, all->waiting, all->waiting_room, sizeof area);
    }
    all->waiting[all->waiting_count++] = area;
}

/* One region of all the cells. */
static inline regions new_regions(mz_job *job)
{
    uint32_t count = mz_cell_count(job);
    regions all = {.cells = mz_scratch(job, count, sizeof(mz_cell)),
                   .spare = mz_scratch(job, count, sizeof(mz_cell)),
                   .owner = mz_scratch(job, count, sizeof(uint32_t)),
                   .pieces = mz_new_sets(job, count)};
    for (mz_cell cell = 0; cell < count; cell++)
        all.cells[cell] = cell;
    push_region(job, &all, (region){0, count});
    show_open_field(job);
    return all;
}

/* Takes the next region of two cells or more; false when there is none. */
static inline bool next_region(regions *all, region *area)
{
    if (all->waiting_count == 0)
        return false;
    *area = all->waiting[--all->waiting_count];
    return true;
}

static inline void mark_region(mz_job *job, const regions *all, region area, enum mz_role role)
{
    for (uint32_t index = 0; mz_watched(job) && index < area.count; index++)
        mz_mark(job, all->cells[area.first + index], role);
}

static inline bool lies_in(const regions *all, region area, mz_cell cell)
{
    return all->owner[cell] - area.first < area.count;
}

/* Lists the piece around a cell in `spare`, from `first`, and returns where the list ends. */
static inline uint32_t gather_piece(mz_job *job, regions *all, mz_cell seed, uint32_t first)
{
    uint32_t end = first;
    all->spare[end++] = seed;
    all->owner[seed] = first;
    for (uint32_t index = first; index < end; index++) {
        mz_cell cell = all->spare[index];
        MZ_EACH_STEP (step, job->graph, cell) {
            if (all->owner[step.to] == MZ_NONE &&
                mz_visited(job, step.to) == mz_visited(job, seed)) {
                all->owner[step.to] = first;
                all->spare[end++] = step.to;
            }
        }
        mz_poll(job);
    }
    return end;
}

/* Lists the edges that the wall crosses in `doors`, and returns their number. */
static inline uint32_t list_wall(mz_job *job, regions *all, region area)
{
    uint32_t count = 0;
    for (uint32_t index = area.first; index < area.first + area.count; index++) {
        mz_cell cell = all->cells[index];
        mz_poll(job);
        if (!mz_visited(job, cell))
            continue;
        MZ_EACH_STEP (step, job->graph, cell) {
            if (mz_visited(job, step.to) || !lies_in(all, area, step.to))
                continue;
            if (count == all->door_room) {
                all->door_room = 2 * all->door_room + 64;
                all->doors = mz_resize(job, all->doors, all->door_room, sizeof *all->doors);
            }
            all->doors[count++] = step.edge;
            if (mz_watched(job)) {
                mz_mark(job, cell, MZ_CURSOR);
                mz_close(job, step.edge);
            }
        }
    }
    return count;
}

/* Walls a region's visited cells off from its others. There must be some of each. */
static inline void split_region(mz_job *job, regions *all, region area)
{
    uint32_t doors = list_wall(job, all, area), end = area.first + area.count;
    for (uint32_t index = area.first; index < end; index++)
        all->owner[all->cells[index]] = MZ_NONE;
    for (uint32_t index = area.first, first = area.first; first < end; index++) {
        if (all->owner[all->cells[index]] != MZ_NONE)
            continue;
        uint32_t piece_end = gather_piece(job, all, all->cells[index], first);
        mz_make_single(all->pieces, first);
        push_region(job, all, (region){first, piece_end - first});
        first = piece_end;
    }
    for (uint32_t index = area.first; index < end; index++)
        all->cells[index] = all->spare[index];

    while (doors > 0) {
        mz_edge door = mz_draw(job, all->doors, &doors);
        mz_pair cells = mz_edge_cells(job->graph, door);
        if (mz_unite(all->pieces, all->owner[cells.a], all->owner[cells.b]))
            mz_open(job, door);
    }
}

#endif
