/* Every way to place an end is one search: give each candidate a cost, and take the cheapest. */
#include "ends.h"

#include "core/grid/holes.h"
#include "core/grid/symmetry.h"
#include "search.h"

#include <mazefolio/random.h>

#include <stdlib.h>

/* An opening narrower than this is taken only for want of a better one nearby. */
#define ROOMY 0.55
#define ROOMY_IN_DRAWING 0.75 /* whose lines are heavy */

/* An opening in a link between letters is the last resort. */
#define LINK_COST 50

/* A random end lies at least this share as far from the other as any place does. */
#define FAR_SHARE 0.75

/* A random cell costs less than this, which dwarfs the cost of a good opening. */
#define LOTS 1000

typedef struct end_search {
    mz_context *context;
    const mz_maze *maze;
    mz_cell first, end;     /* the cells to choose from */
    mz_end other;           /* the end already placed; its cell may be MZ_NONE */
    const uint32_t *pieces; /* if set, only cells of `piece` will do */
    uint32_t piece;
    const uint32_t *distances; /* if set, a longer walk is better; else `anchor` decides */
    mz_point anchor;
    bool away;            /* far from the anchor is better, not near */
    mz_point facing;      /* signs of the way to open; when both are 0, away from the anchor */
    const uint64_t *hole; /* if set, the corners of the rim to open; else the outer border opens */
    bool random;          /* lots are drawn among the cells that cost no more than `dearest` */
    uint64_t seed;
    bool reading; /* the ends are those of the grid's words */
    double dearest;
    mz_end best;
    int64_t cost;
} end_search;

static double sign_of(double length)
{
    return (length > 0.25) - (length < -0.25);
}

static bool is_upright(mz_point way)
{
    return mz_quantize(way.x) == 0 || mz_quantize(way.y) == 0;
}

/* Whether the outline comes to a point in this cell, as at a star's tip. An opening there would cut
 * the point off. A square corner is no such point. */
static bool is_tip(const mz_grid *grid, mz_cell cell)
{
    uint32_t sides = mz_side_count(grid, cell);
    for (uint32_t index = 0; grid->size[0] == 0 && index < sides && sides < 200; index++) {
        mz_side a = mz_side_at(grid, cell, index), b = mz_side_at(grid, cell, (index + 1) % sides);
        mz_point in = mz_minus(a.to, a.from), out = mz_minus(b.to, b.from);
        bool sharp = mz_quantize(mz_dot(in, out) - 0.3 * mz_length(in) * mz_length(out)) < 0;
        if (a.outer && b.outer && sharp && mz_cross(in, out) > 0 &&
            !(is_upright(in) && is_upright(out)))
            return true;
    }
    return false;
}

/* At a corner the top or the bottom wins, as a page is read downward. */
static double opening_cost(const end_search *search, mz_end end, mz_point center)
{
    mz_point facing = search->facing;
    if (facing.x == 0 && facing.y == 0)
        facing =
            (mz_point){sign_of(center.x - search->anchor.x), sign_of(center.y - search->anchor.y)};
    facing = (mz_point){0.3 * facing.x, facing.x == 0 && facing.y == 0 ? 1 : facing.y};

    mz_side gap = mz_opening(search->maze->grid, end, NULL);
    mz_point outward = {gap.to.y - gap.from.y, gap.from.x - gap.to.x};
    double width = mz_length(outward);
    double alignment = width > 0 ? mz_dot(outward, facing) / width / mz_length(facing) : 0;
    bool tip = is_tip(search->maze->grid, end.cell);
    double roomy = search->maze->grid->artwork ? ROOMY_IN_DRAWING : ROOMY;
    roomy = fmax(roomy, search->maze->grid->roomy_opening);
    double cost = 0.4 * (1 - alignment) + (tip ? 3 : 0) +
                  (mz_side_at(search->maze->grid, end.cell, end.side).link ? LINK_COST : 0) +
                  (width < roomy ? 40 * (roomy - width) : 0);
    bool poor = tip || mz_quantize(width) < mz_quantize(roomy);
    return search->random && poor ? cost + LOTS : cost;
}

/* What a cell's place costs; infinite if it will not do. */
static double place_cost(const end_search *search, mz_cell cell)
{
    const mz_grid *grid = search->maze->grid;
    bool only_choice = search->end - search->first == 1;
    if ((!only_choice && (cell == search->other.cell || mz_crossing_at(grid, cell))) ||
        (search->pieces && search->pieces[cell] != search->piece))
        return INFINITY;
    if (search->distances)
        return search->distances[cell] == MZ_NONE ? INFINITY : -1.0 * search->distances[cell];
    return mz_distance(mz_cell_center(grid, cell), search->anchor) * (search->away ? -1 : 1);
}

/* What a cell costs before its opening is counted. */
static double cell_cost(const end_search *search, mz_cell cell)
{
    double cost = place_cost(search, cell);
    if (!search->random || cost == INFINITY)
        return cost;
    if (search->other.cell != MZ_NONE && mz_quantize(cost) > mz_quantize(search->dearest))
        return INFINITY;
    return (double)(mz_mix(mz_mix(search->seed) + cell) % (LOTS * 1024)) / 1024;
}

static void offer(end_search *search, mz_end end, double cost)
{
    int64_t rounded = mz_quantize(cost);
    if (rounded < search->cost || (rounded == search->cost && end.cell < search->best.cell)) {
        search->best = end;
        search->cost = rounded;
    }
}

static void offer_openings(end_search *search, mz_cell cell, double cost)
{
    const mz_grid *grid = search->maze->grid;
    for (mz_end end = {cell, 0}; end.side < mz_side_count(grid, cell); end.side++) {
        bool taken = cell == search->other.cell && end.side == search->other.side;
        mz_side side = mz_side_at(grid, cell, end.side);
        if (!taken &&
            (search->hole ? mz_side_faces_hole(&side) && mz_bit(search->hole, side.from_corner)
                          : side.outer))
            offer(search, end, cost + opening_cost(search, end, mz_cell_center(grid, cell)));
    }
}

static bool must_stop(const end_search *search, uint32_t visits)
{
    return visits % 4096 == 4095 && mz_interrupted(search->context);
}

/* Openings are slow to judge. The cheapest cell's go first, which rules out nearly all others. */
static bool search_border(end_search *search)
{
    const mz_grid *grid = search->maze->grid;
    bool flat = mz_grid_is_flat(grid);
    mz_cell cheapest = MZ_NONE;
    double least = INFINITY;
    uint32_t visits = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (mz_cell cell = search->first; cell < search->end;
             cell = mz_next_border_cell(grid, cell)) {
            if (must_stop(search, visits++))
                return false;
            if (flat && mz_degree(&grid->graph, cell) == mz_side_count(grid, cell))
                continue;
            double cost = cell_cost(search, cell);
            if (pass == 0 && cost < least) {
                least = cost;
                cheapest = cell;
            } else if (pass == 1 && cost < INFINITY && mz_quantize(cost) <= search->cost) {
                offer_openings(search, cell, cost);
            }
        }
        if (pass == 0 && cheapest != MZ_NONE)
            offer_openings(search, cheapest, least);
    }
    return true;
}

static bool search_cells(end_search *search)
{
    /* No cell is nearer to the anchor than one that lies on it, as the hub of rings does. */
    int64_t least = search->away || search->distances ? INT64_MIN : 0;
    for (mz_cell cell = search->first; cell < search->end && search->cost > least; cell++) {
        if (must_stop(search, cell))
            return false;
        double cost = cell_cost(search, cell);
        if (cost < INFINITY)
            offer(search, (mz_end){cell, MZ_NONE}, cost);
    }
    return true;
}

static bool has_hub(const mz_grid *grid)
{
    return mz_grid_is_radial(grid) && grid->size[1] > 1;
}

/* What a default stands for, given the other end. It stays DEFAULT for "far from that one". */
static mz_requested_end settle(const mz_grid *grid, mz_requested_end request, bool is_goal,
                               mz_end other)
{
    if (request.kind != MZ_END_DEFAULT)
        return request;
    bool other_inside = other.cell != MZ_NONE && other.side == MZ_NONE && grid->corner_limit > 0;
    if (has_hub(grid) && is_goal && !other_inside)
        return (mz_requested_end){.kind = MZ_END_CENTER};
    if (other.cell != MZ_NONE && !(other_inside && has_hub(grid)))
        return request;
    return (mz_requested_end){
        .kind = MZ_END_TOWARD, .x = mz_grid_is_radial(grid) ? 0 : -1, .y = -1};
}

/* A fan's hub and a triangle's middle are not in the middle of their boxes. */
static mz_point middle_of(const mz_grid *grid)
{
    if (grid->rings.center > 0)
        return mz_cell_center(grid, 0);
    return grid->symmetry.order > 2 ? mz_mean_center(grid) : mz_box_middle(grid->bounds);
}

static void direct_search(end_search *search, mz_requested_end request, bool is_goal)
{
    const mz_grid *grid = search->maze->grid;
    uint32_t floors = mz_floor_count(grid);
    search->first = is_goal ? (floors - 1) * grid->floor_cells : 0;
    search->end = search->first + grid->floor_cells;
    search->anchor = mz_box_middle(grid->bounds);
    if (search->reading) {
        mz_point end = grid->words.ends[is_goal];
        search->facing = (mz_point){0, is_goal && end.y > search->anchor.y ? 1 : -1};
        search->anchor = end;
    } else if (request.kind == MZ_END_TOWARD) {
        search->facing = (mz_point){request.x, request.y};
        search->anchor.x += request.x * (grid->bounds.right - search->anchor.x);
        search->anchor.y += request.y * (grid->bounds.bottom - search->anchor.y);
    } else if (request.kind == MZ_END_CENTER) {
        search->anchor = middle_of(grid);
    } else if (request.kind == MZ_END_FARTHEST) {
        search->first = 0;
        search->end = floors * grid->floor_cells;
        search->pieces = NULL;
    } else if (request.kind == MZ_END_CELL) {
        search->facing = (mz_point){request.x, request.y};
        search->first = request.cell;
        search->end = request.cell + 1;
        search->pieces = NULL;
    } else if (search->other.cell != MZ_NONE) {
        search->anchor = mz_cell_center(grid, search->other.cell);
        search->away = true;
    } else if (request.kind == MZ_END_INSIDE) {
        search->anchor.y = grid->bounds.bottom;
        search->facing = (mz_point){0, -1};
    }
}

static bool run_search(end_search *search, bool on_border)
{
    search->best.cell = MZ_NONE;
    search->cost = INT64_MAX;
    return (!on_border || search_border(search)) &&
           (search->best.cell != MZ_NONE || search_cells(search));
}

/* Across seams the page is no measure of distance, so steps are counted as if there were no walls.
 */
static bool count_steps(end_search *search, mz_end_kind kind, mz_arena *scratch)
{
    mz_maze walked = *search->maze;
    if (kind != MZ_END_FARTHEST && !(search->away && walked.grid->surface))
        return true;
    walked.open = kind == MZ_END_FARTHEST ? walked.open : NULL;
    search->distances =
        mz_adopt(scratch, mz_distances(search->context, &walked, search->other.cell));
    return search->distances != NULL;
}

/* `search` comes with its maze, its pieces and the other end. */
static bool place(end_search search, mz_requested_end request, bool is_goal, mz_end *end)
{
    const mz_grid *grid = search.maze->grid;
    MZ_LOCAL_ARENA(scratch, search.context);
    request = settle(grid, request, is_goal, search.other);
    direct_search(&search, request, is_goal);
    if (request.kind == MZ_END_INSIDE) {
        search.hole = mz_largest_hole(&scratch, grid, search.first, search.end);
        if (!search.hole)
            return false;
    }
    if (!count_steps(&search, request.kind, &scratch) ||
        !run_search(&search, request.kind != MZ_END_CENTER))
        return false;
    if (request.kind == MZ_END_RANDOM && search.best.cell != MZ_NONE) {
        search.dearest = FAR_SHARE * place_cost(&search, search.best.cell);
        search.random = true;
        search.seed = request.seed;
        if (!run_search(&search, true))
            return false;
    }

    /* With no cell to choose, as in a maze that is all solid, the end stays where it was. So does
     * one that opens into a hole, if its own cell is asked for. */
    bool stays = request.kind == MZ_END_CELL && end->cell == request.cell && end->side != MZ_NONE &&
                 !mz_side_at(grid, end->cell, end->side).outer;
    if (search.best.cell != MZ_NONE && !stays)
        *end = search.best;
    return true;
}

static bool keep_to_largest_piece(end_search *search, mz_arena *scratch)
{
    const mz_graph *graph = &search->maze->grid->graph;
    uint32_t count = 0;
    uint32_t *pieces =
        mz_adopt(scratch, mz_label_pieces(search->context, graph, search->maze->open, &count));
    uint32_t *sizes = mz_take(scratch, count, sizeof *sizes);
    if (!sizes)
        return false;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++)
        sizes[pieces[cell]]++;
    for (uint32_t piece = 0; piece < count; piece++) {
        if (sizes[piece] > sizes[search->piece])
            search->piece = piece;
    }
    search->pieces = sizes[search->piece] > 1 ? pieces : NULL;
    return true;
}

bool mz_place_ends(mz_context *context, mz_maze *maze, mz_requested_end start,
                   mz_requested_end goal, bool carved)
{
    mz_requested_end requests[] = {start, goal};
    mz_end ends[] = {maze->start, maze->goal};
    if (start.kind == MZ_END_CELL && goal.kind == MZ_END_CELL && start.cell == goal.cell &&
        maze->grid->graph.cell_count > 1)
        return mz_fail(context, "the start and the goal are the same cell");
    const mz_surface *surface = maze->grid->surface;
    for (int end = 0; end < 2; end++) {
        if (surface && start.kind == MZ_END_DEFAULT && goal.kind == MZ_END_DEFAULT)
            requests[end] = (mz_requested_end){MZ_END_TOWARD, .x = surface->ends[end].x,
                                               .y = surface->ends[end].y};
        if (requests[end].kind == MZ_END_FARTHEST && !carved)
            requests[end].kind = MZ_END_DEFAULT;
    }
    end_search search = {.context = context, .maze = maze, .other = {MZ_NONE, MZ_NONE}};
    search.reading =
        maze->grid->words.chained && start.kind == MZ_END_DEFAULT && goal.kind == MZ_END_DEFAULT;
    MZ_LOCAL_ARENA(scratch, context);
    if (carved && !keep_to_largest_piece(&search, &scratch))
        return false;

    /* The more exact end is placed first, as the other depends on it. When both are FARTHEST, the
     * first starts anywhere and is placed again at the end. */
    bool first = requests[1].kind > requests[0].kind;
    bool both = requests[first].kind == MZ_END_FARTHEST;
    bool good = place(search, both ? (mz_requested_end){0} : requests[first], first, &ends[first]);
    for (int round = 0; good && round < (both ? 2 : 1); round++) {
        bool next = round == 0 ? !first : first;
        search.other = ends[!next];
        good = place(search, requests[next], next, &ends[next]);
    }
    if (good) {
        maze->start = ends[0];
        maze->goal = ends[1];
    }
    return good;
}

mz_end mz_opening_of(const mz_maze *maze, mz_cell cell)
{
    if (cell == maze->start.cell || cell == maze->goal.cell)
        return cell == maze->start.cell ? maze->start : maze->goal;
    for (uint32_t at = 0; at < maze->entrance_count; at++) {
        if (maze->entrances[at].cell == cell)
            return maze->entrances[at];
    }
    end_search search = {.maze = maze,
                         .other = {MZ_NONE, MZ_NONE},
                         .anchor = mz_box_middle(maze->grid->bounds),
                         .best = {cell, MZ_NONE},
                         .cost = INT64_MAX};
    offer_openings(&search, cell, 0);
    return search.best;
}

bool mz_add_entrance(mz_context *context, mz_maze *maze, mz_cell cell)
{
    mz_end end = mz_opening_of(maze, cell);
    if (maze->entrance_count == MZ_MAX_ENTRANCES)
        return mz_fail(context, "a maze has at most %d entrances", MZ_MAX_ENTRANCES);
    if (end.side == MZ_NONE || cell == maze->goal.cell)
        return mz_fail(context, "an entrance must lie on the outer border, and not at the goal");
    for (uint32_t at = 0; at < maze->entrance_count; at++) {
        if (maze->entrances[at].cell == cell)
            return mz_fail(context, "two entrances are the same cell");
    }
    maze->entrances[maze->entrance_count++] = end;
    return true;
}
