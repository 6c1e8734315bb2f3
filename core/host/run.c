#include "run.h"

#include "annotations.h"
#include "core/grid/symmetry.h"
#include "core/maze/ends.h"
#include "promises.h"
#include "services.h"
#include "view.h"

#include <stdlib.h>
#include <string.h>

static bool lists_word(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = strstr(list, word); at; at = strstr(at + 1, word)) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    }
    return false;
}

static void check_needs(mz_work *work)
{
    const mz_grid *grid = work->maze->grid;
    const char *taken = work->plugin->grids;
    if (taken && !(grid->tiling && lists_word(taken, grid->tiling->name))) {
        mz_fail(work->context, "one of these grids: %s", taken);
        mz_refuse(&work->job, work->context->message);
    }
    const char *own = work->plugin->grid;
    uint32_t needs = work->plugin->needs;
    if (needs & MZ_NEEDS_OWN_GRID && !(grid->tiling && strcmp(grid->tiling->name, own) == 0)) {
        mz_fail(work->context, "the %s grid, which it takes when no grid is given", own);
        mz_refuse(&work->job, work->context->message);
    }
    if (needs & (MZ_NEEDS_NO_PINS | MZ_NEEDS_WHOLE_GRID) && grid->symmetry.order > 0)
        mz_refuse(&work->job, "a grid with no symmetry");
    if (needs & MZ_NEEDS_NO_PINS && work->maze->pinned)
        mz_refuse(&work->job, grid->stair_count > 0
                                  ? "a grid with no set number of stairs"
                                  : "a grid with no weave and no prescribed passages");
    if (needs & MZ_NEEDS_ONE_FLOOR && mz_floor_count(grid) > 1)
        mz_refuse(&work->job, "a grid with a single level");
    if (needs & MZ_NEEDS_WHOLE_GRID && grid->size[1] == 0)
        mz_refuse(&work->job, "a whole regular grid, with no shape, mask or text");
}

static void take_view(mz_work *work)
{
    mz_job *job = &work->job;
    work->view = mz_make_view(work);
    if (work->view) {
        job->graph = &work->view->graph;
        job->start = work->view->node_of[job->start];
        job->goal = work->view->node_of[job->goal];
        job->open = mz_scratch_bits(job, job->graph->edge_limit);
    }
}

/* The copies of a symmetric maze meet at its middle, which to a transform may look like any dead
 * end. So the way there from the start is pinned. */
static void pin_way_to_middle(mz_work *work, uint64_t *pinned)
{
    const mz_grid *grid = work->maze->grid;
    mz_cell middle = 0;
    if (grid->symmetry.hinge != MZ_NONE)
        middle = mz_edge_cells(&grid->graph, grid->symmetry.hinge).a;
    while (grid->symmetry.hinge == MZ_NONE && grid->symmetry.cells[middle] != middle)
        middle++;
    mz_route way;
    mz_work_insist(
        work, mz_shortest_route(work->context, work->maze, work->maze->start.cell, middle, &way));
    for (uint32_t step = 1; step < way.length; step++) {
        mz_edge edge = mz_edge_between(&grid->graph, way.cells[step - 1], way.cells[step]);
        mz_set_bit(pinned, mz_orbit_of(grid->symmetry.edges, edge));
    }
    free(way.cells);
}

/* Shows a transform one copy of a symmetric maze. */
static void prepare_quotient(mz_work *work, const mz_maze *maze)
{
    mz_job *job = &work->job;
    uint64_t *way = mz_scratch_bits(job, job->graph->edge_limit);
    pin_way_to_middle(work, way);
    take_view(work);
    uint64_t *pinned = mz_scratch_bits(job, job->graph->edge_limit);
    MZ_EACH_EDGE (edge, job->graph) {
        mz_edge real = mz_real_edge(work, edge);
        if (mz_maze_is_open(maze, real))
            mz_set_bit(job->open, edge);
        if (mz_maze_is_pinned(maze, real) || mz_bit(way, real))
            mz_set_bit(pinned, edge);
    }
    job->pinned = pinned;
}

/* Hides the pinned passages, which are all that the maze has, from the generator. */
static void prepare_generator(mz_work *work, const mz_maze *maze)
{
    mz_job *job = &work->job;
    if (maze->grid->symmetry.order > 0 && !mz_maze_is_symmetric(maze))
        mz_refuse(job, "pinned passages that have the grid's symmetry");
    job->pinned = NULL;
    take_view(work);
    if (maze->grid->formula)
        return;
    uint32_t pieces;
    uint32_t *labels = mz_label_pieces(work->context, job->graph, NULL, &pieces);
    mz_work_insist(work, labels);
    free(labels);
    if (pieces > 1) {
        mz_fail(work->context, "a connected grid, and this one is in %u pieces", pieces);
        mz_refuse(job, work->context->message);
    }
}

static mz_maze *copy_of(mz_work *work, const mz_maze *maze)
{
    mz_maze *copy = mz_maze_copy(work->context, maze);
    mz_work_insist(work, copy);
    return copy;
}

/* A plugin of ABI 1 reads every table's pairs and places from memory. */
static void store_graph_for_old_plugin(mz_work *work)
{
    const mz_graph *graph = work->job.graph;
    if (work->plugin->abi > 1 || graph->directions || graph->pairs)
        return;
    mz_graph *stored = mz_scratch(&work->job, 1, sizeof *stored);
    mz_work_insist(work, mz_graph_tabulate(&work->scratch, graph, stored));
    work->job.graph = stored;
}

static void prepare(mz_work *work)
{
    mz_result *result = work->result;
    bool generator = work->plugin->kind == MZ_GENERATOR;
    mz_maze *maze = result->maze =
        (generator ? mz_maze_copy_uncarved : mz_maze_copy)(work->context, work->maze);
    mz_work_insist(work, maze);
    work->job.graph = &maze->grid->graph;
    work->job.open = maze->open;
    work->job.pinned = maze->pinned;
    work->job.start = maze->start.cell;
    work->job.goal = maze->goal.cell;
    if (generator)
        prepare_generator(work, maze);
    else if (work->plugin->kind == MZ_TRANSFORM && mz_maze_is_symmetric(maze))
        prepare_quotient(work, maze);
    store_graph_for_old_plugin(work);
    if (work->request->record) {
        result->recording = mz_allocate(work->context, 1, sizeof *result->recording);
        mz_work_insist(work, result->recording);
        result->recording->kind = work->plugin->kind;
        result->recording->before = copy_of(work, maze);
    }
}

/* An end that the plugin left where it was keeps its cell and its opening. */
static void place_ends(mz_work *work, mz_maze *maze)
{
    const mz_view *view = work->view;
    mz_end start = maze->start, goal = maze->goal;
    bool same_start = work->job.start == (view ? view->node_of[start.cell] : start.cell);
    bool same_goal = work->job.goal == (view ? view->node_of[goal.cell] : goal.cell);
    if (same_start && same_goal)
        return;
    mz_requested_end from = {.kind = MZ_END_CELL,
                             .cell = same_start ? start.cell : work->moved_start};
    mz_requested_end to = {.kind = MZ_END_CELL, .cell = same_goal ? goal.cell : work->moved_goal};
    mz_work_insist(work, mz_place_ends(work->context, maze, from, to, false));
    if (from.cell != to.cell) {
        maze->start = same_start ? start : maze->start;
        maze->goal = same_goal ? goal : maze->goal;
    }
}

static void commit(mz_work *work)
{
    mz_result *result = work->result;
    for (mz_edge edge = 0; work->view && edge < work->view->graph.edge_limit; edge++) {
        MZ_EACH_IMAGE (image, work->maze->grid->symmetry.edges, work->view->real_edge[edge]) {
            if (mz_is_open(&work->job, edge))
                mz_set_bit(result->maze->open, image);
            else
                mz_clear_bit(result->maze->open, image);
        }
    }
    mz_commit_data(work);
    if (result->own_ends)
        place_ends(work, result->maze);
    for (uint32_t at = 0; at < work->entrance_count; at++) {
        if (!mz_add_entrance(work->context, result->maze, work->entrances[at]))
            mz_work_fault(work, "%s", work->context->message);
    }
    if (result->recording)
        result->recording->after = copy_of(work, result->maze);
    if (work->plugin->kind == MZ_SOLVER) {
        mz_maze_free(result->maze);
        result->maze = NULL;
    }
}

static void run_on_maze(mz_work *work)
{
    check_needs(work);
    prepare(work);
    mz_equip(work);
    if (work->plugin->kind == MZ_RULE && !work->request->play)
        mz_work_fault(work, "a rule cannot be run as another kind of plugin");
    (work->request->play ? work->request->play : work->plugin->run)(&work->job);
    mz_check_promise(work);
    commit(work);
}

bool mz_run(mz_context *context, const mz_request *request, const mz_maze *maze, mz_result *result)
{
    *result = (mz_result){.memory.context = context};
    mz_work work = {.context = context, .request = request, .result = result, .maze = maze};
    bool done = mz_work_try(&work, run_on_maze);
    if (!done)
        mz_result_clear(result);
    return done;
}

void mz_result_clear(mz_result *result)
{
    mz_maze_free(result->maze);
    free(result->route.cells);
    mz_recording_free(result->recording);
    free(result->data.items);
    free(result->items.items);
    free(result->members.items);
    mz_arena_free(&result->memory);
    *result = (mz_result){.refused = result->refused};
}
