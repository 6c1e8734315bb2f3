#include "stand_ins.h"

/* Each Lua module has its own copy of this file, so a static key would differ between them. */
static const cairo_user_data_key_t *key_of(cairo_t *cairo)
{
    return (const void *)cairo;
}

static mz_stand_ins *stand_ins_of(cairo_t *cairo)
{
    return cairo_get_user_data(cairo, key_of(cairo));
}

void mz_stand_ins_attach(cairo_t *cairo, mz_stand_ins *stand_ins)
{
    cairo_set_user_data(cairo, key_of(cairo), stand_ins, NULL);
    if (stand_ins)
        stand_ins->on_page = false;
}

void mz_stand_ins_need_pixels(cairo_t *cairo)
{
    mz_stand_ins *stand_ins = stand_ins_of(cairo);
    if (stand_ins && stand_ins->on_page)
        stand_ins->spoiled = true;
}

bool mz_takes_stand_in(cairo_t *cairo)
{
    return stand_ins_of(cairo) && cairo_get_group_target(cairo) == cairo_get_target(cairo);
}

/* It spans all that can be seen, because Cairo leaves out a clip that a stroke does not reach. */
void mz_draw_stand_in(cairo_t *cairo, size_t number)
{
    stand_ins_of(cairo)->on_page = true;
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_set_miter_limit(cairo, MZ_STAND_IN + (double)number);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_identity_matrix(cairo);
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    cairo_move_to(cairo, left - 10, top - 10);
    cairo_line_to(cairo, right + 10, bottom + 10);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}
