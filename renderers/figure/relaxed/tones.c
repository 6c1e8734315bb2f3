#include "tones.h"

#include "core/base/segment.h"
#include "renderers/figure/buckets.h"
#include "renderers/figure/walls.h"
#include "strands.h"

/* The narrowest passage: in points, which is a millimetre and what a curve may stray from its ties,
 * and as a share of its room, for large cells. */
static const double NARROWEST = 1.06 * 72 / 25.4, NARROWEST_SHARE = 0.36;

/* The thinnest wall, in points, and as a share of a cell. */
static const double THINNEST = 0.4, THINNEST_SHARE = 0.045;

/* The width of the border, where the passages beside it have room for that. */
static const double FRAME = 0.26;

/* The darkness of a maze that has no tones, and the most of the paper that ink covers. */
static const double EVEN_TONE = 0.3, FULLEST = 0.62;

/* As a share of the scale: the radius over which the eye is taken to blend ink and paper. */
static const double BLEND = 1.5;

/* How much wider a wall may grow along its length, for each unit of that. */
static const double TAPER = 0.3;

/* Widths come in so many grades, each too slight a step to catch the eye. */
enum { GRADES = 40, CORRECTIONS = 2 };

/* A tie of a wall or of the border. */
typedef struct stroke {
    mz_point middle;
    double length, scale, tone;
    double width, widest;
    double cover; /* the share of the paper about it that ink covers */
} stroke;

/* The widths of the strokes that meet at a bead. */
typedef struct joint {
    double sum, count, thinnest;
} joint;

typedef struct shading {
    mz_sketch *sketch;
    const mz_tie *ties;
    size_t count;
    stroke *strokes;
    mz_buckets ink;
    joint *joints;            /* at each bead */
    double lightest, darkest; /* the cover at the tones 0 and 1 */
} shading;

mz_weights mz_weigh_toned_walls(const mz_weight_request *request)
{
    const mz_clearances *room = request->room;
    double thinnest = fmax(THINNEST / request->scale, THINNEST_SHARE);
    mz_weights weights = mz_weigh_walls(request, thinnest, 0.1);
    /* In a thumbnail no wall is thin enough for that, and the picture matters more. */
    double tight = 2 * room->chains->tight_room;
    bool tiny = request->ornament || tight - weights.wall < NARROWEST / request->scale;
    weights.passage = tiny ? NARROWEST_SHARE * tight : NARROWEST / request->scale;
    weights.border = fmax(weights.wall, FRAME);
    mz_weigh_passages(&weights, room);
    weights.swelling = 1 - NARROWEST_SHARE;

    double gap = fmax(weights.passage, NARROWEST_SHARE * room->tightest);
    gap = fmin(gap, room->tightest - weights.wall);
    weights.solution = weights.solution_least = 0.8 * gap;
    weights.solution_loss = fmax(weights.wall, room->door - 1.5 * gap);
    return mz_limit_solution(weights, request);
}

static void list_strokes(shading *work)
{
    const mz_chains *chains = work->sketch->chains;
    const mz_weights *weights = work->sketch->weights;
    const double *tones = work->sketch->options->tones;
    for (size_t index = 0; index < work->count; index++) {
        const mz_tie *tie = &work->ties[index];
        const mz_bead *from = &chains->beads.items[tie->beads[0]];
        const mz_bead *to = &chains->beads.items[tie->beads[1]];
        double scale = (from->scale + to->scale) / 2;
        double widest = 2 * tie->room - fmax(weights->passage, NARROWEST_SHARE * 2 * tie->room);
        widest = fmin(widest, weights->swelling * scale);
        /* A round end must not show outside the border. */
        if (mz_is_foot(from) || mz_is_foot(to) || tie->role == MZ_IN_BORDER)
            widest = fmin(widest, weights->border);
        work->strokes[index] = (stroke){
            mz_between(from->point, to->point, 0.5),
            mz_tie_length(chains, tie),
            scale,
            tones ? (tones[tie->cells[0]] + tones[tie->cells[1]]) / 2 : EVEN_TONE,
            .widest = fmax(weights->wall, widest),
        };
    }
}

/* Walls stay thin round a bead of a passage that an item or the mark of an end may stand on. */
static void keep_clear(shading *work, const mz_bead *bead)
{
    MZ_EACH_NEAR (other, &work->ink, mz_entry_at(&work->ink, bead->point),
                  bead->room + bead->scale) {
        const mz_tie *tie = &work->ties[other->id];
        double distance =
            mz_distance_to(mz_bead_point(work->sketch->chains, tie->beads[0]),
                           mz_bead_point(work->sketch->chains, tie->beads[1]), bead->point);
        double widest = work->sketch->weights->wall + 2 * fmax(0, distance - bead->room);
        work->strokes[other->id].widest = fmin(work->strokes[other->id].widest, widest);
    }
}

static void make_room_for_items(shading *work)
{
    const mz_sketch *sketch = work->sketch;
    const mz_chains *chains = sketch->chains;
    const uint64_t *crowded = sketch->options->crowded;
    for (size_t index = 0; index < work->count; index++) {
        if (mz_bars_way(work->ties[index].role))
            mz_put_entry(&work->ink, work->strokes[index].middle, 0, (uint32_t)index);
    }
    mz_sort_entries(&work->ink);
    for (uint32_t index = 0; index < mz_end_count(sketch->maze); index++) {
        mz_end end = mz_end_at(sketch->maze, index);
        if (end.side == MZ_NONE)
            keep_clear(work, mz_hub_of(chains, end.cell));
    }
    MZ_EACH_TIE (tie, chains) {
        if (crowded && tie->role == MZ_IN_PASSAGE && mz_bit(crowded, tie->cells[0])) {
            keep_clear(work, &chains->beads.items[tie->beads[0]]);
            if (mz_bit(crowded, tie->cells[1]))
                keep_clear(work, &chains->beads.items[tie->beads[1]]);
        }
    }
}

static double wanted_cover(const shading *work, const stroke *own)
{
    return work->lightest + (work->darkest - work->lightest) * own->tone;
}

/* The border stands for the picture beyond it, or the walls beside it would make up for that. */
static void measure_cover(shading *work)
{
    for (size_t index = 0; index < work->count; index++) {
        const stroke *own = &work->strokes[index];
        double width = work->ties[index].role == MZ_IN_WALL ? own->width
                                                            : wanted_cover(work, own) * own->scale;
        if (mz_bars_way(work->ties[index].role))
            mz_put_entry(&work->ink, own->middle, width * own->length, (uint32_t)index);
    }
    mz_sort_entries(&work->ink);
    for (size_t index = 0; index < work->count && mz_goes_on(work->sketch, index); index++) {
        stroke *own = &work->strokes[index];
        if (work->ties[index].role != MZ_IN_WALL)
            continue;
        mz_entry at = mz_entry_at(&work->ink, own->middle);
        float reach = (float)(BLEND * own->scale), limit = reach * reach, sum = 0;
        MZ_EACH_NEAR (other, &work->ink, at, reach) {
            float dx = at.x - other->x, dy = at.y - other->y;
            float spare = fmaxf(0, limit - dx * dx - dy * dy);
            sum += other->weight * spare * spare;
        }
        own->cover = 3 * sum / (MZ_PI * limit * limit * limit);
    }
}

/* Tells each bead of the lines that meet there. */
static void gather_widths(shading *work)
{
    for (size_t bead = 0; bead < work->sketch->chains->beads.count; bead++)
        work->joints[bead] = (joint){.thinnest = INFINITY};
    for (size_t index = 0; index < work->count; index++) {
        for (int end = 0; end < 2 && mz_bars_way(work->ties[index].role); end++) {
            joint *there = &work->joints[work->ties[index].beads[end]];
            there->sum += work->strokes[index].width;
            there->thinnest = fmin(there->thinnest, work->strokes[index].width);
            there->count++;
        }
    }
}

typedef double reshaper(const stroke *own, joint from, joint to);

static double evened(const stroke *own, joint from, joint to)
{
    return fmin(own->widest, (from.sum / from.count + to.sum / to.count) / 2);
}

static double tapered(const stroke *own, joint from, joint to)
{
    return fmin(own->width, fmin(from.thinnest, to.thinnest) + TAPER * own->length);
}

static void reshape(shading *work, reshaper *width_of)
{
    gather_widths(work);
    for (size_t index = 0; index < work->count; index++) {
        const mz_tie *tie = &work->ties[index];
        stroke *own = &work->strokes[index];
        if (mz_bars_way(tie->role))
            own->width = width_of(own, work->joints[tie->beads[0]], work->joints[tie->beads[1]]);
    }
}

/* Evens the widths along each wall, and then thins whatever would swell too suddenly. */
static void smooth_widths(shading *work)
{
    reshape(work, evened);
    reshape(work, tapered);
    reshape(work, tapered);
}

/* The cover that walls give at their thinnest or at their widest, where the picture is lightest or
 * darkest. */
static double utmost_cover(shading *work, bool dark)
{
    for (size_t index = 0; index < work->count; index++)
        work->strokes[index].width =
            dark ? work->strokes[index].widest : work->sketch->weights->wall;
    smooth_widths(work);
    measure_cover(work);
    double sum = 0, weight = 0;
    for (size_t index = 0; index < work->count; index++) {
        const stroke *own = &work->strokes[index];
        double say = work->ties[index].role != MZ_IN_WALL
                         ? 0
                         : pow(dark ? own->tone : 1 - own->tone, 6) + 1e-9;
        sum += say * own->cover;
        weight += say;
    }
    return weight > 0 ? sum / weight : 0;
}

static void choose_widths(shading *work)
{
    double lightest = utmost_cover(work, false);
    work->darkest = fmax(lightest, fmin(FULLEST, utmost_cover(work, true)));
    work->lightest = lightest;
    for (size_t index = 0; index < work->count; index++) {
        stroke *own = &work->strokes[index];
        own->width = fmax(work->sketch->weights->wall, wanted_cover(work, own) * own->scale);
    }
    for (int round = 0; round < CORRECTIONS; round++) {
        measure_cover(work);
        for (size_t index = 0; index < work->count; index++) {
            stroke *own = &work->strokes[index];
            double width = own->cover > 0 ? own->width * wanted_cover(work, own) / own->cover : 0;
            width = work->ties[index].role == MZ_IN_WALL ? width : own->widest;
            own->width = fmax(work->sketch->weights->wall, fmin(own->widest, width));
        }
        smooth_widths(work);
    }
}

/* The links between letters and the lines of a drawing have weights of their own. */
static bool has_plain_border(const mz_grid *grid)
{
    return !grid->words.present && !grid->artwork;
}

/* A grade is never wider than the walls that it is for. */
static void draw_grades(shading *work)
{
    mz_sketch *sketch = work->sketch;
    uint8_t *grades = mz_take(&sketch->arena, work->count, sizeof *grades);
    if (!grades)
        return;
    double thinnest = sketch->weights->wall, widest = thinnest;
    for (size_t index = 0; index < work->count; index++)
        widest = fmax(widest, mz_bars_way(work->ties[index].role) ? work->strokes[index].width : 0);
    double step = (widest - thinnest) / GRADES + 1e-9;
    for (size_t index = 0; index < work->count; index++)
        grades[index] = (uint8_t)fmin(GRADES - 1, (work->strokes[index].width - thinnest) / step);
    mz_path *paths[GRADES];
    for (int grade = 0; grade < GRADES; grade++) {
        mz_pen pen = {sketch->options->wall_color, thinnest + step * grade, MZ_TIP_ROUND, false};
        paths[grade] = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    }
    mz_trace_strands(sketch, MZ_IN_WALL, grades, paths);
    if (has_plain_border(sketch->grid))
        mz_trace_strands(sketch, MZ_IN_BORDER, grades, paths);
    for (int grade = 0; grade < GRADES; grade++)
        paths[grade]->any_order = true;
}

void mz_draw_toned_walls(mz_sketch *sketch)
{
    const mz_chains *chains = sketch->chains;
    shading work = {sketch, chains->ties.items, .count = chains->ties.count};
    work.strokes = mz_take(&sketch->arena, work.count, sizeof *work.strokes);
    work.ink =
        mz_new_buckets(&sketch->arena, sketch->grid->bounds, chains->least_scale, work.count);
    work.joints = mz_take(&sketch->arena, chains->beads.count, sizeof *work.joints);
    if (sketch->arena.failed)
        return;
    list_strokes(&work);
    make_room_for_items(&work);
    choose_widths(&work);
    draw_grades(&work);
    if (!has_plain_border(sketch->grid))
        mz_draw_border(sketch);
}
