/* Floors: copies of a flat grid, and the stairs between them. */
#include "core/base/limits.h"
#include "draft.h"

#include <mazefolio/bits.h>
#include <mazefolio/random.h>

/* Each staircase is the best of this many cells, drawn at random. */
#define CANDIDATES 12

/* It keeps away from this many of those before it, which is all when there are few. */
#define REMEMBERED 64

static bool check_floors(mz_context *context, const mz_grid *grid, const uint32_t floors[2])
{
    if (floors[0] == 0 || floors[1] == 0)
        return mz_fail(context, "a maze needs at least one floor");
    if (!mz_grid_is_flat(grid))
        return mz_fail(context, "floors are made from a grid that has no floors or weave yet");
    double longest = grid->floor_cells > grid->graph.rows ? grid->floor_cells : grid->graph.rows;
    return mz_check_cells(context, longest * floors[0] * floors[1], "with floors or weave");
}

/* The next floor in one of the two dimensions, or MZ_NONE. */
static uint32_t next_floor(const uint32_t floors[2], uint32_t floor, int dimension)
{
    if (dimension == 0)
        return floor % floors[0] + 1 < floors[0] ? floor + 1 : MZ_NONE;
    return floor / floors[0] + 1 < floors[1] ? floor + floors[0] : MZ_NONE;
}

static size_t count_flights(const uint32_t floors[2])
{
    return 2 * (size_t)floors[0] * floors[1] - floors[0] - floors[1];
}

/* With no `stairs`, every cell has them. */
static mz_grid *stack(mz_context *context, const mz_grid *grid, const uint32_t floors[2],
                      const mz_pair *stairs, uint32_t stair_count)
{
    uint32_t count = floors[0] * floors[1], cells = grid->floor_cells;
    size_t edges = stairs ? stair_count : count_flights(floors) * cells;
    mz_draft copy = {0};
    bool good = mz_draft_begin(context, &copy, grid, count, 0, edges);
    for (uint32_t floor = 0; good && floor < count; floor++) {
        mz_draft_copy(&copy, grid, floor);
        for (uint32_t at = 0; !stairs && at < 2 * cells; at++) {
            uint32_t next = next_floor(floors, floor, (int)(at % 2));
            if (next != MZ_NONE)
                copy.pairs[copy.edges++] = (mz_pair){floor * cells + at / 2, next * cells + at / 2};
        }
        copy.grid->floors[0] = floors[0];
        copy.grid->floors[1] = floors[1];
        good = !mz_interrupted(context);
    }
    if (good && stairs) {
        copy.grid->stair_count = stair_count;
        copy.grid->stairs = mz_take(&copy.grid->memory, stair_count, sizeof *stairs);
        for (uint32_t at = 0; copy.grid->stairs && at < stair_count; at++)
            copy.pairs[copy.edges++] = copy.grid->stairs[at] = stairs[at];
    }
    return mz_draft_end(&copy, good);
}

mz_grid *mz_grid_stack(mz_context *context, const mz_grid *grid, uint32_t floors, uint32_t wings)
{
    const uint32_t both[2] = {floors, wings};
    return check_floors(context, grid, both) ? stack(context, grid, both, NULL, 0) : NULL;
}

mz_grid *mz_grid_stack_with(mz_context *context, const mz_grid *grid, const uint32_t floors[2],
                            const mz_pair *stairs, uint32_t count)
{
    if (!check_floors(context, grid, floors))
        return NULL;
    MZ_LOCAL_ARENA(scratch, context);
    uint32_t cells = grid->floor_cells, all = cells * floors[0] * floors[1];
    uint64_t *taken = mz_take(&scratch, mz_bit_words(all), sizeof *taken);
    bool good = taken && (count > 0 || mz_fail(context, "floors need stairs between them"));
    for (uint32_t at = 0; good && at < count; at++) {
        mz_cell a = stairs[at].a, b = stairs[at].b;
        bool twins = a < all && a % cells == b % cells && b < all &&
                     (b / cells == next_floor(floors, a / cells, 0) ||
                      b / cells == next_floor(floors, a / cells, 1));
        good = (twins && !mz_bit(taken, a) && !mz_bit(taken, b)) ||
               mz_fail(context, "stairs cannot lead from cell %u to cell %u", a, b);
        for (int end = 0; good && end < 2; end++)
            mz_set_bit(taken, end ? b : a);
    }
    return good ? stack(context, grid, floors, stairs, count) : NULL;
}

typedef struct planner {
    const mz_grid *grid; /* one floor */
    mz_random random;
    uint64_t *taken; /* the cells of all floors that have stairs */
    mz_pair *stairs;
    uint32_t count;
} planner;

/* How far a place is from the last stairs on either of two floors. The border counts as near,
 * since the ends lie there. */
static int64_t elbow_room(const planner *plan, mz_cell place, uint32_t floor, uint32_t next)
{
    const mz_grid *grid = plan->grid;
    uint32_t cells = grid->floor_cells;
    mz_point center = mz_cell_center(grid, place);
    double nearest = 1e9;
    for (uint32_t back = 1; back <= plan->count && back <= REMEMBERED; back++) {
        mz_pair other = plan->stairs[plan->count - back];
        uint32_t lower = other.a / cells, upper = other.b / cells;
        if (lower == floor || lower == next || upper == floor || upper == next)
            nearest = fmin(nearest, mz_distance(center, mz_cell_center(grid, other.a % cells)));
    }
    return mz_quantize(nearest) / (mz_cell_on_border(grid, place) ? 16 : 1);
}

static void add_staircase(planner *plan, uint32_t floor, uint32_t next)
{
    uint32_t cells = plan->grid->floor_cells;
    mz_cell best = MZ_NONE;
    int64_t most = -1;
    for (int tried = 0; tried < CANDIDATES; tried++) {
        mz_cell place = mz_random_below(&plan->random, cells);
        while (mz_bit(plan->taken, floor * cells + place) ||
               mz_bit(plan->taken, next * cells + place))
            place = mz_random_below(&plan->random, cells);
        int64_t room = elbow_room(plan, place, floor, next);
        best = room > most ? place : best;
        most = room > most ? room : most;
    }
    mz_set_bit(plan->taken, floor * cells + best);
    mz_set_bit(plan->taken, next * cells + best);
    plan->stairs[plan->count++] = (mz_pair){floor * cells + best, next * cells + best};
}

/* So few that a free place is always left, however the earlier stairs of two floors lie. */
static uint32_t most_stairs(const mz_grid *grid, const uint32_t floors[2])
{
    bool table = floors[0] > 1 && floors[1] > 1;
    return grid->floor_cells / (table ? 6 : 2);
}

mz_grid *mz_grid_stack_sparsely(mz_context *context, const mz_grid *grid, const uint32_t floors[2],
                                uint32_t count, uint64_t seed)
{
    if (!check_floors(context, grid, floors))
        return NULL;
    if (count > most_stairs(grid, floors)) {
        mz_fail(context, "floors of %u cells have room for %u staircases between them, not %u",
                grid->floor_cells, most_stairs(grid, floors), count);
        return NULL;
    }
    MZ_LOCAL_ARENA(scratch, context);
    uint32_t all = floors[0] * floors[1];
    planner plan = {grid, .random = {seed}};
    plan.taken = mz_take(&scratch, mz_bit_words(all * grid->floor_cells), sizeof *plan.taken);
    plan.stairs = mz_take(&scratch, count_flights(floors) * count, sizeof *plan.stairs);
    if (!plan.stairs)
        return NULL;
    for (uint32_t flight = 0; flight < 2 * all; flight++) {
        uint32_t next = next_floor(floors, flight / 2, (int)(flight % 2));
        for (uint32_t made = 0; next != MZ_NONE && made < count; made++) {
            if (mz_interrupted(context))
                return NULL;
            add_staircase(&plan, flight / 2, next);
        }
    }
    return mz_grid_stack_with(context, grid, floors, plan.stairs, plan.count);
}
