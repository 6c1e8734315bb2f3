/* The finishing pass's work on content: grey for colour, and figures for their stand-ins. */
#ifndef MZ_PDF_FINISH_CONTENT_H
#define MZ_PDF_FINISH_CONTENT_H

#include "held_figures.h"
#include "objects.h"

/* Gives a page this content of Cairo's, finished. It becomes a list of streams, in which each
 * figure is one, so that none is compressed again. The figures give up what they hold.
 *
 * If the figures are abridged too, `abridged` gets the whole page with them in that form. */
bool mz_pdf_finish_page_content(mz_context *context, qpdf_data pdf, qpdf_oh page,
                                const mz_buffer *content, mz_pdf_figures *figures,
                                mz_buffer *abridged);

/* Turns the colours of a form or a pattern to grey. Users' art is in these, and so cannot pass for
 * a stand-in. */
bool mz_pdf_gray_content(mz_context *context, qpdf_data pdf, qpdf_oh stream, mz_pdf_inking inking);

#endif
