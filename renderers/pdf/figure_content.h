/* A figure as the operators of a PDF page, written directly and in whole numbers. */
#ifndef MZ_PDF_FIGURE_CONTENT_H
#define MZ_PDF_FIGURE_CONTENT_H

#include "core/base/buffer.h"
#include "matrix.h"
#include "renderers/figure/figure.h"

typedef struct mz_pdf_inking {
    bool gray;       /* all colour becomes DeviceGray */
    double lightest; /* with `gray`, a lighter tint is raised to this share of black */
} mz_pdf_inking;

/* Appends the operator that sets the colour of strokes or of fills. */
void mz_pdf_write_color(mz_context *context, mz_buffer *content, mz_pdf_inking inking,
                        const double rgb[3], bool stroke);

typedef struct mz_pdf_placing {
    mz_pdf_matrix matrix; /* from the grid's units to the page; it keeps angles */
    mz_box unclipped;     /* a box of the page in which all can be seen; it may be empty */
} mz_pdf_placing;

/* `abridged`, unless NULL, gets content in which the preflight finds just the same, and far sooner.
 * Of each line it has only the steps that reach farthest. */
bool mz_pdf_write_figure(mz_context *context, const mz_figure *figure, mz_pdf_placing placing,
                         mz_pdf_inking inking, mz_buffer *content, mz_buffer *abridged);

#endif
