#include "directed.h"

#include "legs.h"
#include "tracks.h"

/* A stretch is cut into this many equal pieces. The line narrows for tight spots in grades. */
enum { PIECES = 16, GRADES = 6 };

/* In legs: how far apart arrowheads are, where no fork asks for one, and how long one that is due
 * waits for a straight leg. */
enum { INTERVAL = 4, PATIENCE = 2 };

/* The most that the line takes of its track's width, beside another and alone. */
static const double BESIDE = 0.38, ALONE = 0.6;

/* Half the width of an arrowhead: the most as a share of its track's, and of the line's weight. */
static const double HEAD_IN_TRACK = 0.62, HEAD_TO_LINE = 1.9;

typedef struct stretch {
    mz_point points[PIECES + 1];
} stretch;

typedef struct tracing {
    mz_sketch *sketch;
    const mz_course *course;
    const mz_track *tracks;
    double weight; /* where it has room */
    mz_path centerline;
    mz_path *grades[GRADES + 1], *heads;
    mz_path *line;  /* the grade that the last leg was drawn in, which ends where this begins */
    int until_head; /* in legs; negative once one is overdue */
} tracing;

/* Whether the line must come to a cell's centre, to meet the ring round an item there. In a pipe
 * the item stands on the line instead. */
static bool calls_at_center(const mz_sketch *sketch, mz_cell cell)
{
    const uint64_t *furnished = sketch->options->unmarked;
    return furnished && mz_bit(furnished, cell) && sketch->weights->pipe == 0;
}

/* The centre line from one door to another. Where either is NULL, the cell's centre stands in. */
static stretch flatten(tracing *work, mz_point center, const mz_door *from, const mz_door *to)
{
    mz_path *path = &work->centerline;
    path->verb_count = path->point_count = 0;
    mz_path_move(path, from ? from->point : center);
    if (from && to && !calls_at_center(work->sketch, from->cell)) {
        work->course->through(path, *from, *to);
    } else {
        if (from)
            work->course->spoke(path, *from, true);
        if (to)
            work->course->spoke(path, *to, false);
    }
    stretch flat = {0};
    work->sketch->arena.failed |= path->failed;
    double length = path->failed ? 0 : mz_path_travel(path, INFINITY, &flat.points[0]);
    for (int index = 0; index <= PIECES && !path->failed; index++)
        mz_path_travel(path, length * index / PIECES, &flat.points[index]);
    return flat;
}

/* That stretch moved to its right, by a distance that eases from one value to another. */
static stretch lay(tracing *work, mz_point center, const mz_door *from, const mz_door *to,
                   double first, double last)
{
    stretch flat = flatten(work, center, from, to), moved;
    for (int index = 0; index <= PIECES; index++) {
        mz_point heading = mz_unit(
            mz_minus(flat.points[index + (index < PIECES)], flat.points[index - (index > 0)]));
        if (index == 0 && from)
            heading = from->inward;
        else if (index == PIECES && to)
            heading = mz_times(to->inward, -1);
        double share = (double)index / PIECES, eased = share * share * (3 - 2 * share);
        moved.points[index] =
            mz_advance(flat.points[index], mz_rightward(heading), first + (last - first) * eased);
    }
    return moved;
}

static void follow(mz_path *line, const stretch *way)
{
    for (int index = 1; index <= PIECES; index++)
        mz_path_line(line, way->points[index]);
}

/* Half a circle, from the end of the way in to the beginning of the way out. */
static void add_hairpin(mz_path *line, const stretch *in, const stretch *out)
{
    mz_point from = in->points[PIECES], to = out->points[0], center = mz_between(from, to, 0.5);
    mz_point ahead = mz_rightward(mz_minus(from, center));
    bool forward = mz_dot(ahead, mz_minus(from, in->points[PIECES - 1])) > 0;
    mz_path_arc(line, center, mz_advance(center, ahead, forward ? 1 : -1));
    mz_path_arc(line, center, to);
}

/* An arrowhead in the middle of a stretch. Its back corners lie across the line, so that on a bend
 * they keep to the track as the line does. */
static void add_head(tracing *work, const stretch *way, double half)
{
    double piece = mz_distance(way->points[0], way->points[1]);
    int reach = (int)fmax(1, fmin(PIECES / 2.0 - 1, rint(0.8 * half / fmax(piece, 1e-9))));
    mz_point back = way->points[PIECES / 2 - reach];
    mz_point heading = mz_unit(mz_minus(way->points[PIECES / 2 + reach], back));
    mz_point across = mz_rightward(heading), base = mz_advance(back, heading, -0.15 * half);
    const mz_point corners[] = {mz_advance(base, across, half), mz_advance(back, heading, 2 * half),
                                mz_advance(base, across, -half),
                                mz_advance(back, heading, 0.1 * half)};
    mz_path_polygon(work->heads, corners, 4);
}

/* Adds an arrowhead if one is due, and if this leg is a plain one with nothing else in it. */
static void mark_direction(tracing *work, uint32_t step, mz_leg leg, const stretch *way)
{
    const mz_track *in = &work->tracks[step], *out = in + 1;
    const uint64_t *crowded = work->sketch->options->crowded;
    double length = PIECES * mz_distance(way->points[0], way->points[1]);
    bool straight = mz_distance(way->points[0], way->points[PIECES]) > 0.97 * length;
    work->until_head -= work->until_head > -PATIENCE;
    bool due = work->until_head <= (straight ? 0 : -PATIENCE);
    double half = fmin(HEAD_TO_LINE * work->weight, HEAD_IN_TRACK * fmin(in->width, out->width));
    bool roomy = !leg.stops && length > 3.5 * half && !(crowded && mz_bit(crowded, leg.cell));
    if (in->forks) {
        work->until_head = 0;
    } else if (due && roomy) {
        add_head(work, way, half);
        work->until_head = INTERVAL;
    }
}

static double weight_on(const mz_track *track)
{
    return track->width * (track->count > 1 ? BESIDE : ALONE);
}

/* The layer for a leg, of the widest grade that fits both of its tracks. */
static mz_path *grade_for(tracing *work, uint32_t step)
{
    double least = fmin(work->sketch->weights->directed_least, work->weight);
    double fits = fmin(weight_on(&work->tracks[step]), weight_on(&work->tracks[step + 1]));
    double share = fits >= work->weight ? 1
                   : fits <= least      ? 0
                                        : (fits - least) / (work->weight - least);
    int grade = least < work->weight ? (int)(GRADES * share) : 0;
    if (!work->grades[grade]) {
        mz_pen pen = {work->sketch->options->solution_color,
                      least + (work->weight - least) * grade / GRADES, MZ_TIP_ROUND, false};
        work->grades[grade] = mz_sketch_layer(work->sketch, MZ_PART_SOLUTION, pen);
    }
    return work->grades[grade];
}

static void draw_leg(tracing *work, uint32_t step, mz_leg leg)
{
    const mz_sketch *sketch = work->sketch;
    mz_door doors[2];
    const mz_door *from = NULL, *to = NULL;
    if (leg.entry != MZ_NONE) {
        doors[0] = mz_door_in(sketch, leg.cell, leg.entry);
        from = &doors[0];
    }
    if (leg.exit != MZ_NONE) {
        doors[1] = mz_door_in(sketch, leg.cell, leg.exit);
        to = &doors[1];
    }
    bool turns_back = from && leg.entry == leg.exit;
    mz_point center = mz_center_in(sketch, leg.cell);
    double first = work->tracks[step].offset, last = work->tracks[step + 1].offset;
    stretch way = lay(work, center, from, turns_back ? NULL : to, first, turns_back ? first : last);

    /* The line's round end comes as far out of an opening as a flat one would. */
    double lead = fmax(0, sketch->weights->lead - work->weight / 2);
    mz_path *line = grade_for(work, step);
    if (leg.first && from && lead > 0)
        mz_path_segment(line, mz_inside(*from, -lead), way.points[0]);
    else if (line != work->line)
        mz_path_move(line, way.points[0]);
    work->line = line;
    follow(line, &way);
    if (turns_back) {
        stretch back = lay(work, center, NULL, to, last, last);
        add_hairpin(line, &way, &back);
        follow(line, &back);
    }
    if (leg.last && to && lead > 0)
        mz_path_line(line, mz_inside(*to, -lead));
    mark_direction(work, step, leg, &way);
}

void mz_draw_directed(mz_sketch *sketch, const mz_course *course)
{
    const mz_weights *weights = sketch->weights;
    uint32_t length = sketch->options->route.length;
    tracing work = {sketch,
                    course,
                    mz_lay_tracks(sketch),
                    weights->directed,
                    .centerline.context = sketch->arena.context,
                    .until_head = 3};
    if (!work.tracks)
        return;
    /* A line that doubles is thinner throughout, and smooth, since a corner has no parallel. */
    double doubled = 0;
    for (uint32_t step = 0; step < length; step++) {
        const mz_track *track = &work.tracks[step];
        doubled = fmax(doubled, track->count > 1 ? weight_on(track) : 0);
        if ((track->count > 1 || track->forks) && !sketch->chains)
            work.course = &mz_smooth_course;
    }
    if (doubled > 0)
        work.weight = fmax(weights->directed_least, fmin(doubled, 0.75 * weights->directed));
    mz_pen filled = {sketch->options->solution_color, .filled = true};
    work.heads = mz_sketch_layer(sketch, MZ_PART_SOLUTION, filled);
    for (uint32_t step = 0; step < length && mz_goes_on(sketch, step); step++) {
        mz_leg leg = mz_leg_at(sketch, step);
        if (!leg.covered)
            draw_leg(&work, step, leg);
    }
    mz_path_clear(&work.centerline);
}
