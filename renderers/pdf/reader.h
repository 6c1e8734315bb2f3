/* Following a page's content as a printer would: what is kept track of, and what is found.
 * content.c runs the operators, and hands paths, text and colours each to a file of its own. */
#ifndef MZ_PDF_READER_H
#define MZ_PDF_READER_H

#include "bars.h"
#include "spaces.h"

enum { MZ_PDF_MOST_ZONES = 4 };

typedef struct mz_pdf_source {
    const char *path;
    const char *bytes; /* if set, the file's content; the path then serves only in messages */
    size_t length;
    /* Of a file that we have just written: what to read in place of each page's content. */
    const mz_pdf_bytes *abridged;
    size_t abridged_pages;
    mz_box zones[MZ_PDF_MOST_ZONES]; /* to be searched for text on each page */
    int zone_count;
    double least_line; /* filled shapes are searched for bars thinner than this */
    bool gray;         /* colour is a fault, so pictures are worth unpacking to look for it */
} mz_pdf_source;

/* What a printer may object to in an ink, a pattern, a glyph, or all that shows on a page. A least
 * value is infinite, and a text NULL, where there is nothing of the kind. */
typedef struct mz_pdf_traits {
    double thinnest_line, smallest_type, lightest_tint, lowest_ppi, highest_ppi;
    const char *color;        /* the space of some ink that is neither black nor grey */
    const char *transparency; /* what is not opaque */
    bool inked;               /* not all is white */
    bool pictures;            /* or gradients; their tints are not read */
    bool borrowed;            /* of a glyph: it takes the ink of its text */
} mz_pdf_traits;

#define MZ_PDF_NO_TRAITS                        \
    ((mz_pdf_traits){.thinnest_line = INFINITY, \
                     .smallest_type = INFINITY, \
                     .lightest_tint = INFINITY, \
                     .lowest_ppi = INFINITY})

/* What is found on a page. Boxes are in points from its top left as it is shown. A box is empty,
 * and a text NULL or empty, where the page has nothing of the kind. */
typedef struct mz_pdf_page {
    double width, height;
    mz_box trim; /* the whole page unless `has_trim` */
    bool has_trim;
    mz_box text, art, white; /* around text of any colour, other ink, and other white marks */
    bool text_in_zone[MZ_PDF_MOST_ZONES];
    mz_pdf_traits traits;
    const char *damage;  /* why the page could not be read to its end */
    char loose_font[64]; /* one that is not embedded */
    int annotations, crop_marks;
    bool layers;        /* some of its content is optional */
    bool drawn_font;    /* a Type 3 font, which has no certain size */
    bool guessed_width; /* a font whose letters' widths are not known */
    bool intricate;     /* its shapes were too many to be compared with each other */
} mz_pdf_page;

typedef struct mz_pdf_ink {
    mz_pdf_space space;
    mz_pdf_traits traits;
    bool translucent;
} mz_pdf_ink;

/* A clip is a box and, where that is not the whole story, some of the file's `clips`. */
typedef struct mz_pdf_clip {
    mz_box box;
    size_t first, end;
} mz_pdf_clip;

/* What q saves. */
typedef struct mz_pdf_state {
    mz_pdf_matrix matrix;
    mz_pdf_clip clip;
    mz_pdf_ink fill, stroke;
    bool soft_mask, blend_mode;
    double line_width;
    bool butt_caps;
    size_t font; /* its place in the file's fonts, from 1 */
    double size, letter_space, word_space, stretch, leading, rise;
    int text_mode;
} mz_pdf_state;

struct mz_pdf_reader;

/* What the readers of one file share. Set the first five members, and leave the rest zero. */
typedef struct mz_pdf_file {
    mz_context *context;
    qpdf_data pdf;
    const mz_pdf_source *source;
    double budget; /* the bytes of content still to be read, counting a form at each use */
    mz_pdf_cutter cutter;

    /* Content calls on forms, tiles and glyphs, and through this they lead back to content. */
    void (*read_content)(struct mz_pdf_reader *reader, mz_pdf_bytes content);
    bool failed; /* for lack of memory or an interruption, with the message set */
    int scratch; /* the object number of a stream for unpacking pictures, once there is one */
    MZ_LIST(mz_pdf_state) saved;
    MZ_LIST(struct mz_pdf_clip_shape) clips;
    MZ_LIST(mz_pdf_edge) clip_edges;
    MZ_LIST(struct mz_pdf_font) fonts;
    MZ_LIST(struct mz_pdf_span) spans;   /* the widths of the fonts' letters */
    MZ_LIST(struct mz_pdf_glyph) glyphs; /* of the Type 3 fonts */
    MZ_LIST(unsigned char) pictures;     /* by object number: what their pixels were found to be */
} mz_pdf_file;

/* A page's damage once the budget is spent. */
#define MZ_PDF_OVER_BUDGET "it unpacks to far more drawing than a printer can take"

/* Looking up a resource takes about as long as reading this many bytes. */
#define MZ_PDF_LOOKUP_COST 300

/* The reader of a page's content, or of one use of a form, a pattern's tile or a glyph. */
typedef struct mz_pdf_reader {
    mz_pdf_file *file;
    mz_pdf_page *page;
    qpdf_oh resources;
    mz_pdf_matrix base; /* of the page or form; patterns are laid out in it */
    int depth;
    size_t saved_floor;       /* the saved states below this are not its own */
    const char *transparency; /* with which a group that holds this content is painted */
    bool in_glyph;
    bool fixed_color;    /* a glyph or tile that is only a stencil cannot change its ink */
    double shortest_bar; /* less than usual in a small tile, whose bars join up */
    mz_pdf_state state;
    mz_pdf_outline path;
    enum { MZ_PDF_NO_CLIP, MZ_PDF_NONZERO_CLIP, MZ_PDF_EVEN_ODD_CLIP } path_clips;
    mz_pdf_bar bar;  /* the last one, which the next fill may yet widen */
    double bar_tint; /* of the last fill that was part of it */
    mz_pdf_matrix text, line;
    mz_box text_clip; /* around the letters that will clip when their text ends */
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
