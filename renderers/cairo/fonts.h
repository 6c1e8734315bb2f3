/* Finding fonts, and making sure that text is set in the one asked for. */
#ifndef MZ_FONTS_H
#define MZ_FONTS_H

#include "text.h"

#include <pango/pangocairo.h>

/* All text is laid out at this size and then scaled, so that shrinking loads no more fonts. */
#define MZ_LAYOUT_SIZE 32

/* A new layout of the text, every character of which has a glyph. */
PangoLayout *mz_fonts_layout(mz_context *context, mz_fonts *fonts, const char *text,
                             const mz_text_style *style);

#endif
