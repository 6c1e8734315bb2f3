/* Slash: draw / or \ at random in every square, as the one-line program 10 PRINT does.
 *
 * On the diagonal grid a square has a cell at each of its sides. Those at its left and right have
 * even columns, in the square's own row; the top has the odd column between them, and the bottom
 * that same column in the next row. A slash joins top to left and bottom to right. */
#include <mazefolio/plugin.h>

static void carve(mz_job *job)
{
    const mz_graph *graph = job->graph;
    mz_chance rising = mz_chance_of(mz_number(job, "share"));
    uint64_t salt = mz_random_bits(&job->random);

    MZ_EACH_EDGE (edge, graph) {
        mz_pair cells = mz_edge_cells(graph, edge);
        mz_place a = mz_place_of(graph, cells.a), b = mz_place_of(graph, cells.b);
        mz_place flank = a.column % 2 == 0 ? a : b, cap = a.column % 2 == 0 ? b : a;
        uint64_t square = (uint64_t)flank.row << 32 | (uint32_t)cap.column;
        bool slash = mz_hash(salt, square) < rising;
        bool top = cap.row == flank.row, left = flank.column < cap.column;
        mz_mark(job, cells.a, MZ_CURSOR);
        if (slash == (top == left))
            mz_open(job, edge);
    }
}

static const mz_option options[] = {
    MZ_SHARE_OPTION("share", 0.5, "the share of squares that get / and not \\"),
    {0},
};

MZ_PLUGIN(.name = "slash", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_NONE,
          .needs = MZ_NEEDS_OWN_GRID | MZ_NEEDS_ONE_FLOOR | MZ_NEEDS_NO_PINS, .grid = "diagonal",
          .traits = MZ_UNICURSAL, .revision = 1, .summary = "A random / or \\ in every square",
          .account = "Toss a coin for each square, and draw one diagonal or the other. The strokes "
                     "meet at their tips and look like a maze, but no corridor ever forks, so "
                     "apply `connect` for a puzzle.",
          .look = "Diagonal corridors and closed loops, with no junctions.",
          .cost = "Time grows in step with the cells, and it needs no memory of its own.",
          .options = options, .run = carve);
