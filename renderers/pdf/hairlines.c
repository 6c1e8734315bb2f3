#include "hairlines.h"

#include "bars.h"
#include "core/base/print.h"

#include <math.h>
#include <stdlib.h>

enum { DEEPEST_FORM = 24, DEEPEST_STATE = 64 };

/* How many edges may be looked at in the search for the bars of one form. */
static const double EFFORT = 1e9;

typedef struct state {
    mz_pdf_matrix matrix; /* to points, with no shift: where things lie does not matter */
    double width;
    double shortest_bar;
    mz_pdf_bytes color; /* the operation that set the fill; NULL while it is inherited */
} state;

typedef struct stream {
    const mz_pdf_hairlines *job;
    qpdf_oh resources;
    int depth;
    state first, states[DEEPEST_STATE];
    int saved;
    mz_buffer result;  /* also marked as failed if a form within cannot be mended */
    size_t path_start; /* in the result, while a path is being made; else SIZE_MAX */
    mz_pdf_outline path;
    mz_pdf_cutter cutter;
    bool changed;
} stream;

static bool mend(const mz_pdf_hairlines *job, qpdf_oh owner, const mz_buffer *content, state at,
                 int depth);

static void enter(stream *own, const char *kind, const mz_pdf_token *name, state at)
{
    const mz_pdf_hairlines *job = own->job;
    qpdf_oh object = mz_pdf_resource(job->pdf, own->resources, kind, name);
    if (!qpdf_oh_is_stream(job->pdf, object) ||
        mz_pdf_key_is(job->pdf, object, "/Subtype", "/Image") || own->depth >= DEEPEST_FORM)
        return;
    at.matrix = mz_pdf_multiply(mz_pdf_matrix_key(job->pdf, object, "/Matrix"), at.matrix);
    at.matrix.x = at.matrix.y = 0;
    if (mz_pdf_has(job->pdf, object, "/PatternType"))
        at.shortest_bar = mz_pdf_shortest_tile_bar(job->pdf, object, &at.matrix);
    double scale = mz_pdf_least_scale(&at.matrix);
    size_t id = (size_t)qpdf_oh_get_object_id(job->pdf, object);
    if (id >= job->objects || !(scale > 0) ||
        (job->scales[id] > 0 && job->scales[id] <= scale * 1.001))
        return;
    job->scales[id] = scale;
    mz_buffer content = {0};
    own->result.failed = !mz_pdf_get_data(job->context, job->pdf, object, &content) ||
                         !mend(job, object, &content, at, own->depth + 1);
    free(content.bytes);
}

static void append_text(stream *own, const char *text)
{
    mz_append(own->job->context, &own->result, text, strlen(text));
}

/* The state cannot be set in the middle of a path, so the text goes in before the path began. */
static void insert_before_path(stream *own, const char *text)
{
    size_t length = strlen(text);
    if (!mz_append(own->job->context, &own->result, text, length))
        return;
    char *path = own->result.bytes + own->path_start;
    memmove(path + length, path, own->result.length - length - own->path_start);
    memcpy(path, text, length); // NOLINT(bugprone-not-null-terminated-result)
    own->changed = true;
}

/* The width at which no edge of the path is too thin, whichever way it runs. */
static double least_width(const stream *own, const state *at, bool closed)
{
    double scale = INFINITY;
    for (size_t i = 0; i < own->path.edges.count; i++) {
        const mz_pdf_edge *edge = &own->path.edges.items[i];
        double length = mz_distance(edge->from, edge->to);
        mz_point along =
            length < 1e-6 ? (mz_point){1, 0} : mz_times(mz_minus(edge->to, edge->from), 1 / length);
        if (closed || !edge->implied)
            scale = fmin(scale, mz_length(mz_pdf_stroke_direction(&at->matrix, along)));
    }
    return scale > 0 ? fmin(1e9, own->job->least / scale) : 0;
}

static void widen_stroke(stream *own, const state *at)
{
    double width = least_width(own, at, false);
    if (at->width >= width)
        return;
    char text[64];
    mz_print(text, sizeof text, "\n%.6f w\n", width + 1e-6);
    insert_before_path(own, text);
    mz_print(text, sizeof text, "\n%.6f w\n", at->width);
    append_text(own, text);
}

/* A white bar is a gap in the ink, which the preflight lets be. */
static bool is_white(const mz_pdf_operation *color)
{
    bool white = mz_pdf_is(color->code, "rg") || mz_pdf_is(color->code, "g");
    for (int i = 0; i < color->count; i++)
        white = white && color->operands[i].number >= 1;
    return white;
}

static bool has_bar(stream *own, const state *at, bool even_odd)
{
    mz_pdf_shape shape = {own->path.edges.items, own->path.edges.count, even_odd};
    /* The length sets the places from which a search measures, and a bar that bends is seen only
     * from some. So one search is the preflight's own, and one looks for a little more. */
    const double lengths[] = {0.9 * at->shortest_bar, at->shortest_bar};
    for (int i = 0; i < 2; i++) {
        mz_pdf_bar_search search = {
            .width = 0.998 * own->job->least, .length = lengths[i], .window = MZ_PDF_EVERYWHERE};
        mz_pdf_bar bar = mz_pdf_find_bar(&own->cutter, shape, search);
        if (bar.near < bar.far)
            return true;
    }
    return false;
}

/* Cairo paints a gradient through a clip, which cannot be stroked. So the clip gains a strip along
 * each edge. The strips wind as the shape does, or the two would cancel. */
static void widen_clip(stream *own, const state *at)
{
    const mz_pdf_matrix *m = &at->matrix;
    double determinant = m->a * m->d - m->b * m->c, half = own->job->least / 2;
    mz_pdf_close(own->job->context, &own->path, false);
    if (!(fabs(determinant) > 1e-12) || !has_bar(own, at, false))
        return;
    const mz_pdf_edge *edges = own->path.edges.items;
    double area = mz_pdf_signed_area((mz_pdf_shape){edges, own->path.edges.count, false});
    for (size_t i = 0; i < own->path.edges.count; i++) {
        mz_point along = mz_minus(edges[i].to, edges[i].from);
        along = mz_times(along, half / (mz_length(along) + 1e-12));
        mz_point side = mz_times((mz_point){-along.y, along.x}, area < 0 ? -1 : 1);
        mz_point from = mz_minus(edges[i].from, along), to = mz_plus(edges[i].to, along);
        mz_point corners[] = {mz_minus(from, side), mz_minus(to, side), mz_plus(to, side),
                              mz_plus(from, side)};
        for (int corner = 0; corner < 4; corner++) {
            mz_point user = mz_times(mz_pdf_stroke_direction(m, corners[corner]), 1 / determinant);
            char text[128];
            mz_print(text, sizeof text, "\n%.6f %.6f %s", user.x, user.y, corner ? "l" : "m");
            append_text(own, text);
        }
    }
    own->changed = true;
}

/* Fills a shape that has a thin bar and also outlines it, in its own ink. False if it has none. */
static bool outline_bars(stream *own, const state *at, bool even_odd)
{
    mz_pdf_bytes text = at->color;
    mz_pdf_operation color;
    if (!text.at || !mz_pdf_next_operation(&text, &color) || is_white(&color) ||
        !has_bar(own, at, even_odd))
        return false;
    bool pattern = mz_pdf_is(color.code, "scn");
    char setting[256];
    mz_print(setting, sizeof setting, "\nq %.6f w 1 j [] 0 d %s%.*s %s\n",
             least_width(own, at, true) + 1e-6, pattern ? "/Pattern CS " : "",
             (int)fmin(150, (double)(color.word - color.text.at)), (const char *)color.text.at,
             pattern                      ? "SCN"
             : mz_pdf_is(color.code, "g") ? "G"
                                          : "RG");
    insert_before_path(own, setting);
    append_text(own, even_odd ? "\nb* Q\n" : "\nb Q\n");
    return true;
}

/* A long thin rectangle is a ruled line. It grows about its middle. */
static void append_rectangle(stream *own, const state *at, const mz_pdf_operation *operation)
{
    const mz_pdf_matrix *m = &at->matrix;
    double box[4], scales[] = {hypot(m->a, m->b), hypot(m->c, m->d)};
    for (int i = 0; i < 4; i++)
        box[i] = fmax(-1e9, fmin(1e9, operation->operands[i].number));
    for (int axis = 0; axis < 2; axis++) {
        double least = fmin(1e9, own->job->least / scales[axis]), *size = &box[axis + 2];
        if (*size != 0 && fabs(*size) < least &&
            fabs(box[3 - axis]) * scales[!axis] >= 0.9 * at->shortest_bar) {
            box[axis] += (*size - copysign(least, *size)) / 2;
            *size = copysign(least + 1e-6, *size);
            own->changed = true;
        }
    }
    char text[128];
    mz_print(text, sizeof text, "\n%.6f %.6f %.6f %.6f re", box[0], box[1], box[2], box[3]);
    append_text(own, text);
    mz_pdf_operation grown = *operation;
    for (int i = 0; i < 4; i++)
        grown.operands[i].number = box[i];
    mz_pdf_trace(own->job->context, &own->path, m, &grown);
}

/* Keeps track of the state, and mends the forms and patterns that are used. */
static void follow(stream *own, state *at, const mz_pdf_operation *operation)
{
    const mz_pdf_token *operands = operation->operands;
    uint32_t code = operation->code;
    bool single = operation->count == 1;
    if (mz_pdf_is(code, "q") && ++own->saved < DEEPEST_STATE)
        at[1] = *at;
    else if (mz_pdf_is(code, "Q") && own->saved > 0)
        own->saved--;
    else if (mz_pdf_is(code, "w") && single)
        at->width = fmin(1e9, fabs(operands[0].number));
    else if (mz_pdf_is(code, "cm") && operation->count == 6)
        at->matrix = mz_pdf_multiply((mz_pdf_matrix){operands[0].number, operands[1].number,
                                                     operands[2].number, operands[3].number, 0, 0},
                                     at->matrix);
    else if (mz_pdf_is(code, "Do") && single)
        enter(own, "/XObject", operands, *at);
    else if ((mz_pdf_is(code, "scn") || mz_pdf_is(code, "SCN")) && single)
        enter(own, "/Pattern", operands, own->first);
    if (mz_pdf_is(code, "rg") || mz_pdf_is(code, "g") || mz_pdf_is(code, "scn"))
        at->color = operation->text;
}

/* Copies an operation to the result, with its lines raised. */
static void copy(stream *own, const state *at, const mz_pdf_operation *operation)
{
    uint32_t code = operation->code;
    bool rectangle = mz_pdf_is(code, "re") && operation->count == 4;
    if ((rectangle || mz_pdf_is(code, "m")) && own->path_start == SIZE_MAX)
        own->path_start = own->result.length;
    bool ends = mz_pdf_ends_path(code), drawn = ends && own->path_start != SIZE_MAX;
    if (ends)
        mz_pdf_close(own->job->context, &own->path, false);
    bool fills = mz_pdf_is(code, "f") || mz_pdf_is(code, "f*");
    if (mz_pdf_is(code, "W"))
        widen_clip(own, at);
    if (rectangle) {
        append_rectangle(own, at, operation);
    } else if (!(drawn && fills && outline_bars(own, at, mz_pdf_is(code, "f*")))) {
        mz_pdf_trace(own->job->context, &own->path, &at->matrix, operation);
        mz_append(own->job->context, &own->result, operation->text.at,
                  (size_t)(operation->text.end - operation->text.at));
    }
    if (drawn && !fills && !mz_pdf_is(code, "n"))
        widen_stroke(own, at);
    if (ends) {
        own->path_start = SIZE_MAX;
        own->path.edges.count = 0;
    }
    own->result.failed |= own->path.failed || own->cutter.failed;
}

/* The owner is a page at depth 0, and otherwise a form or a pattern. */
static bool mend(const mz_pdf_hairlines *job, qpdf_oh owner, const mz_buffer *content, state at,
                 int depth)
{
    stream own = {.job = job,
                  .resources = mz_pdf_key(job->pdf, owner, "/Resources"),
                  .depth = depth,
                  .first = at,
                  .states = {at},
                  .path_start = SIZE_MAX,
                  .cutter = {.context = job->context, .effort = EFFORT}};
    mz_pdf_bytes left = mz_pdf_bytes_of(content);
    for (mz_pdf_operation next; !own.result.failed && mz_pdf_next_operation(&left, &next);) {
        state *current = &own.states[own.saved < DEEPEST_STATE ? own.saved : DEEPEST_STATE - 1];
        follow(&own, current, &next);
        if (depth > 0)
            copy(&own, current, &next);
    }
    append_text(&own, "\n");
    bool ok = own.changed ? mz_pdf_set_data(job->context, job->pdf, owner, &own.result)
                          : !own.result.failed;
    free(own.result.bytes);
    free(own.path.edges.items);
    free(own.cutter.crossings.items);
    return ok;
}

bool mz_pdf_raise_hairlines(const mz_pdf_hairlines *job, qpdf_oh page, const mz_buffer *content)
{
    return !mz_pdf_has(job->pdf, mz_pdf_key(job->pdf, page, "/Resources"), "/XObject") ||
           mend(job, page, content,
                (state){.matrix = MZ_PDF_IDENTITY, .width = 1, .shortest_bar = MZ_PDF_SHORTEST_BAR},
                0);
}
