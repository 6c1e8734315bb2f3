/* Uses each service of ABI 2. It is built as C, and by a test as C++. */
#include <mazefolio/plugin.h>

static void annotate(mz_job *job)
{
    mz_join(job);
    double *corner_counts = mz_new_cell_data(job, "corners");
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        const mz_position *corners;
        corner_counts[cell] = mz_corners(job, cell, &corners);
        if (mz_nearest_cell(job, mz_position_of(job, cell)) != cell)
            mz_give_up(job, "another cell is nearer than the cell itself");
    }
    if (mz_data_kind_of(job, "first") == MZ_CELL_DATA)
        mz_new_cell_data(job, "corners")[0] = mz_cell_data(job, "first")[0];

    mz_item label = {"<A>", NULL, NULL, "navy", mz_number(job, "scale"), false, NULL};
    mz_item arrow = {NULL, NULL, mz_text(job, "sign"), NULL, 0, true, NULL};
    mz_put(job, job->start, label);
    MZ_EACH_PASSAGE (step, job, job->goal) {
        mz_new_edge_data(job, "last")[step.edge] = 1 / mz_number(job, "scale");
        mz_put_on_edge(job, job->goal, step.edge, arrow);
        mz_put_toward(job, job->goal, step.edge, arrow);
        break;
    }
}

static const mz_option options[] = {
    {"scale", "the label's size", MZ_OPTION_NUMBER, 0.5, 0.25, 1, NULL, NULL},
    {"sign", "the sign at the goal", MZ_OPTION_TEXT, 0, 0, 0, NULL, "arrow"},
    MZ_SHARE_OPTION("unused", 0, "nothing"),
    {NULL, NULL, 0, 0, 0, 0, NULL, NULL},
};

MZ_PLUGIN(.name = "annotator", .summary = "Leaves data and items", .run = annotate,
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .traits = MZ_FIXED_WALLS, .options = options);
