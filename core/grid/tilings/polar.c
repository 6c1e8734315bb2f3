/* Rings of width 1 about a round centre cell, which is ring 0. Columns run clockwise from the top.
 * Circle r, of radius r, is the inner side of ring r. */
#include "core/grid/sheet.h"

/* A ring has twice the cells of the one inside it when they would otherwise be over 1.5 wide.
 * The test is 2 pi (ring + 1/2) / cells > 3/2, with pi as 355/113. */
static uint64_t cells_in(uint64_t ring)
{
    if (ring == 0)
        return 1;
    uint64_t cells = 6;
    while (ring > 1 && 710 * (2 * ring + 1) > 339 * cells)
        cells *= 2;
    return cells;
}

static mz_extent measure(uint32_t columns, uint32_t rings)
{
    (void)columns;
    /* Far past every limit, an estimate is enough to refuse. */
    double cells = 0;
    if (rings > 100000)
        cells = MZ_PI * rings * rings;
    for (uint32_t ring = 0; rings <= 100000 && ring < rings; ring++)
        cells += (double)cells_in(ring);
    return (mz_extent){cells, 2.0 * rings, 2.0 * rings, cells + (double)cells_in(rings)};
}

typedef struct circle {
    uint32_t radius, corners, first_key;
    double turn; /* sets the outermost ring's first cell at the very top */
} circle;

static mz_point point_at(const circle *line, double radius, double corner)
{
    double angle = 2 * MZ_PI * (corner / line->corners - line->turn);
    return (mz_point){radius * sin(angle), -radius * cos(angle)};
}

static void add_corner(mz_sheet *sheet, const circle *line, uint32_t corner, bool arc)
{
    corner = corner == line->corners ? 0 : corner;
    uint32_t key = line->first_key + corner;
    mz_point point = {0, 0};
    if (!mz_sheet_knows(sheet, key))
        point = point_at(line, line->radius, corner);
    mz_sheet_corner(sheet, key, point, arc);
}

static void list(mz_sheet *sheet, uint32_t columns, uint32_t rings)
{
    (void)columns;
    uint32_t outermost = (uint32_t)cells_in(rings > 1 ? rings - 1 : 1);
    circle inner = {.radius = 1, .corners = 6, .turn = 0.5 / outermost};
    for (uint32_t corner = 0; corner < 6; corner++)
        add_corner(sheet, &inner, corner, true);
    mz_sheet_end_face(sheet, (mz_point){0, 0}, 0, 0);

    for (uint32_t ring = 1; ring < rings; ring++) {
        circle outer = {ring + 1, ring + 1 < rings ? (uint32_t)cells_in(ring + 1) : outermost,
                        inner.first_key + inner.corners, inner.turn};
        uint32_t split = outer.corners / inner.corners;
        for (uint32_t column = 0; column < inner.corners; column++) {
            for (uint32_t part = 0; part <= split; part++)
                add_corner(sheet, &outer, column * split + part, part < split);
            add_corner(sheet, &inner, column + 1, true);
            add_corner(sheet, &inner, column, false);
            mz_sheet_end_face(sheet, point_at(&inner, ring + 0.5, column + 0.5), ring, column);
        }
        inner = outer;
    }
}

const mz_tiling mz_polar_tiling = {
    .name = "polar",
    .alias = "circular",
    .measure = measure,
    .list = list,
    .pitch = {1, 1},
    .cell_area = 1.05,
    .corridor = 1,
    .radial = true,
};
