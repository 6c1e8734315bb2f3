/* The way that a picture's lines run, by its structure tensor: the products of its slopes, blurred,
 * so that the opposite slopes on the two sides of a hair add up and do not cancel. */
#include "photo.h"

#define NOISE 0.25 /* units; what is finer is smoothed away first */
#define REACH 1.5  /* units over which the lines are averaged */
#define FAINT 1e-5 /* the square of a slope that is half noise, in darkness a unit */

bool mz_photo_grain(mz_context *context, const mz_photo *photo, const mz_grid *grid, uint8_t *grain)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_field soft = mz_field_copy(&arena, &photo->darkness), xx = mz_field_copy(&arena, &soft);
    mz_field xy = mz_field_copy(&arena, &soft), yy = mz_field_copy(&arena, &soft);
    if (arena.failed || !mz_field_blur(context, &soft, NOISE))
        return false;
    double step = soft.width / soft.columns;
    for (int row = 0, at = 0; row < soft.rows; row++) {
        int up = row > 0 ? soft.columns : 0, down = row + 1 < soft.rows ? soft.columns : 0;
        for (int column = 0; column < soft.columns; column++, at++) {
            int left = column > 0, right = column + 1 < soft.columns;
            double x = (soft.values[at + right] - soft.values[at - left]) / (2 * step);
            double y = (soft.values[at + down] - soft.values[at - up]) / (2 * step);
            xx.values[at] = (float)(x * x);
            xy.values[at] = (float)(x * y);
            yy.values[at] = (float)(y * y);
        }
    }
    if (!mz_field_blur(context, &xx, REACH) || !mz_field_blur(context, &xy, REACH) ||
        !mz_field_blur(context, &yy, REACH))
        return false;

    mz_point middle = mz_box_middle(grid->bounds);
    MZ_EACH_EDGE (edge, &grid->graph) {
        mz_pair cells = mz_edge_cells(&grid->graph, edge);
        mz_point from = mz_cell_center(grid, cells.a), to = mz_cell_center(grid, cells.b);
        mz_point at = mz_minus(mz_between(from, to, 0.5), middle), way = mz_minus(to, from);
        way = mz_times(way, 1 / fmax(mz_length(way), 1e-9));
        double across = mz_field_at(&xx, at), down = mz_field_at(&yy, at);
        double climb = way.x * way.x * across + 2 * way.x * way.y * mz_field_at(&xy, at) +
                       way.y * way.y * down;
        grain[edge] = (uint8_t)lround(100 * fmax(0, climb + FAINT / 2) / (across + down + FAINT));
    }
    return true;
}
