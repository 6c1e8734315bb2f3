#include "hairlines.h"

#include "core/base/print.h"
#include "tokens.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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
    mz_pdf_buffer result;
    size_t path_start; /* in the result, while a path is being made; else SIZE_MAX */
    bool changed;
} stream;

static bool mend(const mz_pdf_hairlines *job, qpdf_oh content, qpdf_oh owner, state at, int depth);

static void transform(state *at, const double m[4])
{
    at->across *= hypot(m[0], m[1]);
    at->down *= hypot(m[2], m[3]);
    at->scale *= sqrt(fabs(m[0] * m[3] - m[1] * m[2]));
}

static bool enter(const stream *own, const char *kind, const mz_pdf_token *name, state at)
{
    const mz_pdf_hairlines *job = own->job;
    char key[MZ_PDF_LONGEST_NAME];
    mz_pdf_spell_name(name, key);
    qpdf_oh object = mz_pdf_key(job->pdf, mz_pdf_key(job->pdf, own->resources, kind), key);
    if (!qpdf_oh_is_stream(job->pdf, object) ||
        mz_pdf_key_is(job->pdf, object, "/Subtype", "/Image") || own->depth >= DEEPEST_FORM) {
        return true;
    }
    double matrix[6] = {1, 0, 0, 1, 0, 0};
    mz_pdf_numbers(job->pdf, mz_pdf_key(job->pdf, object, "/Matrix"), 6, matrix);
    transform(&at, matrix);
    size_t id = (size_t)qpdf_oh_get_object_id(job->pdf, object);
    if (id >= job->objects || !(at.scale > 0) ||
        (job->scales[id] > 0 && job->scales[id] <= at.scale * 1.001)) {
        return true;
    }
    job->scales[id] = at.scale;
    return mend(job, object, object, at, own->depth + 1);
}

static bool append_text(stream *own, const char *text)
{
    return mz_pdf_append(own->job->context, &own->result, text, strlen(text));
}

/* A width cannot be set in the middle of a path, so it goes in before the path began. */
static bool widen_stroke(stream *own, const state *at)
{
    char wider[64], usual[64];
    size_t length = (size_t)mz_print(wider, sizeof wider, "\n%.6f w\n",
                                     fmin(1e9, own->job->least / at->scale + 1e-6));
    mz_print(usual, sizeof usual, "\n%.6f w\n", at->width);
    if (!append_text(own, wider))
        return false;
    unsigned char *path = own->result.bytes + own->path_start;
    memmove(path + length, path, own->result.length - length - own->path_start);
    memcpy(path, wider, length);
    own->changed = true;
    return append_text(own, usual);
}

/* A long thin rectangle is a ruled line. It grows about its middle. */
static bool append_rectangle(stream *own, const state *at, const mz_pdf_operation *operation)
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
    return append_text(own, text);
}

static bool follow(stream *own, const mz_pdf_operation *operation)
{
    state *at = &own->states[own->saved < DEEPEST_STATE ? own->saved : DEEPEST_STATE - 1];
    const mz_pdf_token *operands = operation->operands;
    bool rectangle = operation->code == MZ_PDF_CODE('r', 'e', 0) && operation->count == 4;
    if ((rectangle || operation->code == 'm') && own->path_start == SIZE_MAX)
        own->path_start = own->result.length;
    if (rectangle)
        return append_rectangle(own, at, operation);
    if (!mz_pdf_append(own->job->context, &own->result, operation->text.at,
                       (size_t)(operation->text.end - operation->text.at))) {
        return false;
    }

    bool ok = true;
    switch (operation->code) {
    case 'q':
        if (++own->saved < DEEPEST_STATE)
            at[1] = *at;
        break;
    case 'Q':
        own->saved -= own->saved > 0;
        break;
    case 'w':
        at->width = operation->count == 1 ? fmin(1e9, fabs(operands[0].number)) : at->width;
        break;
    case MZ_PDF_CODE('c', 'm', 0):
        if (operation->count == 6)
            transform(at, (double[]){operands[0].number, operands[1].number, operands[2].number,
                                     operands[3].number});
        break;
    case MZ_PDF_CODE('D', 'o', 0):
        return operation->count != 1 || enter(own, "/XObject", operands, *at);
    case MZ_PDF_CODE('s', 'c', 'n'):
    case MZ_PDF_CODE('S', 'C', 'N'):
        return operation->count != 1 || enter(own, "/Pattern", operands, own->first);
    case 'S':
    case 'B':
    case MZ_PDF_CODE('B', '*', 0):
        if (own->path_start != SIZE_MAX && at->scale > 0 &&
            at->width * at->scale < own->job->least) {
            ok = widen_stroke(own, at);
        }
        /* fall through */
    case 'f':
    case MZ_PDF_CODE('f', '*', 0):
    case 'n':
        own->path_start = SIZE_MAX;
        break;
    default:
        break;
    }
    return ok;
}

/* A page, at depth 0, is only read: its own lines were drawn within the limit. */
static bool mend(const mz_pdf_hairlines *job, qpdf_oh content, qpdf_oh owner, state at, int depth)
{
    unsigned char *bytes;
    size_t length;
    if (!mz_pdf_decode(job->pdf, content, &bytes, &length))
        return mz_fail(job->context, "cannot finish the PDF: a part of it cannot be read back");
    stream own = {.job = job,
                  .resources = mz_pdf_key(job->pdf, owner, "/Resources"),
                  .depth = depth,
                  .first = at,
                  .states = {at},
                  .path_start = SIZE_MAX};
    bool ok = true;
    mz_pdf_bytes left = {bytes, bytes + length};
    for (mz_pdf_operation next; ok && length > 0 && mz_pdf_next_operation(&left, &next);)
        ok = follow(&own, &next);
    if (ok && own.changed && depth > 0)
        ok = append_text(&own, "\n") &&
             mz_pdf_set_data(job->context, job->pdf, content, own.result.bytes, own.result.length);
    free(own.result.bytes);
    free(bytes);
    return ok;
}

bool mz_pdf_raise_hairlines(const mz_pdf_hairlines *job, qpdf_oh page)
{
    return !mz_pdf_has(job->pdf, mz_pdf_key(job->pdf, page, "/Resources"), "/XObject") ||
           mend(job, mz_pdf_key(job->pdf, page, "/Contents"), page, (state){1, 1, 1, 1}, 0);
}
