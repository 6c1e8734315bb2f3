/* Arrows: from each cell, move any distance in the direction of its arrow. */
#include "leaps.h"

/* A clue is 1 + a heading. */
static uint32_t landings(const board *own, mz_cell cell, uint32_t clue)
{
    uint32_t count = 0;
    while (clue > 0 && (cell = own->grid.steps[cell][clue - 1].to) != MZ_NONE)
        own->found[count++] = cell;
    return count;
}

static void set_up(mz_job *job)
{
    board own = {.grid = find_headings(job, MOST_HEADINGS), .landings = landings};
    own.clue_count = own.grid.count;
    /* From a square's corner, the arrow would reach the next corner. That could point only at the
     * goal, or back over the move that is meant, which gives a second answer. */
    MZ_EACH_STEP (step, job->graph, job->start) {
        if (own.grid.count == 4 && mz_degree(job->graph, job->start) < 3 && step.to != job->goal)
            mz_move_ends(job, step.to, job->goal);
    }
    set_up_board(job, own, 40);
}

static void show(mz_job *job)
{
    const board *own = job->puzzle;
    mz_cell *toward = mz_scratch(job, mz_cell_count(job), sizeof *toward);
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        mz_step step = own->clues[cell] ? own->grid.steps[cell][own->clues[cell] - 1] : MZ_NO_STEP;
        toward[cell] = step.to;
        if (cell == job->goal)
            mz_put(job, cell, (mz_item){.sign = "star"});
        else if (step.to != MZ_NONE)
            mz_put_toward(job, cell, step.edge, (mz_item){.sign = "arrow"});
    }
    mz_keep_cells(job, "arrows", toward, mz_cell_count(job));
}

MZ_PLUGIN(.name = "arrows", .kind = MZ_RULE, .revision = 1,
          .traits = MZ_OPEN_BOARD | MZ_LEAPS | MZ_WHOLE_CELLS, .grids = "square hex hex-flat",
          .title = "Follow the Arrows", .summary = "Move any distance along a cell's arrow",
          .instruction = "Move as far as you like along the arrow you stand on, and then follow "
                         "the arrow where you land. Never cross a thick line. Land on the star.",
          .account = "Lays a long route of moves, and turns the other arrows so that they lead "
                     "astray, both from the start and back from the goal.",
          .cells = 90, .run = set_up, .moves = leap, .change = change_clue, .review = review_board,
          .show = show);
