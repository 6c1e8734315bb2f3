/* Jump: from each cell, move exactly its number of cells in a straight line. On squares this is the
 * rook jumping maze, and the flaws that leaps.h counts follow Neller and others (2010). */
#include "leaps.h"

static uint32_t landings(const board *own, mz_cell cell, uint32_t number)
{
    uint32_t count = 0;
    for (uint32_t heading = 0; heading < own->grid.count; heading++) {
        mz_cell to = cell;
        for (uint32_t left = number; left > 0 && to != MZ_NONE; left--)
            to = own->grid.steps[to][heading].to;
        if (to != MZ_NONE)
            own->found[count++] = to;
    }
    return count;
}

static void set_up(mz_job *job)
{
    board own = {.grid = find_headings(job, MOST_HEADINGS), .landings = landings};
    own.clue_count = (uint32_t)mz_integer(job, "longest");
    set_up_board(job, own, own.grid.count > 4 ? 16 : 10);
}

static void show(mz_job *job)
{
    const board *own = job->puzzle;
    double *numbers = mz_scratch(job, mz_cell_count(job), sizeof *numbers);
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        const char digit[] = {(char)('0' + own->clues[cell]), '\0'};
        numbers[cell] = own->clues[cell];
        mz_put(job, cell, cell == job->goal ? (mz_item){.sign = "star"} : (mz_item){.text = digit});
    }
    mz_keep_numbers(job, "jumps", numbers, mz_cell_count(job));
}

static const mz_option options[] = {
    {.name = "longest",
     .help = "the greatest number in a cell",
     .type = MZ_OPTION_INTEGER,
     .initial = MOST_CLUES,
     .least = 3,
     .most = MOST_CLUES},
    {0},
};

MZ_PLUGIN(.name = "jump", .kind = MZ_RULE, .revision = 1,
          .traits = MZ_OPEN_BOARD | MZ_LEAPS | MZ_WHOLE_CELLS, .grids = "square hex hex-flat",
          .title = "Number Jumps", .summary = "Move exactly a cell's number of cells",
          .instruction =
              "Jump exactly as many cells as the number you stand on, in a straight line through a "
              "side of the cell. Never cross a thick line. Land on the star.",
          .account = "Lays a long route of jumps, and gives the other cells numbers that lead "
                     "astray, both from the start and back from the goal.",
          .options = options, .cells = 90, .run = set_up, .moves = leap, .change = change_clue,
          .review = review_board, .show = show);
