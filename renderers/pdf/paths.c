#include "paths.h"

#include "clips.h"
#include "inks.h"

/* In points. A hairline has no width, but needs some if it is to be found within a clip. */
static const double LEAST_REACH = 0.02;
/* Strips side by side whose tints are this close are one area, as in a gradient made of them. */
static const double LIKE_TINTS = 0.1;

enum { MOST_EDGES = 8000000, MOST_CROP_MARKS = 100 };

static bool at_either(double value, double first, double second)
{
    return fabs(value - first) < 0.5 || fabs(value - second) < 0.5;
}

/* A crop mark carries on the line of a trimmed edge, outside the page. */
static bool is_crop_mark(mz_box line, mz_box trim)
{
    bool beside = line.right < trim.left || line.left > trim.right;
    bool beyond = line.bottom < trim.top || line.top > trim.bottom;
    double wide = line.right - line.left, tall = line.bottom - line.top;
    return (beside && tall < 0.01 && wide > 3 && at_either(line.top, trim.top, trim.bottom)) ||
           (beyond && wide < 0.01 && tall > 3 && at_either(line.left, trim.left, trim.right));
}

static void note_line(mz_pdf_page *page, double weight)
{
    if (weight < page->traits.thinnest_line)
        page->traits.thinnest_line = weight;
}

/* One edge of a stroke, on the page. */
typedef struct stroked_edge {
    mz_point side; /* from the middle of the stroke to its border */
    mz_point along;
    double weight;
    mz_box box;
} stroked_edge;

/* `pen` is how far the round pen reaches across and down. Square caps count as round, and mitres
 * as bevels. The box is empty if nothing is drawn. */
static stroked_edge stroke_edge(const mz_pdf_state *state, const mz_pdf_edge *edge, mz_point pen)
{
    const mz_pdf_matrix *m = &state->matrix;
    stroked_edge stroked = {.box = mz_pdf_box_between(edge->from, edge->to)};
    double length = mz_distance(edge->from, edge->to);
    if (length < 1e-6 && state->butt_caps)
        return (stroked_edge){.box = MZ_EMPTY_BOX};
    stroked.along =
        length < 1e-6 ? (mz_point){1, 0} : mz_times(mz_minus(edge->to, edge->from), 1 / length);
    mz_point user = mz_pdf_stroke_direction(m, stroked.along);
    double scale = mz_length(user), half = scale > 0 ? state->line_width / 2 / scale : 0;
    stroked.side =
        (mz_point){(user.x * m->c - user.y * m->a) * half, (user.x * m->d - user.y * m->b) * half};
    /* An edge of no length is a dot if it is alone, and otherwise no part of the line. */
    stroked.weight = length < 1e-6 && !edge->first ? INFINITY : state->line_width * scale;
    stroked.box = state->butt_caps
                      ? mz_pdf_grown(stroked.box, fabs(stroked.side.x), fabs(stroked.side.y))
                      : mz_pdf_grown(stroked.box, pen.x, pen.y);
    return stroked;
}

static bool edge_shows(mz_pdf_reader *reader, const mz_pdf_edge *edge, const stroked_edge *stroked)
{
    mz_point side = mz_length(stroked->side) > LEAST_REACH
                        ? stroked->side
                        : mz_times((mz_point){-stroked->along.y, stroked->along.x}, LEAST_REACH);
    mz_point cap = mz_times(stroked->along, reader->state.butt_caps ? 0 : mz_length(side));
    mz_point from = mz_minus(edge->from, cap), to = mz_plus(edge->to, cap);
    mz_pdf_edge edges[4];
    mz_pdf_shape shape =
        mz_pdf_quadrilateral(edges, (mz_point[]){mz_plus(from, side), mz_plus(to, side),
                                                 mz_minus(to, side), mz_minus(from, side)});
    return mz_pdf_shows(reader, stroked->box, &shape);
}

static void stroke_path(mz_pdf_reader *reader, mz_pdf_shape path)
{
    const mz_pdf_state *state = &reader->state;
    const mz_pdf_matrix *m = &state->matrix;
    const mz_pdf_traits *traits = &state->stroke.traits;
    mz_pdf_page *page = reader->page;
    mz_point pen =
        mz_times((mz_point){hypot(m->a, m->c), hypot(m->b, m->d)}, state->line_width / 2);
    mz_box reach = MZ_EMPTY_BOX;
    double thinnest = INFINITY;
    for (const mz_pdf_edge *edge = path.edges; edge < path.edges + path.count; edge++) {
        if (edge->implied)
            continue;
        stroked_edge stroked = stroke_edge(state, edge, pen);
        mz_box seen = mz_pdf_intersect(stroked.box, state->clip.box);
        bool marks = page->has_trim && traits->inked && page->crop_marks < MOST_CROP_MARKS &&
                     is_crop_mark(mz_pdf_box_between(edge->from, edge->to), page->trim);
        bool news = marks || stroked.weight < thinnest || !mz_pdf_contains(reach, seen);
        if (!news || mz_pdf_is_empty(seen) ||
            !(mz_pdf_is_unclipped(&state->clip, stroked.box) || edge_shows(reader, edge, &stroked)))
            continue;
        mz_pdf_include_box(&reach, seen);
        thinnest = stroked.weight < thinnest ? stroked.weight : thinnest;
        page->crop_marks += marks;
    }
    if (mz_pdf_is_empty(reach))
        return;
    mz_pdf_paint(reader, traits, state->stroke.translucent);
    mz_pdf_include_box(mz_pdf_extent(page, traits), reach);
    if (traits->inked)
        note_line(page, thinnest);
}

bool mz_pdf_fill(mz_pdf_reader *reader, mz_pdf_shape shape, const mz_pdf_traits *traits)
{
    mz_box reach = MZ_EMPTY_BOX;
    for (size_t first = 0; first < shape.count;) {
        mz_pdf_shape subpath = mz_pdf_subpath(shape, first);
        mz_box box = mz_pdf_shape_box(subpath);
        mz_box seen = mz_pdf_intersect(box, reader->state.clip.box);
        if (!mz_pdf_contains(reach, seen) && mz_pdf_shows(reader, box, &shape))
            mz_pdf_include_box(&reach, seen);
        first += subpath.count;
    }
    if (mz_pdf_is_empty(reach))
        return false;
    mz_pdf_paint(reader, traits, reader->state.fill.translucent);
    mz_pdf_include_box(mz_pdf_extent(reader->page, traits), reach);
    return true;
}

void mz_pdf_settle_bar(mz_pdf_reader *reader)
{
    if (reader->bar.far > reader->bar.near)
        note_line(reader->page, reader->bar.far - reader->bar.near);
    reader->bar = (mz_pdf_bar){0};
}

static bool point_shows(void *reader, mz_point point)
{
    return mz_pdf_shows(reader, mz_pdf_box_between(point, point), NULL);
}

void mz_pdf_measure_bars(mz_pdf_reader *reader, mz_pdf_shape shape, const mz_pdf_traits *traits)
{
    mz_pdf_file *file = reader->file;
    if (!traits->inked || reader->in_glyph)
        return;
    /* Paint that covers the whole clip takes the clip's shape. */
    mz_pdf_edge edges[4];
    if (mz_pdf_is_box(shape) && mz_pdf_contains(mz_pdf_shape_box(shape), reader->state.clip.box))
        shape = mz_pdf_clip_outline(reader, edges);

    bool joins = reader->bar.far > reader->bar.near &&
                 fabs(traits->lightest_tint - reader->bar_tint) < LIKE_TINTS &&
                 mz_pdf_widen_bar(&file->cutter, &reader->bar, shape);
    reader->bar_tint = traits->lightest_tint;
    if (joins && mz_pdf_subpath(shape, 0).count == shape.count)
        return;
    mz_pdf_settle_bar(reader);
    mz_pdf_bar_search search = {fmin(file->source->least_line, reader->page->traits.thinnest_line),
                                reader->shortest_bar, reader->state.clip.box, point_shows, reader};
    reader->bar = mz_pdf_find_bar(&file->cutter, shape, search);
    /* To widen the thinnest of several would not widen the others. */
    if (mz_pdf_subpath(shape, 0).count < shape.count)
        mz_pdf_settle_bar(reader);
}

static void end_path(mz_pdf_reader *reader, uint32_t code)
{
    mz_pdf_outline *path = &reader->path;
    const mz_pdf_state *state = &reader->state;
    char letter = (char)(code & 255);
    bool strokes = strchr("SsBb", letter), fills = strchr("FfBb", letter);
    mz_pdf_close(reader->file->context, path, letter == 's' || letter == 'b');
    mz_pdf_shape shape = {path->edges.items, path->edges.count, code >> 8 == '*'};
    if (shape.count > 0) {
        /* A bar with an outline is at least as wide as that. */
        if (fills && mz_pdf_fill(reader, shape, &state->fill.traits) &&
            !(strokes && state->stroke.traits.inked))
            mz_pdf_measure_bars(reader, shape, &state->fill.traits);
        if (strokes)
            stroke_path(reader, shape);
    }
    shape.even_odd = reader->path_clips == MZ_PDF_EVEN_ODD_CLIP;
    if (reader->path_clips != MZ_PDF_NO_CLIP)
        mz_pdf_clip_to(reader, shape);
    reader->path_clips = MZ_PDF_NO_CLIP;
    path->edges.count = 0;
}

bool mz_pdf_operate_path(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    uint32_t code = operation->code;
    if (mz_pdf_trace(reader->file->context, &reader->path, &reader->state.matrix, operation)) {
        if (reader->path.edges.count > MOST_EDGES)
            reader->page->damage = MZ_PDF_OVER_BUDGET;
    } else if (mz_pdf_ends_path(code)) {
        end_path(reader, code);
    } else if (mz_pdf_is(code, "W") || mz_pdf_is(code, "W*")) {
        reader->path_clips = mz_pdf_is(code, "W") ? MZ_PDF_NONZERO_CLIP : MZ_PDF_EVEN_ODD_CLIP;
    } else if (mz_pdf_is(code, "w")) {
        reader->state.line_width = fabs(mz_pdf_operand(operation, 0));
    } else if (mz_pdf_is(code, "J")) {
        reader->state.butt_caps = mz_pdf_operand(operation, 0) == 0;
    } else {
        return false;
    }
    return true;
}
