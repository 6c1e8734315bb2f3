/* Clipping: whether any of a mark is left to be seen. */
#ifndef MZ_PDF_CLIPS_H
#define MZ_PDF_CLIPS_H

#include "reader.h"

/* Narrows the state's clip. */
void mz_pdf_clip_to(mz_pdf_reader *reader, mz_pdf_shape shape);

/* Whether the clip takes nothing from a box. It may answer no when in doubt. */
static inline bool mz_pdf_is_unclipped(const mz_pdf_clip *clip, mz_box box)
{
    return clip->first == clip->end && mz_pdf_contains(clip->box, box);
}

/* Whether any of a box shows or, given a shape, any part of that shape within the box. */
bool mz_pdf_shows(mz_pdf_reader *reader, mz_box box, const mz_pdf_shape *shape);

/* The clip's last shape or, if it has none, its box made in `edges`. */
mz_pdf_shape mz_pdf_clip_outline(const mz_pdf_reader *reader, mz_pdf_edge edges[4]);

#endif
