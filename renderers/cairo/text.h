/* Plain text through Pango: fitted to a box, or as outlines. */
#ifndef MZ_TEXT_H
#define MZ_TEXT_H

#include "core/base/context.h"

#include <cairo.h>

/* The fonts loaded so far. One thread may use a set at a time; each thread makes its own. */
typedef struct mz_fonts mz_fonts;

mz_fonts *mz_fonts_new(mz_context *context);
void mz_fonts_free(mz_fonts *fonts); /* accepts NULL */

/* True for an installed family, and for any name that would be taken as a file's. */
bool mz_font_is_known(const char *name);

/* What to do about a family that is not installed. */
const char *mz_font_remedy(const char *family);

/* The name of installed family `index`, from 0, or NULL past the last. It belongs to the set. */
const char *mz_fonts_family(mz_fonts *fonts, int index);

typedef enum { MZ_START, MZ_END, MZ_LEFT, MZ_CENTER, MZ_RIGHT, MZ_JUSTIFY } mz_alignment;
typedef enum { MZ_AS_WRITTEN, MZ_LEFT_TO_RIGHT, MZ_RIGHT_TO_LEFT } mz_reading_order;

/* All zeros but `size` is Lato, regular, in lines that break only where the text does. */
typedef struct mz_text_style {
    const char *font; /* a family, or the path of a .ttf, .otf or .ttc file */
    double size;
    int weight; /* 100 to 900; 400 is regular, 700 bold; 0 is regular */
    bool italic;
    double letter_spacing; /* in ems */
    double line_height;    /* in ems; 0 for 1.2 */
    mz_alignment align;
    mz_reading_order order;
} mz_text_style;

/* Adds the outlines of valid UTF-8 `words` to the current path, with the top left of its block at
 * the origin. Fails, naming the cause, for an unknown font or a character that it lacks. Lato and
 * Andika take what they lack from other installed fonts, and any font may take a few signs from
 * Lato. */
bool mz_text_path(mz_context *context, mz_fonts *fonts, cairo_t *cairo, const char *words,
                  const mz_text_style *style);

/* ---- Text in a box ---- */

typedef struct mz_text_frame {
    double x, y, width, height;
    double min_size;
    double valign; /* 0 at the top, 1 at the bottom */
    double angle;  /* in degrees, clockwise */
    int max_lines; /* 0 for any number */
    bool wrap;
    bool balance;  /* lines are made as nearly equal as they can be without adding one */
    bool ellipsis; /* text too long at min_size is cut short, where otherwise it does not fit */
} mz_text_frame;

typedef struct mz_text {
    double x, y, width, height; /* the upright box around it */
    double size;                /* after shrinking */
    int lines;
    bool fits;
    struct mz_text_block *block;
} mz_text;

/* Wraps, then shrinks. The text must be freed before its fonts, and before they set another. */
mz_text *mz_text_fit(mz_context *context, mz_fonts *fonts, const char *words,
                     const mz_text_style *style, const mz_text_frame *frame);

/* Shows the text in the current source or, with `outline`, adds it to the current path. */
void mz_text_draw(const mz_text *text, cairo_t *cairo, bool outline);

void mz_text_free(mz_text *text); /* accepts NULL */

#endif
