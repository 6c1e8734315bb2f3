/* What a plugin may learn of a grid's geometry. */
#include "work.h"

static const mz_grid *grid_for(mz_work *work, mz_cell cell)
{
    if (!work->maze)
        mz_work_fault(work, "a stream has no geometry");
    mz_work_check_cell(work, cell);
    return work->maze->grid;
}

mz_position mz_serve_position(mz_job *job, mz_cell cell)
{
    mz_work *work = mz_work_of(job);
    const mz_grid *grid = grid_for(work, cell);
    mz_cell real = mz_work_real_cell(work, cell);
    mz_point center = mz_cell_center(grid, real);
    uint32_t floor = mz_cell_floor(grid, real);
    return (mz_position){mz_quantize(center.x), mz_quantize(center.y),
                         (int32_t)(floor % grid->floors[0]), (int32_t)(floor / grid->floors[0])};
}

bool mz_serve_on_border(mz_job *job, mz_cell cell)
{
    mz_work *work = mz_work_of(job);
    const mz_grid *grid = grid_for(work, cell);
    return mz_cell_on_border(grid, mz_work_real_cell(work, cell));
}

/* The side after an end's opening, which is where a hand laid on the wall begins. */
static uint32_t first_side(const mz_maze *maze, mz_cell cell)
{
    mz_end end = maze->start.cell == cell ? maze->start : maze->goal;
    return end.cell == cell && end.side != MZ_NONE ? end.side + 1 : 0;
}

uint32_t mz_serve_clockwise(mz_job *job, mz_cell cell, mz_step *steps)
{
    mz_work *work = mz_work_of(job);
    const mz_grid *grid = grid_for(work, cell);
    uint32_t count = 0, placed = 0;
    MZ_EACH_STEP (step, job->graph, cell)
        steps[count++] = step;

    mz_cell real = mz_work_real_cell(work, cell);
    uint32_t sides = mz_side_count(grid, real), first = first_side(work->maze, real);
    for (uint32_t side = 0; side < sides; side++) {
        mz_edge through = mz_side_at(grid, real, (first + side) % sides).edge;
        for (uint32_t index = placed; index < count; index++) {
            mz_step step = steps[index];
            if (through == (work->view ? work->view->real_edge[step.edge] : step.edge)) {
                steps[index] = steps[placed];
                steps[placed++] = step;
                break;
            }
        }
    }
    return count;
}
