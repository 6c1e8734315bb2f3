/* Finding fonts, and making sure that text is set in the one asked for. */
#ifndef MZ_FONTS_H
#define MZ_FONTS_H

#include "core/base/context.h"

#include <pango/pangocairo.h>

/* All text is laid out at this size and then scaled, so that shrinking loads no more fonts. */
#define MZ_LAYOUT_SIZE 32

/* The fonts loaded so far. One thread may use a set at a time; each thread makes its own. */
typedef struct mz_fonts mz_fonts;

mz_fonts *mz_fonts_new(void);
void mz_fonts_free(mz_fonts *fonts);

/* True for an installed family, and for any name that would be taken as a file's. */
bool mz_font_is_known(const char *name);

/* What to do about a family that is not installed. */
const char *mz_font_remedy(const char *family);

/* The name of installed family `index`, from 0, or NULL past the last. It belongs to the set. */
const char *mz_fonts_family(mz_fonts *fonts, int index);

typedef enum { MZ_START, MZ_END, MZ_LEFT, MZ_CENTER, MZ_RIGHT, MZ_JUSTIFY } mz_alignment;
typedef enum { MZ_AS_WRITTEN, MZ_LEFT_TO_RIGHT, MZ_RIGHT_TO_LEFT } mz_reading_order;

/* All zeros but `size` and `line_height` is Lato, regular. */
typedef struct mz_text_style {
    const char *font; /* a family, or the path of a .ttf, .otf or .ttc file */
    double size;
    int weight; /* 100 to 900; 400 is regular, 700 bold; 0 is regular */
    bool italic;
    double letter_spacing; /* in ems */
    double line_height;    /* in ems */
    mz_alignment align;
    mz_reading_order order;
} mz_text_style;

/* A layout of valid UTF-8, every character of which has a glyph. Fails, naming the cause, for
 * an unknown font or a character that it lacks. Lato and Andika take what they lack from other
 * installed fonts, and any font may take a few signs from Lato.
 *
 * The layout is shared with later callers: unref it, and change only a copy. */
PangoLayout *mz_fonts_layout(mz_context *context, mz_fonts *fonts, const char *text,
                             const mz_text_style *style);

#endif
