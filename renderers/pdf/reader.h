/* Follows a page's content as a printer would, and notes what it paints. The work is shared by
 * content.c (state, forms and pictures), paths.c, lettering.c and inks.c. */
#ifndef MZ_PDF_READER_H
#define MZ_PDF_READER_H

#include "objects.h"
#include "survey.h"
#include "tokens.h"

#include <math.h>

#define MZ_PDF_NOWHERE ((mz_pdf_box){INFINITY, INFINITY, -INFINITY, -INFINITY})
#define MZ_PDF_IDENTITY ((mz_pdf_matrix){1, 0, 0, 1, 0, 0})

typedef struct mz_pdf_matrix {
    double a, b, c, d, x, y;
} mz_pdf_matrix;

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
    mz_pdf_box clip;
    mz_pdf_ink fill, stroke;
    const char *blending; /* a soft mask or a blend mode, if one is set */
    double line_width;
    bool butt_caps;
    size_t font; /* its place in the reader's fonts, from 1 */
    double size, letter_space, word_space, stretch, leading, rise;
    int text_mode;
} mz_pdf_state;

typedef struct mz_pdf_path {
    mz_pdf_box inside, stroked;
    double x, y, start_x, start_y; /* in user space */
    double thinnest_bar;           /* of its long rectangles, which if filled are lines too */
    int crop_marks;
    bool clips;
} mz_pdf_path;

/* All zeros but the first four members is a good start. */
typedef struct mz_pdf_reader {
    mz_context *context;
    qpdf_data pdf;
    const mz_pdf_source *source;
    double budget; /* the bytes of content still to be read, counting a form at each use */

    mz_pdf_page *page;
    qpdf_oh resources;
    mz_pdf_matrix base; /* of the page or form; patterns are laid out in it */
    int depth;
    mz_pdf_state state, *saved;
    size_t saved_count, saved_capacity, saved_floor;
    mz_pdf_path path;
    mz_pdf_matrix text, line;
    struct mz_pdf_font *fonts;
    size_t font_count, font_capacity;
} mz_pdf_reader;

/* Fills in what the content shows on a page whose size and trim are set. Damaged content is noted
 * in the page; only a lack of memory or an interruption fails. */
bool mz_pdf_read_page(mz_pdf_reader *reader, mz_pdf_page *page, mz_pdf_matrix matrix,
                      qpdf_oh resources, const unsigned char *content, size_t length);

/* Frees what the reader holds, but not the reader or its qpdf. */
void mz_pdf_reader_release(mz_pdf_reader *reader);

/* ---- Between the parts. Each `operate` passes over operators that are not its own. ---- */

void mz_pdf_operate_path(mz_pdf_reader *reader, const mz_pdf_operation *operation);
bool mz_pdf_operate_text(mz_pdf_reader *reader, const mz_pdf_operation *operation);
void mz_pdf_operate_color(mz_pdf_reader *reader, const mz_pdf_operation *operation);

void mz_pdf_clear_path(mz_pdf_reader *reader);
bool mz_pdf_choose_font(mz_pdf_reader *reader, qpdf_oh font);
void mz_pdf_free_fonts(mz_pdf_reader *reader);

/* The resource of a kind, such as "/Font", that a token names. */
qpdf_oh mz_pdf_resource(mz_pdf_reader *reader, const char *kind, const mz_pdf_token *name);

/* The ink of a picture or gradient in this colour space. */
mz_pdf_ink mz_pdf_picture_ink(mz_pdf_reader *reader, qpdf_oh space);

/* Notes ink laid over a box, and grows `extent` by as much of it as shows. False if none does. */
bool mz_pdf_paint(mz_pdf_reader *reader, const mz_pdf_ink *ink, mz_pdf_box box, mz_pdf_box *extent);

/* `first`, and then `second`. */
static inline mz_pdf_matrix mz_pdf_multiply(mz_pdf_matrix first, mz_pdf_matrix second)
{
    return (mz_pdf_matrix){first.a * second.a + first.b * second.c,
                           first.a * second.b + first.b * second.d,
                           first.c * second.a + first.d * second.c,
                           first.c * second.b + first.d * second.d,
                           first.x * second.a + first.y * second.c + second.x,
                           first.x * second.b + first.y * second.d + second.y};
}

static inline double mz_pdf_area_scale(const mz_pdf_matrix *m)
{
    return fabs(m->a * m->d - m->b * m->c);
}

/* Grows a box to hold a point, transformed. */
static inline void mz_pdf_include(mz_pdf_box *box, const mz_pdf_matrix *m, double x, double y)
{
    double across = x * m->a + y * m->c + m->x, down = x * m->b + y * m->d + m->y;
    box->left = across < box->left ? across : box->left;
    box->right = across > box->right ? across : box->right;
    box->top = down < box->top ? down : box->top;
    box->bottom = down > box->bottom ? down : box->bottom;
}

/* The box around a transformed rectangle, given by two corners. */
static inline mz_pdf_box mz_pdf_bound(const mz_pdf_matrix *m, const double corners[4])
{
    mz_pdf_box box = MZ_PDF_NOWHERE;
    for (int i = 0; i < 4; i++)
        mz_pdf_include(&box, m, corners[i & 2], corners[i & 1 ? 3 : 1]);
    return box;
}

static inline mz_pdf_box mz_pdf_intersect(mz_pdf_box a, mz_pdf_box b)
{
    return (mz_pdf_box){fmax(a.left, b.left), fmax(a.top, b.top), fmin(a.right, b.right),
                        fmin(a.bottom, b.bottom)};
}

static inline bool mz_pdf_is_empty(mz_pdf_box box)
{
    return !(box.left <= box.right && box.top <= box.bottom);
}

/* Operand `index` as a number, or 0. */
static inline double mz_pdf_operand(const mz_pdf_operation *operation, int index)
{
    return index < operation->count ? operation->operands[index].number : 0;
}

static inline mz_pdf_matrix mz_pdf_matrix_operand(const mz_pdf_operation *o)
{
    return (mz_pdf_matrix){mz_pdf_operand(o, 0), mz_pdf_operand(o, 1), mz_pdf_operand(o, 2),
                           mz_pdf_operand(o, 3), mz_pdf_operand(o, 4), mz_pdf_operand(o, 5)};
}

#endif
