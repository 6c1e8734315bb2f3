/* The mazes of a PDF that Cairo draws only stand-ins for. Other threads draw, write and compress
 * each while the next pages are laid out, and the finishing pass puts them in their places. */
#ifndef MZ_PDF_HELD_FIGURES_H
#define MZ_PDF_HELD_FIGURES_H

#include "core/base/list.h"
#include "core/base/workers.h"
#include "figure_content.h"

#include <cairo.h>

typedef struct mz_pdf_held {
    mz_task task;
    mz_figure *figure; /* until it is written */
    mz_pdf_placing placing;
    mz_pdf_inking inking;
    bool abridging;
    mz_buffer packed, abridged;
} mz_pdf_held;

typedef struct mz_pdf_figures {
    mz_pdf_inking inking;
    bool abridging; /* the file is to be checked, so each figure is also written abridged */
    mz_workers *workers;
    MZ_LIST(mz_pdf_held *) held; /* by the numbers of their stand-ins */
} mz_pdf_figures;

mz_pdf_figures *mz_pdf_figures_new(mz_context *context, mz_pdf_inking inking, bool abridging,
                                   int threads);
void mz_pdf_figures_free(mz_pdf_figures *figures);

/* As mz_paint_figure, on a page that takes stand-ins. It frees the figure, even if it fails. */
bool mz_pdf_hold_figure(mz_context *context, mz_pdf_figures *figures, cairo_t *cairo,
                        mz_figure *figure, mz_point origin, double scale);

#endif
