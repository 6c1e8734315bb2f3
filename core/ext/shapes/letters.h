/* What words need beyond any other outline: fat letters, and links that are told from them. */
#ifndef MZ_LETTERS_H
#define MZ_LETTERS_H

#include "region.h"

/* A letter's rings with no overlaps, grown by up to `growth` on every side: by less if that would
 * narrow a counter or a gap to less than `clearance`. Each piece's outer ring runs clockwise, and
 * its holes follow it and run the other way. */
mz_outline *mz_fatten(mz_context *context, const mz_outline *letter, double growth,
                      double clearance);

/* Makes a grid that is not yet shared a lettered one, whose links are what its border has beyond
 * the letters. The fitting is the one that the grid was cut with. */
bool mz_mark_links(mz_context *context, mz_grid *grid, const mz_outline *letters,
                   const mz_fitting *fitting);

#endif
