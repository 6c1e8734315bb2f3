/* Lines that are drawn by filling. A bar is a long stretch of a shape between two edges that keep
 * their distance, so a rule, a frame and a ring have bars, but the point of a star has none. */
#ifndef MZ_PDF_BARS_H
#define MZ_PDF_BARS_H

#include "objects.h"
#include "outline.h"

/* In points. Anything shorter is a detail of a drawing or a letter. */
#define MZ_PDF_SHORTEST_BAR 18

/* The ink lies from `near` to `far` along a line across the bar. They are equal for no bar. */
typedef struct mz_pdf_bar {
    mz_pdf_line across;
    double near, far;
} mz_pdf_bar;

typedef struct mz_pdf_bar_search {
    double width, length; /* a bar is thinner than the one, and as long as the other */
    mz_box window;        /* nothing outside it shows */
    bool (*shows)(void *data, mz_point point); /* may be NULL */
    void *data;
} mz_pdf_bar_search;

/* The thinnest bar of a shape. The search stops early if the cutter's effort runs out. */
mz_pdf_bar mz_pdf_find_bar(mz_pdf_cutter *cutter, mz_pdf_shape shape, mz_pdf_bar_search search);

/* Widens a bar by a shape that lies against it or over it. False if this one does not. */
bool mz_pdf_widen_bar(mz_pdf_cutter *cutter, mz_pdf_bar *bar, mz_pdf_shape shape);

/* The length of a bar in a pattern's tile, where one from side to side joins up with the next. */
double mz_pdf_shortest_tile_bar(qpdf_data pdf, qpdf_oh tile, const mz_pdf_matrix *matrix);

#endif
