#include "surfaces.h"

#include "core/base/limits.h"
#include "core/base/list.h"
#include "draft.h"

#include <mazefolio/bits.h>

#include <stdlib.h>
#include <string.h>

enum { CYLINDER, TORUS, MOBIUS, KLEIN, CUBE, SURFACES };

/* The ends lie half the surface apart, so that no way round is the obvious one. */
static const mz_surface surfaces[SURFACES] = {
    [CYLINDER] = {"cylinder", {{-0.5, -1}, {0.5, 1}}},
    [TORUS] = {"torus", {{-0.5, -0.5}, {0.5, 0.5}}},
    [MOBIUS] = {"mobius", {{-0.5, -1}, {0.5, 1}}},
    [KLEIN] = {"klein", {{-0.5, -0.5}, {0.5, 0.5}}},
    [CUBE] = {"cube", {{0, -0.75}, {0, 0.25}}},
};

const mz_surface *mz_find_surface(mz_context *context, const char *name)
{
    for (int index = 0; index < SURFACES; index++) {
        if (strcmp(surfaces[index].name, name) == 0)
            return &surfaces[index];
    }
    mz_fail(context, "there is no surface called '%.40s'", name);
    return NULL;
}

/* ---- Gluing ---- */

static bool is_glued_to(const mz_draft *copy, mz_cell cell, mz_cell other)
{
    for (uint32_t index = 0; index < mz_side_count(copy->grid, cell); index++) {
        mz_edge edge = mz_side_at(copy->grid, cell, index).edge;
        if (edge != MZ_NONE && (copy->pairs[edge].a == other || copy->pairs[edge].b == other))
            return true;
    }
    return cell == other;
}

static bool add_seam(mz_context *context, mz_draft *copy, mz_seam seam)
{
    mz_grid *grid = copy->grid;
    for (int end = 0; end < 2; end++) {
        mz_cell cell = seam.cells[end];
        if (cell >= copy->cells || seam.sides[end] >= mz_side_count(grid, cell) ||
            !mz_side_at(grid, cell, seam.sides[end]).outer)
            return mz_fail(context, "a seam needs two sides of the border that have no other");
    }
    if (is_glued_to(copy, seam.cells[0], seam.cells[1]))
        return mz_fail(context, "a seam would join two cells that are neighbours already");
    for (int end = 0; end < 2; end++) {
        mz_mesh_side *side = &grid->mesh.sides[grid->mesh.first[seam.cells[end]] + seam.sides[end]];
        side->edge = copy->edges;
        side->outer = false;
    }
    copy->pairs[copy->edges++] = (mz_pair){seam.cells[0], seam.cells[1]};
    grid->seams[grid->seam_count++] = seam;
    return true;
}

mz_grid *mz_grid_glue(mz_context *context, const mz_grid *grid, const mz_surface *surface,
                      const mz_seam *seams, uint32_t count)
{
    bool good = (grid->corner_limit > 0 && mz_grid_is_flat(grid) && !grid->surface && count > 0) ||
                mz_fail(context, "seams join the borders of a flat grid that has none yet");
    mz_draft copy = {0};
    good = good && mz_draft_begin(context, &copy, grid, 1, 0, count);
    if (good) {
        mz_draft_copy(&copy, grid, 0);
        copy.grid->surface = surface;
        copy.grid->seams = mz_take(&copy.grid->memory, count, sizeof *seams);
        good = copy.grid->seams != NULL;
    }
    for (uint32_t at = 0; good && at < count; at++)
        good = add_seam(context, &copy, seams[at]);
    return mz_draft_end(&copy, good);
}

/* ---- Finding the sides that meet ---- */

/* A side of the border, under its place on the surface. */
typedef struct border {
    int64_t place[3];
    mz_cell cell;
    uint32_t side;
} border;

typedef MZ_LIST(border) border_list;

/* Gives the same three numbers for two sides that meet on the surface. */
typedef void folding(const void *how, const mz_side *side, int64_t place[3]);

static int compare_places(const border *a, const border *b)
{
    for (int axis = 0; axis < 3; axis++) {
        if (a->place[axis] != b->place[axis])
            return MZ_COMPARE(a->place[axis], b->place[axis]);
    }
    return 0;
}

static int compare_borders(const void *left, const void *right)
{
    const border *a = left, *b = right;
    int order = compare_places(a, b);
    return order ? order : MZ_COMPARE(a->cell, b->cell);
}

static int compare_seams(const void *left, const void *right)
{
    const mz_seam *a = left, *b = right;
    return a->cells[0] != b->cells[0] ? MZ_COMPARE(a->cells[0], b->cells[0])
                                      : MZ_COMPARE(a->sides[0], b->sides[0]);
}

static bool list_borders(mz_context *context, const mz_grid *grid, folding *fold, const void *how,
                         border_list *borders)
{
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        if (cell % 65536 == 0 && mz_interrupted(context))
            return false;
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (!side.outer)
                continue;
            border own = {.cell = cell, .side = index};
            fold(how, &side, own.place);
            if (!MZ_APPEND(context, borders, own))
                return false;
        }
    }
    return true;
}

/* Glues the sides that fold to one place, and fails unless that makes `least` seams. With a `least`
 * of 0 no side may be left over. */
static mz_grid *glue_folded(mz_context *context, const mz_grid *grid, const mz_surface *surface,
                            folding *fold, const void *how, uint32_t least)
{
    MZ_LOCAL_ARENA(scratch, context);
    border_list borders = {0};
    bool listed = list_borders(context, grid, fold, how, &borders);
    mz_seam *seams = listed ? mz_take(&scratch, borders.count, sizeof *seams) : NULL;
    uint32_t count = 0;
    bool any = seams && borders.items;
    if (any)
        qsort(borders.items, borders.count, sizeof *borders.items, compare_borders);
    for (size_t at = 1; any && at < borders.count; at++) {
        const border *a = &borders.items[at - 1], *b = &borders.items[at];
        if (compare_places(a, b) == 0)
            seams[count++] = (mz_seam){{a->cell, b->cell}, {a->side, b->side}};
    }
    free(borders.items);
    if (!seams)
        return NULL;
    if (least ? count < least : 2 * (size_t)count != borders.count) {
        mz_fail(context, "the borders of this grid do not match");
        return NULL;
    }
    qsort(seams, count, sizeof *seams, compare_seams);
    return mz_grid_glue(context, grid, surface, seams, count);
}

/* ---- Wrapping ---- */

typedef struct wrapping {
    mz_point period; /* with no height if the top and the bottom stay apart */
    mz_point corner; /* of the box that every point is brought into; no side's middle lies on it */
    bool twisted;
    double axis; /* the height about which a twist turns the page over */
} wrapping;

/* The side's middle, and its slant: two triangles' sides may cross at their middles. */
static void wrap_side(const void *how, const mz_side *side, int64_t place[3])
{
    const wrapping *wrap = how;
    mz_point point = mz_side_middle(side), way = mz_minus(side->to, side->from);
    double laps = floor((point.x - wrap->corner.x) / wrap->period.x);
    point.x -= laps * wrap->period.x;
    if (wrap->twisted && laps != 0) {
        point.y = 2 * wrap->axis - point.y;
        way.y = -way.y;
    }
    if (wrap->period.y > 0)
        point.y -= floor((point.y - wrap->corner.y) / wrap->period.y) * wrap->period.y;
    place[0] = mz_quantize(point.x);
    place[1] = mz_quantize(point.y);
    place[2] = mz_quantize(way.x * way.y);
}

mz_grid *mz_grid_wrap(mz_context *context, const mz_grid *grid, const mz_surface *surface,
                      mz_point pitch, const uint32_t size[2])
{
    if (!mz_check_cells(context, grid->graph.cell_count, "that is wrapped"))
        return NULL;
    ptrdiff_t kind = surface - surfaces;
    bool closed = kind == TORUS || kind == KLEIN;
    wrapping wrap = {{pitch.x * size[0], closed ? pitch.y * size[1] : 0},
                     {grid->bounds.left - 0.0137, grid->bounds.top - 0.0137},
                     kind == MOBIUS || kind == KLEIN,
                     mz_box_middle(grid->bounds).y};

    /* Where rows alternate, a Klein bottle has an even number of them. Turned over about its very
     * middle, each would meet one of the other kind. */
    if (kind == KLEIN && grid->tiling && grid->tiling->staggered && !grid->tiling->flat_topped)
        wrap.axis += pitch.y / 2;
    return glue_folded(context, grid, surface, wrap_side, &wrap, closed ? 0 : size[1]);
}

/* ---- The cube ---- */

/* The net's middle column goes round the cube: back, top, front and bottom. Its arms hang down
 * from the top. Places are in half cells. */
static void fold_cube(const void *how, const mz_side *side, int64_t place[3])
{
    mz_point point = mz_side_middle(side);
    int64_t edge = 2 * (int64_t) * (const uint32_t *)how;
    int64_t x = llround(2 * point.x) - edge, y = llround(2 * point.y) - edge;
    int64_t depth = x < 0 ? -x : x > edge ? x - edge : 0;
    if (y < 0 || y > edge)
        depth = y < 0 ? -y : y < 2 * edge ? y - edge : edge;
    place[0] = x < 0 ? 0 : x > edge ? edge : x;
    place[1] = y < 0 ? 0 : y <= edge ? y : y <= 2 * edge ? edge : 3 * edge - y;
    place[2] = depth;
}

mz_grid *mz_grid_cube(mz_context *context, uint32_t size)
{
    if (!mz_check_cells(context, 6.0 * size * size, "on a cube"))
        return NULL;
    MZ_LOCAL_ARENA(scratch, context);
    uint32_t columns = 3 * size, cells = 4 * size * columns;
    uint64_t *kept = mz_take(&scratch, mz_bit_words(cells), sizeof *kept);
    for (mz_cell cell = 0; kept && cell < cells; cell++) {
        if (cell / columns / size == 1 || cell % columns / size == 1)
            mz_set_bit(kept, cell);
    }
    mz_grid *sheet = kept ? mz_grid_tile(context, "square", columns, 4 * size) : NULL;
    mz_grid *net = sheet ? mz_grid_select(context, sheet, kept) : NULL;
    mz_grid *cube = net ? glue_folded(context, net, &surfaces[CUBE], fold_cube, &size, 0) : NULL;
    mz_grid_release(sheet);
    mz_grid_release(net);
    return cube;
}
