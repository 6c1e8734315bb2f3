#include "rings.h"

#include "sheet.h"

/* Far past every limit, an estimate of the cells is enough to refuse. */
#define MOST_COUNTED_RINGS 100000

bool mz_check_ring_form(mz_context *context, const mz_ring_form *form, uint32_t rings)
{
    uint64_t turns = (uint64_t)form->arc * form->sides, straights = turns / 360;
    if (form->center < 1 || form->center > rings)
        return mz_fail(context, "a middle room of %u rings does not fit in %u", form->center,
                       rings);
    if (form->arc < 1 || form->arc > 360)
        return mz_fail(context, "an arc of %u degrees is not from 1 to 360", form->arc);
    if (120 * (uint64_t)form->sectors < form->arc || form->sectors > MOST_COUNTED_RINGS)
        return mz_fail(context, "%u sectors are too few or too many for an arc of %u degrees",
                       form->sectors, form->arc);
    if (form->sides > 0 && (form->sides < 3 || turns % 360 != 0 || form->sectors % straights != 0))
        return mz_fail(context, "rings of %u sides cannot have %u sectors in %u degrees",
                       form->sides, form->sectors, form->arc);
    return true;
}

/* A ring's length in thousandths of a whole circle's. A polygon's is measured square to the
 * slanting cells at its corners, which are its narrowest. */
static uint64_t girth(const mz_ring_form *form)
{
    double half = MZ_PI / (form->sides ? form->sides : 1);
    double polygon = form->sides ? sin(half) / half : 1;
    return (uint64_t)llround(1000 * polygon) * form->arc / 360;
}

/* A ring has twice the cells of the one inside it when they would otherwise be over 1.5 wide.
 * The test is 2 pi (ring + 1/2) / cells > 3/2, with pi as 355/113. */
static uint64_t cells_in(const mz_ring_form *form, uint64_t ring)
{
    uint64_t cells = form->sectors, length = 710 * (2 * ring + 1) * girth(form);
    while (ring > form->center && !form->spokes && length > 339000 * cells)
        cells *= 2;
    return cells;
}

mz_extent mz_measure_rings(const mz_ring_form *form, uint32_t rings)
{
    double cells = rings > MOST_COUNTED_RINGS ? MZ_PI * rings * rings : 1;
    for (uint32_t ring = form->center; rings <= MOST_COUNTED_RINGS && ring < rings; ring++)
        cells += (double)cells_in(form, ring);
    return (mz_extent){cells, 2.0 * rings, 2.0 * rings,
                       cells + (double)cells_in(form, rings) + rings + 2};
}

/* The line between two rings. */
typedef struct circle {
    const mz_ring_form *form;
    uint32_t radius, parts, first_key;
    double turn; /* how far before the top it begins, in whole turns */
} circle;

static mz_point toward(double turns, double radius)
{
    double angle = 2 * MZ_PI * turns;
    return (mz_point){radius * sin(angle), -radius * cos(angle)};
}

/* A polygon's radius is the distance to its sides, so that its rings too are 1 wide. */
static mz_point point_at(const circle *line, double radius, double part)
{
    uint32_t sides = line->form->sides;
    double turns = part / line->parts * (line->form->arc / 360.0);
    if (sides == 0)
        return toward(turns - line->turn, radius);
    double corner = floor(turns * sides), reach = radius / cos(MZ_PI / sides);
    return mz_between(toward(corner / sides - line->turn, reach),
                      toward((corner + 1) / sides - line->turn, reach), turns * sides - corner);
}

static void add_corner(mz_sheet *sheet, const circle *line, uint32_t part, bool along_ring)
{
    part = part == line->parts && line->form->arc == 360 ? 0 : part;
    uint32_t key = line->first_key + part;
    mz_point point = {0, 0};
    if (!mz_sheet_knows(sheet, key))
        point = point_at(line, line->radius, part);
    mz_sheet_corner(sheet, key, point, along_ring && line->form->sides == 0);
}

/* A fan's room is a slice, whose centre is that of the largest circle in it. */
static void add_room(mz_sheet *sheet, const circle *rim)
{
    uint32_t arc = rim->form->arc;
    mz_point center = {0, 0};
    for (uint32_t part = 0; part < rim->parts; part++)
        add_corner(sheet, rim, part, true);
    if (arc < 360) {
        add_corner(sheet, rim, rim->parts, false);
        mz_sheet_corner(sheet, 0, center, false);
        center.y = rim->radius / (-1 - sin(MZ_PI * fmin(arc, 180) / 360));
    }
    mz_sheet_end_face(sheet, center, 0, 0);
}

static double first_turn(const mz_ring_form *form, uint32_t outermost)
{
    if (form->arc < 360)
        return form->arc / 720.0;
    if (form->sides > 0)
        return form->sides % 2 ? 0 : 0.5 / form->sides;
    return form->mirrored ? 0 : 0.5 / outermost;
}

void mz_list_rings(mz_sheet *sheet, const mz_ring_form *form, uint32_t rings)
{
    uint32_t outermost = (uint32_t)cells_in(form, rings - 1);
    circle inner = {form, form->center, form->sectors, 1, first_turn(form, outermost)};
    add_room(sheet, &inner);

    for (uint32_t ring = form->center; ring < rings; ring++) {
        circle outer = {form, ring + 1,
                        ring + 1 < rings ? (uint32_t)cells_in(form, ring + 1) : outermost,
                        inner.first_key + inner.parts + 1, inner.turn};
        for (uint32_t column = 0; column < inner.parts; column++) {
            uint32_t split = outer.parts / inner.parts;
            for (uint32_t part = 0; part <= split; part++)
                add_corner(sheet, &outer, column * split + part, part < split);
            add_corner(sheet, &inner, column + 1, true);
            add_corner(sheet, &inner, column, false);
            mz_sheet_end_face(sheet, point_at(&inner, ring + 0.5, column + 0.5),
                              ring - form->center + 1, column);
        }
        inner = outer;
    }
}
