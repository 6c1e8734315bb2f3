/* Plain text through Pango: fitted to a box, or as outlines. */
#ifndef MZ_TEXT_H
#define MZ_TEXT_H

#include "fonts.h"

typedef struct mz_text mz_text;

/* Text with the top left of its block at the origin. It must be freed before its fonts, and before
 * they set another. */
mz_text *mz_text_new(mz_context *context, mz_fonts *fonts, const char *words,
                     const mz_text_style *style);
void mz_text_free(mz_text *text); /* accepts NULL */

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

typedef struct mz_text_facts {
    cairo_rectangle_t box; /* upright, around the text */
    double size;           /* after shrinking */
    int lines;
    bool fits;
} mz_text_facts;

/* Wraps the text, then shrinks it, and moves it into the frame. Only an interruption fails. */
bool mz_text_fit(mz_context *context, mz_text *text, const mz_text_frame *frame,
                 mz_text_facts *facts);

/* Shows the text in the current source. */
void mz_text_show(const mz_text *text, cairo_t *cairo);

/* The outlines, the caller's to destroy. Cairo holds coordinates in 256ths, so they are taken at
 * `magnified` times their size. A `tolerance` above 0 turns curves into lines. */
cairo_path_t *mz_text_outline(mz_context *context, const mz_text *text, double magnified,
                              double tolerance);

#endif
