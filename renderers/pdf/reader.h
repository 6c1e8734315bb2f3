/* Following a page's content as a printer would: what is kept track of, and what is found.
 * content.c runs the operators, and hands paths, text and colours each to a file of its own. */
#ifndef MZ_PDF_READER_H
#define MZ_PDF_READER_H

#include "core/base/list.h"
#include "matrix.h"
#include "objects.h"

enum { MZ_PDF_MOST_ZONES = 4 };

typedef struct mz_pdf_source {
    const char *path;
    const char *bytes; /* if set, the file's content; the path then serves only in messages */
    size_t length;
    mz_box zones[MZ_PDF_MOST_ZONES]; /* to be searched for text on each page */
    int zone_count;
} mz_pdf_source;

/* What is found on a page. Boxes are in points from its top left as it is shown. A least value is
 * infinite, a box empty, and a text NULL or empty, where the page has nothing of the kind. */
typedef struct mz_pdf_page {
    double width, height;
    mz_box trim; /* the whole page unless `has_trim` */
    bool has_trim;
    mz_box text, art; /* around all text, and all other ink; white is not ink */
    bool text_in_zone[MZ_PDF_MOST_ZONES];
    double thinnest_line, smallest_type, lightest_tint, lowest_ppi, highest_ppi;
    const char *color;        /* the space of some ink that is not black only */
    const char *transparency; /* what is not opaque */
    const char *damage;       /* why the page could not be read to its end */
    char loose_font[64];      /* one that is not embedded */
    int annotations, crop_marks;
    bool pictures;      /* or gradients; their tints are not read */
    bool drawn_font;    /* a Type 3 font, which has no certain size */
    bool guessed_width; /* a font whose letters' widths are not known */
} mz_pdf_page;

typedef enum {
    MZ_PDF_GRAY,
    MZ_PDF_BLACK_PLATE,
    MZ_PDF_RGB,
    MZ_PDF_CMYK,
    MZ_PDF_OTHER_COLOR,
    MZ_PDF_PATTERN,
} mz_pdf_space;

typedef struct mz_pdf_ink {
    mz_pdf_space space;
    double tint;       /* 0 for white, 1 for black or unknown */
    const char *color; /* as in mz_pdf_page */
    bool translucent;
} mz_pdf_ink;

/* What q saves. */
typedef struct mz_pdf_state {
    mz_pdf_matrix matrix;
    mz_box clip;
    mz_pdf_ink fill, stroke;
    const char *blending; /* a soft mask or a blend mode, if one is set */
    double line_width;
    bool butt_caps;
    size_t font; /* its place in the file's fonts, from 1 */
    double size, letter_space, word_space, stretch, leading, rise;
    int text_mode;
} mz_pdf_state;

typedef struct mz_pdf_path {
    mz_box inside, stroked;
    double thinnest_bar; /* of its long rectangles, which if filled are lines too */
    mz_point at, start;  /* in user space */
    int crop_marks;
    bool clips;
} mz_pdf_path;

#define MZ_PDF_NO_PATH \
    ((mz_pdf_path){.inside = MZ_EMPTY_BOX, .stroked = MZ_EMPTY_BOX, .thinnest_bar = INFINITY})

/* What the readers of one file share. Set the first four members, and leave the rest zero. */
typedef struct mz_pdf_file {
    mz_context *context;
    qpdf_data pdf;
    const mz_pdf_source *source;
    double budget; /* the bytes of content still to be read, counting a form at each use */

    bool failed; /* for lack of memory or an interruption, with the message set */
    MZ_LIST(mz_pdf_state) saved;
    MZ_LIST(struct mz_pdf_font) fonts;
    MZ_LIST(struct mz_pdf_span) spans; /* the widths of the fonts' letters */
} mz_pdf_file;

/* A page's damage once the budget is spent. */
#define MZ_PDF_OVER_BUDGET "it unpacks to far more drawing than a printer can take"

/* Looking up a resource takes about as long as reading this many bytes. */
#define MZ_PDF_LOOKUP_COST 300

/* The reader of a page's content, or of one use of a form. */
typedef struct mz_pdf_reader {
    mz_pdf_file *file;
    mz_pdf_page *page;
    qpdf_oh resources;
    mz_pdf_matrix base; /* of the page or form; patterns are laid out in it */
    int depth;
    size_t saved_floor; /* the saved states below this are not its own */
    mz_pdf_state state;
    mz_pdf_path path;
    mz_pdf_matrix text, line;
} mz_pdf_reader;

static inline qpdf_oh mz_pdf_look_up(mz_pdf_reader *reader, const char *kind,
                                     const mz_pdf_token *name)
{
    reader->file->budget -= MZ_PDF_LOOKUP_COST;
    return mz_pdf_resource(reader->file->pdf, reader->resources, kind, name);
}

static inline mz_pdf_matrix mz_pdf_matrix_operand(const mz_pdf_operation *o)
{
    return (mz_pdf_matrix){mz_pdf_operand(o, 0), mz_pdf_operand(o, 1), mz_pdf_operand(o, 2),
                           mz_pdf_operand(o, 3), mz_pdf_operand(o, 4), mz_pdf_operand(o, 5)};
}

#endif
