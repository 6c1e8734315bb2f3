#include "search.h"

#include <stdlib.h>
#include <string.h>

/* Marks cells wave by wave. It holds two waves, which in a maze are far smaller than the grid. */
typedef struct flood {
    mz_context *context;
    const mz_graph *graph;
    const uint64_t *open; /* NULL to walk every edge */
    uint32_t *marks;      /* MZ_NONE until a cell is reached */
    mz_cell *waves[2];
    size_t capacities[2];
    uint32_t visits;
} flood;

static bool begin_flood(flood *fill)
{
    size_t cells = fill->graph->cell_count;
    fill->marks = mz_allocate(fill->context, cells, sizeof *fill->marks);
    if (!fill->marks)
        return false;
    memset(fill->marks, 0xff, cells * sizeof *fill->marks);
    return mz_reserve(fill->context, &fill->waves[0], &fill->capacities[0], 1, sizeof(mz_cell));
}

/* Gives `from` the mark, and each later wave `rise` more. Stops once `until` is marked. */
static bool spread(flood *fill, mz_cell from, uint32_t mark, uint32_t rise, mz_cell until)
{
    const mz_graph *graph = fill->graph;
    const uint64_t *open = fill->open;
    uint32_t *marks = fill->marks;
    marks[from] = mark;
    fill->waves[0][0] = from;
    for (size_t count = 1, now = 0; count > 0; now = !now) {
        if (until != MZ_NONE && marks[until] != MZ_NONE)
            break;
        mark += rise;
        size_t found = 0;
        for (size_t at = 0; at < count; at++) {
            size_t needed = found + graph->max_degree;
            if (needed > fill->capacities[!now] &&
                !mz_reserve(fill->context, &fill->waves[!now], &fill->capacities[!now], needed,
                            sizeof(mz_cell)))
                return false;
            if (++fill->visits % 65536 == 0 && mz_interrupted(fill->context))
                return false;
            mz_cell cell = fill->waves[now][at], *next = fill->waves[!now];
            MZ_EACH_OPEN_STEP (step, graph, open, cell) {
                /* No mark is above this wave's, and a branch here would be hard to predict. */
                uint32_t old = marks[step.to];
                marks[step.to] = old < mark ? old : mark;
                next[found] = step.to;
                found += old == MZ_NONE;
            }
        }
        count = found;
    }
    return true;
}

static uint32_t *end_flood(flood *fill, bool good)
{
    free(fill->waves[0]);
    free(fill->waves[1]);
    if (good)
        return fill->marks;
    free(fill->marks);
    return NULL;
}

static uint32_t *measure_from(mz_context *context, const mz_maze *maze, mz_cell from, mz_cell until)
{
    flood fill = {.context = context, .graph = &maze->grid->graph, .open = maze->open};
    return end_flood(&fill, begin_flood(&fill) && spread(&fill, from, 0, 1, until));
}

uint32_t *mz_distances(mz_context *context, const mz_maze *maze, mz_cell from)
{
    return measure_from(context, maze, from, MZ_NONE);
}

static mz_cell one_nearer(const mz_maze *maze, const uint32_t *distances, mz_cell cell)
{
    MZ_EACH_STEP (step, &maze->grid->graph, cell) {
        if (mz_maze_is_open(maze, step.edge) && distances[step.to] < distances[cell])
            return step.to;
    }
    return cell;
}

bool mz_shortest_route(mz_context *context, const mz_maze *maze, mz_cell from, mz_cell to,
                       mz_route *route)
{
    *route = (mz_route){0};
    uint32_t *distances = measure_from(context, maze, to, from);
    if (!distances)
        return false;
    uint32_t length = distances[from] == MZ_NONE ? 0 : distances[from] + 1;
    route->cells = mz_allocate(context, length, sizeof *route->cells);
    for (mz_cell cell = from; route->cells && route->length < length;) {
        route->cells[route->length++] = cell;
        cell = one_nearer(maze, distances, cell);
    }
    free(distances);
    return route->cells != NULL;
}

uint32_t *mz_label_pieces(mz_context *context, const mz_graph *graph, const uint64_t *open,
                          uint32_t *count)
{
    flood fill = {.context = context, .graph = graph, .open = open};
    bool good = begin_flood(&fill);
    *count = 0;
    for (mz_cell cell = 0; good && cell < graph->cell_count; cell++) {
        if (fill.marks[cell] == MZ_NONE)
            good = spread(&fill, cell, (*count)++, 0, MZ_NONE);
    }
    return end_flood(&fill, good);
}

bool mz_maze_survey(mz_context *context, const mz_maze *maze, mz_survey *survey)
{
    const mz_graph *graph = &maze->grid->graph;
    uint32_t pieces;
    uint32_t *labels = mz_label_pieces(context, graph, maze->open, &pieces);
    if (!labels)
        return false;
    *survey = (mz_survey){.passages = (uint32_t)mz_count_bits(maze->open, graph->edge_limit),
                          .solvable = labels[maze->start.cell] == labels[maze->goal.cell]};
    free(labels);
    for (mz_cell cell = 0; pieces > 1 && cell < graph->cell_count; cell++)
        survey->solid += mz_maze_links(maze, cell) == 0;
    survey->pieces = pieces - survey->solid;
    survey->loops = survey->passages + pieces - graph->cell_count;
    return true;
}
