#include "relax.h"

#include "contacts.h"
#include "core/base/limits.h"
#include "rails.h"
#include "renderers/figure/sides.h"
#include "swirl.h"

#include <string.h>

/* The forces below were tuned together, for even corridors, few wrinkles and wide narrowest gaps.
 * Repulsion is worked out once a round, and the ties pull in so many steps. */
enum { STEPS = 4 };

/* In a round: how walls repel walls and passages, and how a hub keeps to its cell. */
static const double REPULSION = 0.1, CENTERING = 0.05, HOMING = 0.3;

/* In a step: how a wall keeps its length, straightens and resists bending, and how it comes to
 * stand upright on the border. */
static const double SPRING = 0.18, TENSION = 0.02, STIFFNESS = 0.12, UPRIGHT = 0.25;

/* How a passage straightens and keeps its length, how a door is drawn between its two corners,
 * and how those follow it, with a wall and without. */
static const double PASSAGE_TENSION = 0.03, PASSAGE_SPRING = 0.04;
static const double DOOR_PULL = 0.05, WALLED_PULL = 0.002, FREE_PULL = 0.1;

/* The share of its speed that a bead keeps from step to step. */
static const double MOMENTUM = 0.5;

/* The swirl lasts for the first share of the rounds. From the second on, strides shorten and walls
 * are kept more firmly off the passages, so that all comes to rest with no pinch. */
static const double SWIRLING = 0.45, SETTLING = 0.6;
static const double FIRST_STRIDE = 0.12, LAST_STRIDE = 0.018;
static const double FIRST_FIRMNESS = 0.45, LAST_FIRMNESS = 2.5;

/* A loose end repels as this much more wall would, or others would come too near it. */
static const double TIP_MASS = 0.4;

/* A cell on the border that is less wide than this was cut. */
static const double CUT_CELL = 0.9;

typedef struct outline {
    mz_point sum; /* of the middles of its ties, each times its length */
    double length;
} outline;

typedef struct relaxing {
    mz_arena arena;
    mz_relaxation how;
    mz_bodies bodies;
    double *lengths; /* at which each tie is at rest */
    mz_point *swirl; /* may be NULL */
    mz_rails rails;
    uint32_t cells;
    outline *outlines; /* of each of them */
} relaxing;

static void add(mz_point *sum, mz_point vector, double share)
{
    *sum = mz_plus(*sum, mz_times(vector, share));
}

/* Repulsion alone would gather the hubs at the widest places. So each is drawn to the middle of its
 * cell's outline, but gently, since that of a bent cell lies outside it. */
static void draw_hubs_home(relaxing *work)
{
    const mz_chains *chains = work->bodies.chains;
    memset(work->outlines, 0, work->cells * sizeof *work->outlines);
    MZ_EACH_TIE (tie, chains) {
        if (tie->role == MZ_IN_PASSAGE)
            continue;
        mz_point from = mz_bead_point(chains, tie->beads[0]),
                 to = mz_bead_point(chains, tie->beads[1]);
        double length = mz_distance(from, to);
        for (int side = tie->cells[0] == tie->cells[1]; side < 2; side++) {
            add(&work->outlines[tie->cells[side]].sum, mz_between(from, to, 0.5), length);
            work->outlines[tie->cells[side]].length += length;
        }
    }
    for (mz_cell cell = 0; cell < work->cells; cell++) {
        const mz_bead *hub = mz_hub_of(chains, cell);
        const outline *own = &work->outlines[cell];
        mz_point way = mz_minus(mz_times(own->sum, 1 / own->length), hub->point);
        add(&work->bodies.each[chains->first_hub + cell].push, way,
            HOMING / (1 + 2 * mz_length(way) / hub->scale));
    }
}

/* `progress` goes from 0 toward 1. */
static void begin_round(relaxing *work, double progress)
{
    const mz_chains *chains = work->bodies.chains;
    double late = fmax(0, (progress - SETTLING) / (1 - SETTLING));
    double stride = FIRST_STRIDE + (LAST_STRIDE - FIRST_STRIDE) * late;
    bool swirls = work->swirl && progress < SWIRLING;
    mz_sort_bodies(&work->bodies);
    for (uint32_t bead = 0; bead < chains->beads.count; bead++) {
        const mz_bead *own = &chains->beads.items[bead];
        mz_body *body = &work->bodies.each[bead];
        if (own->pinned)
            continue;
        body->anchor = own->point;
        body->leash = stride * own->scale;
        body->push = swirls ? mz_times(work->swirl[bead], 1 / (SWIRLING * work->how.rounds))
                            : (mz_point){0, 0};
        body->home = mz_plus(body->home, body->push);
        if (own->role == MZ_IN_NOTHING)
            continue;
        bool wall = own->role == MZ_IN_WALL;
        double gain = wall ? REPULSION * body->mass / (MZ_WALL_TIE * own->scale) : CENTERING;
        body->push = mz_plus(body->push, mz_times(mz_repulsion_at(&work->bodies, own), gain));
        if (wall)
            body->push =
                mz_plus(body->push, mz_times(mz_minus(body->home, own->point), work->how.tether));
    }
    draw_hubs_home(work);
    mz_keep_apart(&work->bodies, FIRST_FIRMNESS + (LAST_FIRMNESS - FIRST_FIRMNESS) * late);
}

static void pull_along(relaxing *work, const mz_tie *tie, double rest)
{
    const mz_bead *beads = work->bodies.chains->beads.items;
    const mz_bead *first = &beads[tie->beads[0]], *second = &beads[tie->beads[1]];
    mz_body *from = &work->bodies.each[tie->beads[0]], *to = &work->bodies.each[tie->beads[1]];
    mz_point along = mz_minus(second->point, first->point);
    double strain = 1 - rest / (mz_length(along) + 1e-9);
    if (tie->role == MZ_IN_NOTHING) {
        add(&from->pull, along,
            first->role == MZ_IN_WALL ? WALLED_PULL * (strain > 0) * strain : FREE_PULL);
        add(&to->pull, along, -DOOR_PULL);
    } else if (tie->role == MZ_IN_PASSAGE) {
        bool dead_end = from->degree == 1 || to->degree == 1;
        double share =
            work->how.walls_stay ? 0 : (dead_end ? 0 : PASSAGE_TENSION) + PASSAGE_SPRING * strain;
        add(&from->pull, along, share);
        add(&to->pull, along, -share);
    } else {
        mz_point force = mz_times(along, SPRING * strain + TENSION);
        add(&force, mz_minus(from->bend, to->bend), STIFFNESS);
        add(&from->pull, mz_plus(force, mz_times(along, mz_is_foot(first) * UPRIGHT)), 1);
        add(&to->pull, mz_plus(force, mz_times(along, mz_is_foot(second) * UPRIGHT)), -1);
    }
}

static void move(relaxing *work, uint32_t bead)
{
    mz_bead *own = &work->bodies.chains->beads.items[bead];
    mz_body *body = &work->bodies.each[bead];
    mz_point point = own->point;
    add(&point, body->push, 1.0 / STEPS);
    add(&point, body->pull, body->degree > 2 ? 2.0 / body->degree : 1);
    add(&point, body->speed, MOMENTUM);
    mz_point gone = mz_minus(point, body->anchor);
    if (mz_dot(gone, gone) > body->leash * body->leash)
        point = mz_plus(body->anchor, mz_times(gone, body->leash / mz_length(gone)));
    if (mz_is_foot(own))
        point = mz_slide(&work->rails, bead, point);
    body->speed = mz_minus(point, own->point);
    own->point = point;
}

static void step(relaxing *work)
{
    const mz_chains *chains = work->bodies.chains;
    MZ_EACH_TIE (tie, chains) {
        if (tie->role != MZ_IN_WALL)
            continue;
        mz_point along =
            mz_minus(mz_bead_point(chains, tie->beads[1]), mz_bead_point(chains, tie->beads[0]));
        mz_body *from = &work->bodies.each[tie->beads[0]], *to = &work->bodies.each[tie->beads[1]];
        add(&from->bend, along, from->degree > 1);
        add(&to->bend, along, -(to->degree > 1));
    }
    MZ_EACH_TIE (tie, chains) {
        if (tie->role != MZ_IN_BORDER && tie->role != MZ_IN_OPENING)
            pull_along(work, tie, work->lengths[tie - chains->ties.items]);
    }
    for (uint32_t bead = 0; bead < chains->beads.count; bead++) {
        if (!chains->beads.items[bead].pinned)
            move(work, bead);
        work->bodies.each[bead].pull = work->bodies.each[bead].bend = (mz_point){0, 0};
    }
}

/* How many times their length the walls want to have. */
static double growth_of(const mz_chains *chains, double corridor)
{
    double lined = 0; /* the area that they would line with corridors as wide as the scale */
    MZ_EACH_TIE (tie, chains) {
        double sides = tie->role == MZ_IN_WALL ? 1 : tie->role == MZ_IN_BORDER ? 0.5 : 0;
        lined += sides * mz_tie_length(chains, tie) * chains->beads.items[tie->beads[0]].scale;
    }
    return fmax(0.75, fmin(1.2, chains->area / (corridor * lined)));
}

/* Finds the lengths at which the ties are at rest, and the masses. A very short wall grows. */
static void weigh(relaxing *work)
{
    mz_chains *chains = work->bodies.chains;
    double growth = growth_of(chains, work->how.corridor);
    MZ_EACH_TIE (tie, chains) {
        double rest = mz_tie_length(chains, tie);
        if (tie->role == MZ_IN_WALL)
            rest = growth * fmax(rest, MZ_WALL_TIE / 2 * chains->beads.items[tie->beads[0]].scale);
        work->lengths[tie - chains->ties.items] = rest;
        for (int end = 0; end < 2 && tie->role != MZ_IN_NOTHING; end++) {
            work->bodies.each[tie->beads[end]].mass += (float)(rest / 2);
            work->bodies.each[tie->beads[end]].degree++;
        }
    }
    for (uint32_t bead = 0; bead < chains->beads.count; bead++) {
        mz_bead *own = &chains->beads.items[bead];
        mz_body *body = &work->bodies.each[bead];
        body->home = own->point;
        if (mz_is_loose_end(&work->bodies, bead))
            body->mass += (float)(TIP_MASS * own->scale);
    }
}

/* An outline may have cut a cell too small for its passage, so the walls of those still move. */
static void pin_walls(mz_chains *chains, const mz_grid *grid)
{
    MZ_EACH_TIE (tie, chains) {
        bool cut = false;
        for (int side = 0; side < 2 && grid->size[1] == 0; side++)
            cut |=
                mz_degree(&grid->graph, tie->cells[side]) < mz_side_count(grid, tie->cells[side]) &&
                mz_cell_width(grid, tie->cells[side]) < CUT_CELL;
        for (int end = 0; end < 2; end++) {
            mz_bead *own = &chains->beads.items[tie->beads[end]];
            own->pinned |= !cut && own->role != MZ_IN_PASSAGE && tie->role == MZ_IN_WALL;
        }
    }
}

static bool run(relaxing *work, const mz_maze *maze)
{
    mz_chains *chains = work->bodies.chains;
    size_t count = chains->beads.count;
    double side = 0.7 * sqrt(chains->area / maze->grid->graph.cell_count);
    work->bodies.each = mz_take(&work->arena, count, sizeof *work->bodies.each);
    work->bodies.lines = mz_new_buckets(&work->arena, maze->grid->bounds, side, count);
    work->bodies.passages = mz_new_buckets(&work->arena, maze->grid->bounds, side, count);
    work->lengths = mz_take(&work->arena, chains->ties.count, sizeof *work->lengths);
    work->cells = maze->grid->graph.cell_count;
    work->outlines = mz_take(&work->arena, work->cells, sizeof *work->outlines);
    work->rails = mz_lay_rails(&work->arena, chains);
    if (work->how.swirl > 0)
        work->swirl = mz_swirl(&work->arena, maze, chains, work->how.swirl);
    if (work->arena.failed)
        return false;
    weigh(work);
    if (work->how.walls_stay)
        pin_walls(chains, maze->grid);
    for (int round = 0; round < work->how.rounds; round++) {
        if (mz_interrupted(work->arena.context))
            return false;
        begin_round(work, (round + 0.5) / work->how.rounds);
        for (int taken = 0; taken < STEPS; taken++)
            step(work);
    }
    mz_sort_bodies(&work->bodies);
    mz_measure_room(&work->bodies);
    return true;
}

mz_chains *mz_relax(mz_context *context, const mz_maze *maze, mz_relaxation how)
{
    if (!mz_grid_is_flat(maze->grid) || maze->grid->graph.cell_count > MZ_MAX_RELAXED_CELLS) {
        mz_fail(context, "only the walls of a flat maze of up to %d cells can be relaxed",
                MZ_MAX_RELAXED_CELLS);
        return NULL;
    }
    relaxing work = {{.context = context}, how, .bodies.chains = mz_chain_maze(context, maze)};
    bool done = work.bodies.chains && run(&work, maze);
    mz_arena_free(&work.arena);
    if (done)
        return work.bodies.chains;
    mz_chains_free(work.bodies.chains);
    return NULL;
}
