/* Loops: add an exact number of loops, each by opening a wall between two streets, or by turning
 * a solid cell between two streets into a street.
 *
 * Streets that are not yet connected are left alone, since joining them would make no loop. */
#include "streets.h"

#include <stdio.h>

/* What a pass over the maze accepts. The later ones are for when the good places run out. */
typedef enum standard {
    WIDE_LOOP, /* not a loop so small that it looks like a gap in the walls */
    ANY_LOOP,
    ANY_BLOCK /* also a solid cell with more than two streets around it */
} standard;

/* Whether three steps or fewer lead from one cell to the other. */
static bool are_near(const mz_job *job, mz_cell a, mz_cell b)
{
    MZ_EACH_PASSAGE (first, job, a) {
        if (first.to == b)
            return true;
        MZ_EACH_PASSAGE (last, job, b) {
            mz_edge between = mz_edge_between(job->graph, first.to, last.to);
            if (first.to == last.to || (between != MZ_NONE && mz_is_open(job, between)))
                return true;
        }
    }
    return false;
}

static bool makes_loop(const mz_job *job, mz_sets pieces, mz_cell a, mz_cell b, standard wanted)
{
    return mz_find(pieces, a) == mz_find(pieces, b) &&
           (wanted != WIDE_LOOP || (a != b && !are_near(job, a, b)));
}

/* Tries to lead a street from `from` through the solid cell that `entry` steps into. */
static bool cross_block(mz_job *job, mz_sets pieces, mz_cell from, mz_step entry, standard wanted)
{
    mz_step way_out = MZ_NO_STEP;
    uint32_t streets = 1;
    MZ_EACH_STEP (step, job->graph, entry.to) {
        if (step.edge == entry.edge || !is_street(job, step.to))
            continue;
        streets++;
        if (makes_loop(job, pieces, from, step.to, wanted))
            way_out = step;
    }
    if (way_out.to == MZ_NONE || (streets > 2 && wanted != ANY_BLOCK))
        return false;
    mz_mark(job, entry.to, MZ_CURSOR);
    mz_open(job, entry.edge);
    mz_open(job, way_out.edge);
    mz_unite(pieces, from, entry.to);
    return true;
}

static bool try_wall(mz_job *job, mz_sets pieces, mz_edge wall, standard wanted)
{
    mz_pair cells = mz_edge_cells(job->graph, wall);
    bool first = is_street(job, cells.a), second = is_street(job, cells.b);
    if (mz_is_open(job, wall) || (!first && !second))
        return false;
    if (!first)
        return cross_block(job, pieces, cells.b, (mz_step){cells.a, wall}, wanted);
    if (!second)
        return cross_block(job, pieces, cells.a, (mz_step){cells.b, wall}, wanted);
    if (!makes_loop(job, pieces, cells.a, cells.b, wanted))
        return false;
    mz_mark(job, cells.a, MZ_CURSOR);
    mz_open(job, wall);
    return true;
}

static void add_loops(mz_job *job)
{
    uint32_t count = (uint32_t)mz_integer(job, "count"), added = 0, wall_count = 0;
    mz_sets pieces = find_pieces(job);
    mz_edge *walls = mz_scratch(job, job->graph->edge_count, sizeof *walls);
    MZ_EACH_EDGE (edge, job->graph) {
        if (!mz_is_open(job, edge))
            walls[wall_count++] = edge;
    }
    mz_shuffle(job, walls, wall_count);

    /* A new street can give its solid neighbours a place, so the last pass repeats. */
    for (standard wanted = WIDE_LOOP; added < count; wanted += wanted < ANY_BLOCK) {
        uint32_t before = added;
        for (uint32_t index = 0; index < wall_count && added < count; index++) {
            added += try_wall(job, pieces, walls[index], wanted);
            mz_poll(job);
        }
        if (added == before && wanted == ANY_BLOCK) {
            char need[128];
            snprintf(need, sizeof need,
                     "room for count=%u, and this maze has room for %u; lower the count or "
                     "enlarge the maze",
                     count, added);
            mz_refuse(job, need);
        }
    }
}

static const mz_option options[] = {
    {.name = "count",
     .help = "how many loops to add",
     .type = MZ_OPTION_INTEGER,
     .initial = 5,
     .most = 1000000000},
    {0},
};

MZ_PLUGIN(.name = "loops", .kind = MZ_TRANSFORM, .revision = 1,
          .traits = MZ_ONLY_OPENS | MZ_KEEPS_ROUTE, .summary = "Adds an exact number of loops",
          .account = "Opens random walls between cells that are already connected by some other "
                     "way. In a city it "
                     "turns a solid cell between two streets into a street. It refuses a count "
                     "that the maze has no room for.",
          .look = "The same maze with a few islands of wall, and more than one way through.",
          .cost = "Nearly linear time; 4 bytes for each cell and each wall.", .options = options,
          .run = add_loops);
