/* PDF's transformations, and the boxes that they move. A box is empty where left > right. */
#ifndef MZ_PDF_MATRIX_H
#define MZ_PDF_MATRIX_H

#include "core/base/geometry.h"

#include <stdbool.h>

typedef struct mz_pdf_matrix {
    double a, b, c, d, x, y;
} mz_pdf_matrix;

#define MZ_PDF_IDENTITY ((mz_pdf_matrix){1, 0, 0, 1, 0, 0})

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
    return (mz_box){fmax(a.left, b.left), fmax(a.top, b.top), fmin(a.right, b.right),
                    fmin(a.bottom, b.bottom)};
}

static inline bool mz_pdf_is_empty(mz_box box)
{
    return !(box.left <= box.right && box.top <= box.bottom);
}

#endif
