#include "held_figures.h"

#include "packing.h"
#include "renderers/cairo/stand_ins.h"

#include <stdlib.h>

mz_pdf_figures *mz_pdf_figures_new(mz_context *context, mz_pdf_inking inking, bool abridging,
                                   int threads)
{
    mz_pdf_figures settings = {inking, abridging, .workers = mz_workers_new(context, threads)};
    mz_pdf_figures *figures =
        settings.workers ? mz_duplicate(context, &settings, 1, sizeof settings) : NULL;
    if (!figures)
        mz_workers_free(settings.workers);
    return figures;
}

void mz_pdf_figures_free(mz_pdf_figures *figures)
{
    mz_workers_free(figures->workers);
    for (size_t number = 0; number < figures->held.count; number++) {
        mz_pdf_held *held = figures->held.items[number];
        mz_figure_free(held->figure);
        free(held->packed.bytes);
        free(held->abridged.bytes);
        free(held);
    }
    free((void *)figures->held.items);
    free(figures);
}

static bool write_held(mz_context *context, mz_task *task)
{
    mz_pdf_held *held = (mz_pdf_held *)task;
    mz_buffer content = {0};
    bool ok = mz_figure_complete(context, held->figure) &&
              mz_pdf_write_figure(context, held->figure, held->placing, held->inking, &content,
                                  held->abridging ? &held->abridged : NULL);
    mz_figure_free(held->figure);
    held->figure = NULL;
    ok = ok && mz_pdf_pack(context, &content, &held->packed);
    free(content.bytes);
    return ok;
}

static mz_pdf_placing placing_of(cairo_t *cairo, mz_point origin, double scale)
{
    cairo_matrix_t m;
    cairo_get_matrix(cairo, &m);
    mz_pdf_matrix on_canvas = {scale, 0, 0, scale, origin.x, origin.y};
    mz_pdf_placing placing = {
        mz_pdf_multiply(on_canvas, (mz_pdf_matrix){m.xx, m.yx, m.xy, m.yy, m.x0, m.y0}),
        MZ_EMPTY_BOX};

    cairo_identity_matrix(cairo);
    cairo_rectangle_list_t *clip = cairo_copy_clip_rectangle_list(cairo);
    if (clip->status == CAIRO_STATUS_SUCCESS && clip->num_rectangles == 1) {
        cairo_rectangle_t box = clip->rectangles[0];
        /* Cairo rounds a sheet's size up to whole points. */
        placing.unclipped = (mz_box){box.x, box.y, box.x + box.width - 1, box.y + box.height - 1};
    }
    cairo_rectangle_list_destroy(clip);
    cairo_set_matrix(cairo, &m);
    return placing;
}

bool mz_pdf_hold_figure(mz_context *context, mz_pdf_figures *figures, cairo_t *cairo,
                        mz_figure *figure, mz_point origin, double scale)
{
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the list is one of pointers
    bool room = MZ_MAKE_ROOM(context, &figures->held, 1);
    mz_pdf_held *held = room ? mz_allocate(context, 1, sizeof *held) : NULL;
    if (!held) {
        mz_figure_free(figure);
        return false;
    }
    *held = (mz_pdf_held){.task.run = write_held,
                          .figure = figure,
                          .placing = placing_of(cairo, origin, scale),
                          .inking = figures->inking,
                          .abridging = figures->abridging};
    mz_draw_stand_in(cairo, figures->held.count);
    figures->held.items[figures->held.count++] = held;
    return mz_workers_add(context, figures->workers, &held->task);
}
