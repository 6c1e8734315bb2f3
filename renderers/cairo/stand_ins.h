/* Keeping a maze's place on a page of a PDF that will go through the finishing pass.
 *
 * Cairo prints each coordinate with printf and packs the page, only for the pass to unpack and pack
 * it again; that would be over half the time of a book. So a maze is written apart from its page,
 * and Cairo strokes a stand-in whose mitre limit tells the pass which maze belongs there. The pass
 * looks for stand-ins only in a page's own content, where no user's art can put anything. */
#ifndef MZ_STAND_INS_H
#define MZ_STAND_INS_H

#include "surfaces.h"

/* A stand-in's mitre limit is this plus its number. */
#define MZ_STAND_IN 1e9

typedef struct mz_stand_ins {
    bool on_page; /* the page that is being drawn has one */
    bool spoiled; /* such a page was needed as pixels, which stand-ins do not give */
} mz_stand_ins;

/* Lets a new page take stand-ins, or with NULL forbids them. */
void mz_stand_ins_attach(cairo_t *cairo, mz_stand_ins *stand_ins);

/* To be called before the page so far is used as a source. */
void mz_stand_ins_need_pixels(cairo_t *cairo);

bool mz_takes_stand_in(cairo_t *cairo);
void mz_draw_stand_in(cairo_t *cairo, size_t number);

#endif
