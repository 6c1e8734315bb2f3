/* A path as straight edges on the page, and where a line passes through what it fills. */
#ifndef MZ_PDF_OUTLINE_H
#define MZ_PDF_OUTLINE_H

#include "core/base/list.h"
#include "matrix.h"
#include "tokens.h"

typedef struct mz_pdf_edge {
    mz_point from, to;
    bool first;   /* of its subpath */
    bool implied; /* it closes an open subpath for a fill, and is not stroked */
} mz_pdf_edge;

/* It starts as zeros, and its owner frees `edges.items`. */
typedef struct mz_pdf_outline {
    MZ_LIST(mz_pdf_edge) edges;
    mz_point at, start;
    bool open;   /* the subpath has edges, and is not yet closed */
    bool failed; /* for lack of memory, with the message set */
} mz_pdf_outline;

/* Adds what an operator draws. False, with nothing done, unless it is one that builds a path. */
bool mz_pdf_trace(mz_context *context, mz_pdf_outline *outline, const mz_pdf_matrix *matrix,
                  const mz_pdf_operation *operation);

/* Ends the subpath, with an edge that is stroked or with one that is only implied. */
void mz_pdf_close(mz_context *context, mz_pdf_outline *outline, bool stroked);

/* Whether an operator paints a path, or ends it unpainted. */
static inline bool mz_pdf_ends_path(uint32_t code)
{
    return mz_pdf_is(code, "S") || mz_pdf_is(code, "s") || mz_pdf_is(code, "n") ||
           mz_pdf_is(code, "f") || mz_pdf_is(code, "F") || mz_pdf_is(code, "f*") ||
           mz_pdf_is(code, "B") || mz_pdf_is(code, "B*") || mz_pdf_is(code, "b") ||
           mz_pdf_is(code, "b*");
}

/* What closed subpaths fill. */
typedef struct mz_pdf_shape {
    const mz_pdf_edge *edges;
    size_t count;
    bool even_odd;
} mz_pdf_shape;

/* These two make a shape in `edges`. The rectangle is given by two corners. */
mz_pdf_shape mz_pdf_quadrilateral(mz_pdf_edge edges[4], const mz_point corners[4]);
mz_pdf_shape mz_pdf_rectangle(mz_pdf_edge edges[4], const mz_pdf_matrix *matrix,
                              const double corners[4]);

mz_box mz_pdf_shape_box(mz_pdf_shape shape);

/* Positive if the shape winds clockwise, as seen on the page. */
double mz_pdf_signed_area(mz_pdf_shape shape);

/* The subpath that begins at an edge. */
mz_pdf_shape mz_pdf_subpath(mz_pdf_shape shape, size_t first);

/* Whether the shape is a rectangle square to the page, and so the same as its box. */
bool mz_pdf_is_box(mz_pdf_shape shape);

typedef struct mz_pdf_line {
    mz_point origin, direction; /* the direction has length 1 */
} mz_pdf_line;

typedef struct mz_pdf_crossing {
    double distance; /* from the line's origin */
    int change;      /* 1 on the way in, -1 on the way out */
} mz_pdf_crossing;

/* Working room for comparing shapes. Set the first two members, and free `crossings.items`. */
typedef struct mz_pdf_cutter {
    mz_context *context;
    double effort; /* how many more edges may be looked at; shapes can take quadratic time */
    bool failed;   /* for lack of memory, with the message set */
    MZ_LIST(mz_pdf_crossing) crossings;
} mz_pdf_cutter;

/* Adds the places where a line enters and leaves a shape, in pairs and in order. */
void mz_pdf_cut(mz_pdf_cutter *cutter, mz_pdf_shape shape, mz_pdf_line line);

/* Whether the crossings so far have a stretch that lies in this many shapes at once. */
bool mz_pdf_cuts_overlap(mz_pdf_cutter *cutter, size_t shapes);

#endif
