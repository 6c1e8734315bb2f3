#include "strands.h"

#include "renderers/figure/walls.h"

/* One curve stands for two ties if it passes this near the bead between, as a share of the scale.
 */
static const double FLATNESS = 0.008;

/* The walls that meet at a bead. A strand goes on only where there are just two. */
typedef struct meeting {
    uint32_t count, ties[2];
} meeting;

typedef struct tracing {
    const mz_chains *chains;
    const uint8_t *grades;
    mz_path *const *paths;
    meeting *meetings;
    uint64_t *drawn;
    mz_path *last; /* that was added to, which ends at `pen` */
    mz_point pen;
} tracing;

/* A tie, as it is walked. */
typedef struct stride {
    uint32_t tie, from, to;
} stride;

static stride along(const tracing *work, uint32_t tie, uint32_t from)
{
    const uint32_t *beads = work->chains->ties.items[tie].beads;
    return (stride){tie, from, beads[beads[0] == from]};
}

/* Its tie is MZ_NONE where the strand ends. */
static stride after(const tracing *work, stride last)
{
    const meeting *there = &work->meetings[last.to];
    if (there->count != 2)
        return (stride){.tie = MZ_NONE};
    return along(work, there->ties[there->ties[0] == last.tie], last.to);
}

/* The strand's heading at the end of a stride. */
static mz_point heading_after(const tracing *work, stride last)
{
    stride next = after(work, last);
    mz_point here = mz_bead_point(work->chains, last.to);
    mz_point in = mz_unit(mz_minus(here, mz_bead_point(work->chains, last.from)));
    if (next.tie == MZ_NONE)
        return in;
    return mz_unit(mz_plus(in, mz_unit(mz_minus(mz_bead_point(work->chains, next.to), here))));
}

/* The handles of a curve from the start of one stride to the end of another. */
static void span(const tracing *work, stride first, stride last, double length, mz_point handles[2])
{
    mz_point back = heading_after(work, (stride){first.tie, first.to, first.from});
    handles[0] = mz_advance(mz_bead_point(work->chains, first.from), back, -length / 3);
    handles[1] =
        mz_advance(mz_bead_point(work->chains, last.to), heading_after(work, last), -length / 3);
}

static int grade_of(const tracing *work, uint32_t tie)
{
    return work->grades ? work->grades[tie] : 0;
}

static bool is_left(const tracing *work, uint32_t tie)
{
    return tie != MZ_NONE && !mz_bit(work->drawn, tie);
}

/* Adds a curve for a stride, and for the next too if that is near enough. Returns the last. */
static stride add_curve(tracing *work, mz_path *path, stride first)
{
    const mz_chains *chains = work->chains;
    double length = mz_tie_length(chains, &chains->ties.items[first.tie]);
    stride next = after(work, first);
    mz_point handles[2];
    if (is_left(work, next.tie) && grade_of(work, next.tie) == grade_of(work, first.tie) &&
        !mz_tie_stays(chains, &chains->ties.items[next.tie])) {
        double both = length + mz_tie_length(chains, &chains->ties.items[next.tie]);
        mz_point end = mz_bead_point(chains, next.to);
        span(work, first, next, both, handles);
        mz_point passed =
            mz_curve_point(mz_bead_point(chains, first.from), handles, end, length / both);
        const mz_bead *between = &chains->beads.items[first.to];
        if (mz_distance(passed, between->point) < FLATNESS * between->scale) {
            mz_path_curve(path, handles[0], handles[1], end);
            mz_set_bit(work->drawn, next.tie);
            return next;
        }
    }
    span(work, first, first, length, handles);
    mz_path_curve(path, handles[0], handles[1], mz_bead_point(chains, first.to));
    return first;
}

static void put_pen(tracing *work, mz_path *path, mz_point point)
{
    if (path != work->last || mz_distance(point, work->pen) > 0)
        mz_path_move(path, point);
    work->last = path;
}

/* A step in width shows on a straight wall, so the ends of a tie go part of the way to a thinner
 * neighbour's. */
static void add_straight(tracing *work, stride own)
{
    const mz_chains *chains = work->chains;
    mz_side line = {mz_bead_point(chains, own.from), mz_bead_point(chains, own.to),
                    .arc = chains->ties.items[own.tie].arc};
    const uint32_t ties[] = {after(work, (stride){own.tie, own.to, own.from}).tie, own.tie,
                             after(work, own).tie};
    mz_point from = line.from;
    for (int third = 0; third < 3; third++) {
        int grade = grade_of(work, own.tie);
        if (ties[third] != MZ_NONE && grade_of(work, ties[third]) < grade)
            grade = (grade + grade_of(work, ties[third])) / 2;
        put_pen(work, work->paths[grade], from);
        from =
            third == 2 ? line.to : mz_side_point(&line, mz_side_length(&line) * (third + 1) / 3, 0);
        mz_path_follow(work->last, from, line.arc);
        work->pen = from;
    }
}

static void add_strand(tracing *work, stride next)
{
    const mz_chains *chains = work->chains;
    for (; is_left(work, next.tie); next = after(work, next)) {
        mz_set_bit(work->drawn, next.tie);
        if (mz_tie_stays(chains, &chains->ties.items[next.tie])) {
            add_straight(work, next);
        } else {
            put_pen(work, work->paths[grade_of(work, next.tie)], mz_bead_point(chains, next.from));
            next = add_curve(work, work->last, next);
            work->pen = mz_bead_point(chains, next.to);
        }
    }
}

void mz_trace_strands(mz_sketch *sketch, mz_role role, const uint8_t *grades, mz_path *const *paths)
{
    const mz_chains *chains = sketch->chains;
    const mz_tie *ties = chains->ties.items;
    tracing work = {chains, grades, paths,
                    .meetings = mz_take(&sketch->arena, chains->beads.count, sizeof(meeting))};
    work.drawn = mz_take(&sketch->arena, mz_bit_words(chains->ties.count), sizeof *work.drawn);
    for (uint32_t tie = 0; tie < chains->ties.count && mz_goes_on(sketch, tie); tie++) {
        for (int end = 0; end < 2 && ties[tie].role == role; end++) {
            meeting *there = &work.meetings[ties[tie].beads[end]];
            there->ties[there->count++ % 2] = tie;
        }
    }
    /* What remains once all that have ends are drawn is closed loops. */
    for (int loops = 0; loops < 2; loops++) {
        for (uint32_t tie = 0; tie < chains->ties.count && mz_goes_on(sketch, tie); tie++) {
            for (int end = 0; end < 2 && ties[tie].role == role; end++) {
                if (loops || work.meetings[ties[tie].beads[end]].count != 2)
                    add_strand(&work, along(&work, tie, ties[tie].beads[end]));
            }
        }
    }
}

void mz_draw_strands(mz_sketch *sketch)
{
    mz_pen pen = {sketch->options->wall_color, sketch->weights->wall, MZ_TIP_ROUND, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    mz_trace_strands(sketch, MZ_IN_WALL, NULL, &path);
    path->any_order = true;
    mz_draw_border(sketch);
}
