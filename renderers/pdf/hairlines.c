#include "hairlines.h"

#include "core/base/print.h"

#include <math.h>
#include <stdlib.h>

enum { DEEPEST_FORM = 24, DEEPEST_STATE = 64 };

typedef struct state {
    double across, down; /* points to a unit, along each axis; Cairo's bars are never skewed */
    double scale;        /* the same for a line's width */
    double width;
} state;

typedef struct stream {
    const mz_pdf_hairlines *job;
    qpdf_oh resources;
    int depth;
    state first, states[DEEPEST_STATE];
    int saved;
    mz_buffer result;  /* also marked as failed if a form within cannot be mended */
    size_t path_start; /* in the result, while a path is being made; else SIZE_MAX */
    bool changed;
} stream;

static bool mend(const mz_pdf_hairlines *job, qpdf_oh owner, const mz_buffer *content, state at,
                 int depth);

static void transform(state *at, const double m[4])
{
    at->across *= hypot(m[0], m[1]);
    at->down *= hypot(m[2], m[3]);
    at->scale *= sqrt(fabs(m[0] * m[3] - m[1] * m[2]));
}

static void enter(stream *own, const char *kind, const mz_pdf_token *name, state at)
{
    const mz_pdf_hairlines *job = own->job;
    qpdf_oh object = mz_pdf_resource(job->pdf, own->resources, kind, name);
    if (!qpdf_oh_is_stream(job->pdf, object) ||
        mz_pdf_key_is(job->pdf, object, "/Subtype", "/Image") || own->depth >= DEEPEST_FORM)
        return;
    double matrix[6] = {1, 0, 0, 1, 0, 0};
    mz_pdf_numbers(job->pdf, mz_pdf_key(job->pdf, object, "/Matrix"), 6, matrix);
    transform(&at, matrix);
    size_t id = (size_t)qpdf_oh_get_object_id(job->pdf, object);
    if (id >= job->objects || !(at.scale > 0) ||
        (job->scales[id] > 0 && job->scales[id] <= at.scale * 1.001))
        return;
    job->scales[id] = at.scale;
    mz_buffer content = {0};
    own->result.failed = !mz_pdf_get_data(job->context, job->pdf, object, &content) ||
                         !mend(job, object, &content, at, own->depth + 1);
    free(content.bytes);
}

static void append_text(stream *own, const char *text)
{
    mz_append(own->job->context, &own->result, text, strlen(text));
}

/* A width cannot be set in the middle of a path, so it goes in before the path began. */
static void widen_stroke(stream *own, const state *at)
{
    char wider[64], usual[64];
    size_t length = (size_t)mz_print(wider, sizeof wider, "\n%.6f w\n",
                                     fmin(1e9, own->job->least / at->scale + 1e-6));
    mz_print(usual, sizeof usual, "\n%.6f w\n", at->width);
    if (!mz_append(own->job->context, &own->result, wider, length))
        return;
    char *path = own->result.bytes + own->path_start;
    memmove(path + length, path, own->result.length - length - own->path_start);
    memcpy(path, wider, length);
    own->changed = true;
    append_text(own, usual);
}

/* A long thin rectangle is a ruled line. It grows about its middle. */
static void append_rectangle(stream *own, const state *at, const mz_pdf_operation *operation)
{
    double box[4], scales[] = {at->across, at->down};
    for (int i = 0; i < 4; i++)
        box[i] = fmax(-1e9, fmin(1e9, operation->operands[i].number));
    for (int axis = 0; axis < 2; axis++) {
        double least = fmin(1e9, own->job->least / scales[axis]), *size = &box[axis + 2];
        if (*size != 0 && fabs(*size) < least &&
            fabs(box[3 - axis]) * scales[!axis] >= 0.9 * MZ_PDF_SHORTEST_BAR) {
            box[axis] += (*size - copysign(least, *size)) / 2;
            *size = copysign(least + 1e-6, *size);
            own->changed = true;
        }
    }
    char text[128];
    mz_print(text, sizeof text, "\n%.6f %.6f %.6f %.6f re", box[0], box[1], box[2], box[3]);
    append_text(own, text);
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
        transform(at, (double[]){operands[0].number, operands[1].number, operands[2].number,
                                 operands[3].number});
    else if (mz_pdf_is(code, "Do") && single)
        enter(own, "/XObject", operands, *at);
    else if ((mz_pdf_is(code, "scn") || mz_pdf_is(code, "SCN")) && single)
        enter(own, "/Pattern", operands, own->first);
}

/* Copies an operation to the result, with its lines raised. */
static void copy(stream *own, const state *at, const mz_pdf_operation *operation)
{
    uint32_t code = operation->code;
    bool rectangle = mz_pdf_is(code, "re") && operation->count == 4;
    if ((rectangle || mz_pdf_is(code, "m")) && own->path_start == SIZE_MAX)
        own->path_start = own->result.length;
    if (rectangle)
        append_rectangle(own, at, operation);
    else
        mz_append(own->job->context, &own->result, operation->text.at,
                  (size_t)(operation->text.end - operation->text.at));

    bool strokes = mz_pdf_is(code, "S") || mz_pdf_is(code, "B") || mz_pdf_is(code, "B*");
    if (strokes && own->path_start != SIZE_MAX && at->scale > 0 &&
        at->width * at->scale < own->job->least)
        widen_stroke(own, at);
    if (strokes || mz_pdf_is(code, "f") || mz_pdf_is(code, "f*") || mz_pdf_is(code, "n"))
        own->path_start = SIZE_MAX;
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
                  .path_start = SIZE_MAX};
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
    return ok;
}

bool mz_pdf_raise_hairlines(const mz_pdf_hairlines *job, qpdf_oh page, const mz_buffer *content)
{
    return !mz_pdf_has(job->pdf, mz_pdf_key(job->pdf, page, "/Resources"), "/XObject") ||
           mend(job, page, content, (state){1, 1, 1, 1}, 0);
}
