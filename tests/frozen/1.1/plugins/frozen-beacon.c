/* A generator that uses what ABI 2 added: geometry, data of its own, and items. It lights a beacon
 * in the cell that lies halfway between the ends. */
#include <mazefolio/plugin.h>

static void carve(mz_job *job)
{
    mz_join(job);

    double *corner_counts = mz_new_cell_data(job, "corners");
    const double *bonus =
        mz_data_kind_of(job, "bonus") == MZ_CELL_DATA ? mz_cell_data(job, "bonus") : NULL;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        const mz_position *corners;
        corner_counts[cell] = mz_corners(job, cell, &corners) + (bonus ? bonus[cell] : 0);
    }

    mz_position middle = mz_position_of(job, job->start), goal = mz_position_of(job, job->goal);
    middle.x = (middle.x + goal.x) / 2;
    middle.y = (middle.y + goal.y) / 2;
    mz_put(job, mz_nearest_cell(job, middle),
           (mz_item){.sign = "key", .shape = "moon", .color = "navy", .answer_only = true,
                     .scale = 1 - mz_number(job, "shrink") / 2});

    mz_position gap[2];
    if (mz_gap_of(job, job->start, gap))
        mz_put(job, job->start, (mz_item){.text = gap[0].y == gap[1].y ? "level" : "steep"});

    MZ_EACH_PASSAGE (step, job, job->goal) {
        mz_new_edge_data(job, "last")[step.edge] = 2;
        mz_put_on_edge(job, step.to, step.edge, (mz_item){.sign = "arrow"});
        mz_put_toward(job, step.to, step.edge, (mz_item){.sign = "arrow"});
        break;
    }
}

static const mz_option options[] = {
    MZ_SHARE_OPTION("shrink", 0.5, "how much smaller than usual the beacon is"),
    {0},
};

MZ_PLUGIN(.name = "frozen-beacon", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .traits = MZ_FIXED_WALLS, .revision = 1, .summary = "Lights a beacon halfway",
          .options = options, .run = carve);
