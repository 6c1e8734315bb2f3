/* PDF's transformations, and the boxes that they move. A box is empty where left > right. */
#ifndef MZ_PDF_MATRIX_H
#define MZ_PDF_MATRIX_H

#include "core/base/geometry.h"

#include <stdbool.h>

typedef struct mz_pdf_matrix {
    double a, b, c, d, x, y;
} mz_pdf_matrix;

#define MZ_PDF_IDENTITY ((mz_pdf_matrix){1, 0, 0, 1, 0, 0})
#define MZ_PDF_EVERYWHERE ((mz_box){-1e7, -1e7, 1e7, 1e7})

/* `first`, and then `second`. */
static inline mz_pdf_matrix mz_pdf_multiply(mz_pdf_matrix first, mz_pdf_matrix second)
{
    return (mz_pdf_matrix){first.a * second.a + first.b * second.c,
                           first.a * second.b + first.b * second.d,
                           first.c * second.a + first.d * second.c,
                           first.c * second.b + first.d * second.d,
                           first.x * second.a + first.y * second.c + second.x,
                           first.x * second.b + first.y * second.d + second.y};
}

static inline double mz_pdf_area_scale(const mz_pdf_matrix *m)
{
    return fabs(m->a * m->d - m->b * m->c);
}

/* The least that any length is multiplied by. */
static inline double mz_pdf_least_scale(const mz_pdf_matrix *m)
{
    return fabs(hypot(m->a + m->d, m->b - m->c) - hypot(m->a - m->d, m->b + m->c)) / 2;
}

/* Takes a direction on the page back to user space, where it is as long as a stroke of width 1 in
 * that direction is wide on the page. The direction has length 1. */
static inline mz_point mz_pdf_stroke_direction(const mz_pdf_matrix *m, mz_point direction)
{
    return (mz_point){direction.x * m->d - direction.y * m->c,
                      direction.y * m->a - direction.x * m->b};
}

/* Grows a box to hold a point, transformed. */
static inline void mz_pdf_include(mz_box *box, const mz_pdf_matrix *m, double x, double y)
{
    mz_include(box, (mz_point){x * m->a + y * m->c + m->x, x * m->b + y * m->d + m->y});
}

/* The box around a transformed rectangle, given by two corners. */
static inline mz_box mz_pdf_bound(const mz_pdf_matrix *m, const double corners[4])
{
    mz_box box = MZ_EMPTY_BOX;
    for (int i = 0; i < 4; i++)
        mz_pdf_include(&box, m, corners[i & 2], corners[i & 1 ? 3 : 1]);
    return box;
}

static inline mz_box mz_pdf_intersect(mz_box a, mz_box b)
{
    return (mz_box){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                    a.right < b.right ? a.right : b.right,
                    a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline bool mz_pdf_is_empty(mz_box box)
{
    return !(box.left <= box.right && box.top <= box.bottom);
}

static inline bool mz_pdf_contains(mz_box outer, mz_box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static inline mz_box mz_pdf_grown(mz_box box, double across, double down)
{
    return (mz_box){box.left - across, box.top - down, box.right + across, box.bottom + down};
}

static inline mz_box mz_pdf_box_between(mz_point a, mz_point b)
{
    mz_box box = {a.x, a.y, a.x, a.y};
    mz_include(&box, b);
    return box;
}

static inline void mz_pdf_include_box(mz_box *box, mz_box other)
{
    if (!mz_pdf_is_empty(other)) {
        mz_include(box, (mz_point){other.left, other.top});
        mz_include(box, (mz_point){other.right, other.bottom});
    }
}

#endif
