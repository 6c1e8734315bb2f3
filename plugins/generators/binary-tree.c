/* Binary tree: every cell opens one of its two ways toward a corner. */
#include <mazefolio/plugin.h>

enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT };

static void carve(mz_job *job)
{
    int64_t corner = mz_integer(job, "corner");
    bool down = corner == BOTTOM_LEFT || corner == BOTTOM_RIGHT;
    bool left = corner == TOP_LEFT || corner == BOTTOM_LEFT;
    mz_chance chance = mz_chance_of(mz_number(job, "along"));

    for (const mz_row *row; (row = mz_next_row(job));) {
        const uint64_t *can_cross = down ? row->can_down : row->can_up;
        /* A bit for each cell, 64 at a time. To go left, a cell opens the edge before its own. */
        for (uint32_t word = 0; word < row->words; word++) {
            uint64_t has_choice =
                left ? can_cross[word] >> 1 | can_cross[word + 1] << 63 : can_cross[word];
            uint64_t along = row->can_along[word] & (mz_coins(job, chance) | ~has_choice);
            uint64_t carry = word > 0 ? row->along[word - 1] >> 63 : 0;
            row->along[word] = along;
            row->across[word] = ~(left ? along << 1 | carry : along);
        }
        mz_carve_row(job, down);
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
    {.name = "along",
     .type = MZ_OPTION_NUMBER,
     .initial = 0.5,
     .least = 0,
     .most = 1,
     .help = "the chance that a cell opens along its row"},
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
