#include "stencil.h"

#include "core/base/segment.h"
#include "renderers/figure/doorways.h"
#include "renderers/figure/path.h"

#include <stdlib.h>

typedef struct stencil_cut {
    mz_arena *arena;
    const mz_grid *grid;
    const mz_viewport *view;
    mz_stencil stencil;
    mz_point origin;           /* of the floor being cut */
    MZ_LIST(mz_point) outline; /* in pixels */
} stencil_cut;

/* The pixels of the picture that a box touches; `right` and `bottom` are just past them. */
typedef struct pixel_box {
    int left, top, right, bottom;
} pixel_box;

static int clamp(double value, int most)
{
    return (int)fmin(fmax(value, 0), most);
}

static pixel_box box_around_outline(const stencil_cut *cut, double reach)
{
    mz_box box = MZ_EMPTY_BOX;
    for (size_t index = 0; index < cut->outline.count; index++)
        mz_include(&box, cut->outline.items[index]);
    int width = cut->view->width, height = cut->view->height;
    return (pixel_box){clamp(box.left - reach, width), clamp(box.top - reach, height),
                       clamp(box.right + reach + 1, width), clamp(box.bottom + reach + 1, height)};
}

static void add_corner(stencil_cut *cut, mz_point point)
{
    mz_point pixel = mz_plus(cut->origin, mz_times(point, cut->view->scale));
    cut->arena->failed |= !MZ_APPEND(cut->arena->context, &cut->outline, pixel);
}

/* Adds a side's points but the last. An arc's chords stay within a tenth of a pixel of it. */
static void add_side(stencil_cut *cut, const mz_side *side)
{
    add_corner(cut, side->from);
    if (!side->arc)
        return;
    double sweep = mz_arc_sweep((mz_point){0, 0}, side->from, side->to);
    double radius = mz_length(side->from), angle = atan2(side->from.y, side->from.x);
    int chords = clamp(fabs(sweep) * sqrt(radius * cut->view->scale / 0.8) + 1, 256);
    for (int chord = 1; chord < chords; chord++) {
        double turned = angle + sweep * chord / chords;
        add_corner(cut, (mz_point){radius * cos(turned), radius * sin(turned)});
    }
}

/* Filling and stroking both use the outline up. */
static void fill_outline(stencil_cut *cut, uint32_t owner, bool shadowed)
{
    pixel_box area = box_around_outline(cut, 0);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            /* Just off the middle, so that no pixel lies exactly on a side that two cells share. */
            mz_point point = {x + 0.5003, y + 0.5001};
            if (mz_winding(cut->outline.items, cut->outline.count, point) % 2 == 0)
                continue;
            mz_ink shadow = {(uint32_t)(y * cut->view->width + x), MZ_NONE, .shade = 1};
            cut->stencil.owners[shadow.pixel] = owner;
            if (shadowed)
                cut->arena->failed |= !MZ_APPEND(cut->arena->context, &cut->stencil.inks, shadow);
        }
    }
    cut->outline.count = 0;
}

static double distance_to_outline(const stencil_cut *cut, mz_point point)
{
    const mz_point *corners = cut->outline.items;
    double least = INFINITY;
    for (size_t index = 1; index < cut->outline.count; index++)
        least = fmin(least, mz_distance_to(corners[index - 1], corners[index], point));
    return least;
}

static void stroke_outline(stencil_cut *cut, double weight, mz_ink ink)
{
    pixel_box area = box_around_outline(cut, weight / 2);
    for (int y = area.top; y < area.bottom && !cut->arena->failed; y++) {
        for (int x = area.left; x < area.right && !cut->arena->failed; x++) {
            double distance = distance_to_outline(cut, (mz_point){x + 0.5, y + 0.5});
            double covered = fmin(weight, weight / 2 + 0.5 - distance);
            ink.pixel = (uint32_t)(y * cut->view->width + x);
            ink.shade = (uint8_t)clamp(covered * (MZ_SHADES - 1) + 0.5, MZ_SHADES - 1);
            if (ink.shade > 0)
                cut->arena->failed = !MZ_APPEND(cut->arena->context, &cut->stencil.inks, ink);
        }
    }
    cut->outline.count = 0;
}

/* A rail bends in from the corners of its flank. A hexagon's bridge is narrow already. */
static void add_rail(stencil_cut *cut, const mz_crossing *crossing, uint32_t index)
{
    bool skew = mz_side_count(cut->grid, crossing->over) > 4;
    mz_side flank = mz_flank_at(cut->grid, crossing, index);
    mz_side rail = mz_rail_at(cut->grid, crossing, index, skew ? 0.09 : 0.22);
    double length = mz_side_length(&rail), splay = (skew ? 0.1 : 0.22) * fmin(length, 1);
    mz_side middle = {mz_side_point(&rail, splay, 0), mz_side_point(&rail, length - splay, 0),
                      .arc = rail.arc};
    add_corner(cut, flank.from);
    add_side(cut, &middle);
    add_corner(cut, middle.to);
    add_corner(cut, flank.to);
}

/* A bridge narrows between two rails, and the cell beneath shows on either hand. In a hexagon that
 * is in shadow, since the rails alone would pass for two more slanting walls. */
static void cut_mouth(stencil_cut *cut, const mz_crossing *crossing, uint32_t index)
{
    mz_side door = mz_side_at(cut->grid, crossing->over, index);
    add_rail(cut, crossing, index);
    add_side(cut, &(mz_side){door.to, door.from, .arc = door.arc});
    add_corner(cut, door.from);
    fill_outline(cut, crossing->under, mz_side_count(cut->grid, crossing->over) > 4);
    add_rail(cut, crossing, index);
    stroke_outline(cut, cut->view->weight, (mz_ink){.edge = MZ_NONE});
}

/* A chevron: up and down for floors, right and left for wings. */
static void cut_stairs(stencil_cut *cut, mz_cell cell)
{
    const mz_grid *grid = cut->grid;
    uint32_t floor = mz_cell_floor(grid, cell);
    MZ_EACH_STEP (step, &grid->graph, cell) {
        uint32_t other = mz_cell_floor(grid, step.to);
        if (other == floor)
            continue;
        double sign = other > floor ? 1 : -1;
        bool same_wing = other / grid->floors[0] == floor / grid->floors[0];
        mz_point ahead = same_wing ? (mz_point){0, -sign} : (mz_point){sign, 0};
        mz_point aside = mz_times((mz_point){ahead.y, -ahead.x}, 0.13);
        mz_point center = mz_cell_center(grid, cell), base = mz_plus(center, mz_times(ahead, 0.12));
        add_corner(cut, mz_plus(base, aside));
        add_corner(cut, mz_plus(center, mz_times(ahead, 0.27)));
        add_corner(cut, mz_minus(base, aside));
        stroke_outline(cut, cut->view->weight * 0.7,
                       (mz_ink){.edge = step.edge, .when_open = true});
    }
}

static void cut_wall(stencil_cut *cut, const mz_side *side, mz_edge edge)
{
    add_side(cut, side);
    add_corner(cut, side->to);
    stroke_outline(cut, cut->view->weight, (mz_ink){.edge = edge});
}

static void cut_cell(stencil_cut *cut, const mz_maze *maze, mz_cell cell)
{
    const mz_grid *grid = cut->grid;
    uint32_t sides = mz_side_count(grid, cell);
    for (uint32_t index = 0; index < sides; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        add_side(cut, &side);
    }
    fill_outline(cut, cell, false);

    for (uint32_t index = 0; index < sides; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        if (mz_side_is_tunnel(grid, cell, index))
            cut_mouth(cut, mz_crossing_at(grid, cell), index);
        if (side.neighbor < cell)
            continue;
        mz_doorway doorway;
        if (mz_find_doorway(grid, cell, &side, &doorway)) {
            cut_wall(cut, &doorway.jambs[0], MZ_NONE);
            cut_wall(cut, &doorway.jambs[1], MZ_NONE);
        }
        /* A seam's wall is at both of its ends, and comes and goes as any other does. */
        if (side.edge != MZ_NONE || !mz_maze_side_is_open(maze, cell, index, &side))
            cut_wall(cut, &side, side.edge);
    }
    if (mz_floor_count(grid) > 1)
        cut_stairs(cut, cell);
}

static bool is_by_cell(const stencil_cut *cut, uint32_t pixel)
{
    int reach = (int)cut->view->weight + 1, width = cut->view->width;
    int x = (int)pixel % width, y = (int)pixel / width;
    for (int way = 0; way < 9; way++) {
        int across = clamp(x + (way % 3 - 1) * reach, width - 1);
        int row = way / 3 - 1, down = clamp(y + row * reach, cut->view->height - 1);
        if (cut->stencil.owners[down * width + across] < cut->grid->graph.cell_count)
            return true;
    }
    return false;
}

/* The lines that are sides of cells come and go with their walls, so only the rest is cut here. */
static void cut_artwork(stencil_cut *cut, uint32_t floor)
{
    const mz_artwork *artwork = cut->grid->artwork;
    cut->origin = cut->view->floors[floor];
    for (size_t at = 0; at < artwork->contours.count; at++) {
        mz_contour contour = artwork->contours.items[at];
        for (uint32_t index = 0; contour.kind != MZ_TINT && index < mz_segment_count(contour);
             index++) {
            mz_side line = {mz_contour_points(artwork, contour)[index],
                            .to = mz_segment_end(artwork, contour, index)};
            size_t first = cut->stencil.inks.count, kept = first;
            cut_wall(cut, &line, MZ_NONE);
            for (size_t ink = first; ink < cut->stencil.inks.count; ink++) {
                if (!is_by_cell(cut, cut->stencil.inks.items[ink].pixel))
                    cut->stencil.inks.items[kept++] = cut->stencil.inks.items[ink];
            }
            cut->stencil.inks.count = kept;
        }
    }
}

static void cut_dot(stencil_cut *cut, mz_cell cell, uint32_t owner)
{
    cut->origin = cut->view->floors[mz_cell_floor(cut->grid, cell)];
    mz_point center = mz_cell_center(cut->grid, cell);
    for (int corner = 0; corner < 24; corner++) {
        double angle = corner * MZ_PI / 12;
        add_corner(cut, mz_plus(center, mz_times((mz_point){cos(angle), sin(angle)}, 0.24)));
    }
    fill_outline(cut, cut->grid->graph.cell_count + owner, false);
}

mz_stencil mz_cut_stencil(mz_arena *arena, const mz_maze *maze, const mz_viewport *view)
{
    const mz_grid *grid = maze->grid;
    stencil_cut cut = {.arena = arena, .grid = grid, .view = view};
    size_t pixels = (size_t)view->width * (size_t)view->height;
    if (!(cut.stencil.owners = mz_take(arena, pixels, sizeof *cut.stencil.owners)))
        return cut.stencil;
    for (size_t pixel = 0; pixel < pixels; pixel++)
        cut.stencil.owners[pixel] = grid->graph.cell_count + MZ_OWNER_PAPER;

    uint32_t cells = grid->graph.cell_count - grid->crossing_count;
    for (mz_cell cell = 0; cell < cells && !arena->failed; cell++) {
        cut.origin = view->floors[mz_cell_floor(grid, cell)];
        cut_cell(&cut, maze, cell);
        arena->failed |= mz_interrupted(arena->context);
    }
    for (uint32_t floor = 0; grid->artwork && floor < mz_floor_count(grid); floor++)
        cut_artwork(&cut, floor);
    cut_dot(&cut, maze->start.cell, MZ_OWNER_START);
    cut_dot(&cut, maze->goal.cell, MZ_OWNER_GOAL);
    free(cut.outline.items);
    return cut.stencil;
}
