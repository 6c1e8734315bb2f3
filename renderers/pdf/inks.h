/* Colours, and what laying ink on the page amounts to. */
#ifndef MZ_PDF_INKS_H
#define MZ_PDF_INKS_H

#include "reader.h"

/* Passes over operators that are not about colour. */
void mz_pdf_operate_color(mz_pdf_reader *reader, const mz_pdf_operation *operation);

/* Gives an ink the colour, in its own space, that the operands begin with. */
void mz_pdf_set_color(mz_pdf_ink *ink, const mz_pdf_operation *operation);

/* Of one flat ink. `space` is named if that is colored. */
mz_pdf_traits mz_pdf_flat_traits(mz_pdf_shade shade, const mz_pdf_space *space);

/* Of a picture or gradient. */
mz_pdf_traits mz_pdf_picture_traits(bool colored, const mz_pdf_space *space);

void mz_pdf_add_traits(mz_pdf_traits *sum, const mz_pdf_traits *more);

/* What keeps a mark from being opaque in the present state, or NULL. */
const char *mz_pdf_transparency(const mz_pdf_reader *reader, bool translucent);

/* Notes a mark that is known to show. */
void mz_pdf_paint(mz_pdf_reader *reader, const mz_pdf_traits *traits, bool translucent);

/* The page's box that a mark other than text belongs in. */
static inline mz_box *mz_pdf_extent(mz_pdf_page *page, const mz_pdf_traits *traits)
{
    return traits->inked ? &page->art : &page->white;
}

#endif
