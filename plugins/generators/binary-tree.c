/* Binary tree: every cell tosses a coin, and opens one of its two ways toward a corner: sideways
 * on heads, and across to the next row on tails. A cell with only one of the ways takes that. */
#include "rows_of_bits.h"

enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT };

static void carve(mz_job *job)
{
    int64_t corner = mz_integer(job, "corner");
    bearing toward = {.left = corner == TOP_LEFT || corner == BOTTOM_LEFT,
                      .down = corner == BOTTOM_LEFT || corner == BOTTOM_RIGHT};
    mz_chance along = mz_chance_of(mz_number(job, "along"));

    for (const mz_row *row; (row = mz_next_row(job));) {
        /* No cell depends on another, so a whole group of them tosses at once. */
        for (uint32_t group = 0; group < row->words; group++) {
            subset heads = mz_coins(job, along);
            subset forced = with_no_way_across(row, group, toward);
            subset others = open_sideways(row, group, heads | forced);
            open_across(row, group, others, toward);
        }
        mz_carve_row(job, toward.down);
    }
    /* Under a mask, or among triangles, some cells have neither way. */
    mz_join(job);
}

static const char *const corners[] = {"top-left", "top-right", "bottom-left", "bottom-right", NULL};

static const mz_option options[] = {
    {.name = "corner",
     .type = MZ_OPTION_CHOICE,
     .choices = corners,
     .initial = TOP_RIGHT,
     .help = "where all corridors lead; on rings, top is inward and right is clockwise"},
    MZ_SHARE_OPTION("along", 0.5, "the chance that a cell opens along its row"),
    {0},
};

MZ_PLUGIN(.name = "binary-tree", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .traits = MZ_STREAMS, .revision = 1,
          .summary = "A coin toss in each cell: up, or to the side",
          .account =
              "Every cell tosses a coin and knocks down either its top wall or its side "
              "wall. No cell needs to know what any other did, and yet all end up connected.",
          .look = "A strong diagonal grain, and an unbroken corridor along two sides.",
          .cost = "The fastest: time grows in step with the cells, with no memory of its own.",
          .options = options, .run = carve);
