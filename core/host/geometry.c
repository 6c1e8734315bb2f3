#include "geometry.h"

#include "core/grid/kd_tree.h"
#include "core/maze/ends.h"
#include "view.h"

static const mz_maze *maze_of(mz_job *job)
{
    mz_work *work = mz_work_of(job);
    if (!work->maze)
        mz_work_fault(work, "a stream has no geometry");
    return work->maze;
}

/* A point on the floor of one of the grid's cells. */
static mz_position on_floor_of(const mz_grid *grid, mz_cell cell, mz_point point)
{
    uint32_t floor = mz_cell_floor(grid, cell);
    return (mz_position){mz_quantize(point.x), mz_quantize(point.y),
                         (int32_t)(floor % grid->floors[0]), (int32_t)(floor / grid->floors[0])};
}

static mz_position position(mz_job *job, mz_cell cell)
{
    const mz_grid *grid = maze_of(job)->grid;
    mz_cell real = mz_real_cell(mz_work_of(job), cell);
    return on_floor_of(grid, real, mz_cell_center(grid, real));
}

static uint32_t corners(mz_job *job, mz_cell cell, const mz_position **found)
{
    mz_work *work = mz_work_of(job);
    const mz_grid *grid = maze_of(job)->grid;
    mz_cell real = mz_real_cell(work, cell);
    const mz_crossing *crossing = mz_crossing_at(grid, real);
    real = crossing ? crossing->over : real;
    uint32_t count = mz_side_count(grid, real);
    if (count > work->corner_room) {
        work->corners = mz_resize(job, work->corners, count, sizeof *work->corners);
        work->corner_room = count;
    }
    for (uint32_t index = 0; index < count; index++)
        work->corners[index] = on_floor_of(grid, real, mz_side_at(grid, real, index).from);
    *found = work->corners;
    return count;
}

static uint32_t nearest_among(int32_t wanted, uint32_t count)
{
    return wanted < 0 ? 0 : (uint32_t)wanted < count ? (uint32_t)wanted : count - 1;
}

static mz_cell nearest_cell(mz_job *job, mz_position point)
{
    mz_work *work = mz_work_of(job);
    const mz_grid *grid = maze_of(job)->grid;
    if (!work->centers) {
        work->centers = mz_kd_tree_of(&work->scratch, grid);
        mz_work_insist(work, work->centers);
    }
    uint32_t floor = nearest_among(point.floor, grid->floors[0]) +
                     nearest_among(point.wing, grid->floors[1]) * grid->floors[0];
    mz_cell real = floor * grid->floor_cells + mz_kd_nearest(work->centers, point.x, point.y);
    return work->view ? work->view->node_of[real] : real;
}

static bool on_border(mz_job *job, mz_cell cell)
{
    const mz_grid *grid = maze_of(job)->grid;
    return mz_cell_on_border(grid, mz_real_cell(mz_work_of(job), cell));
}

static bool opening(mz_job *job, mz_cell cell, mz_position *gap)
{
    const mz_maze *maze = maze_of(job);
    mz_end end = mz_opening_of(maze, mz_real_cell(mz_work_of(job), cell));
    if (end.side == MZ_NONE)
        return false;
    mz_side side = mz_opening(maze->grid, end, NULL);
    gap[0] = on_floor_of(maze->grid, end.cell, side.from);
    gap[1] = on_floor_of(maze->grid, end.cell, side.to);
    return true;
}

static uint32_t clockwise(mz_job *job, mz_cell cell, mz_step *steps)
{
    mz_work *work = mz_work_of(job);
    const mz_grid *grid = maze_of(job)->grid;
    mz_cell real = mz_real_cell(work, cell);
    uint32_t count = 0, placed = 0;
    MZ_EACH_STEP (step, job->graph, cell)
        steps[count++] = step;

    /* A hand laid on the wall begins just after an end's opening. */
    mz_end end = work->maze->start.cell == real ? work->maze->start : work->maze->goal;
    uint32_t first = end.cell == real && end.side != MZ_NONE ? end.side + 1 : 0;
    uint32_t sides = mz_side_count(grid, real);
    for (uint32_t side = 0; side < sides; side++) {
        mz_edge through = mz_side_at(grid, real, (first + side) % sides).edge;
        for (uint32_t index = placed; index < count; index++) {
            mz_step step = steps[index];
            if (through == mz_real_edge(work, step.edge)) {
                steps[index] = steps[placed];
                steps[placed++] = step;
                break;
            }
        }
    }
    return count;
}

void mz_serve_geometry(mz_host *host)
{
    host->position = position;
    host->corners = corners;
    host->nearest_cell = nearest_cell;
    host->clockwise = clockwise;
    host->on_border = on_border;
    host->opening = opening;
}
