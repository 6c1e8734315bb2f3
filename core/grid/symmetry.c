#include "symmetry.h"

#include "core/base/limits.h"
#include "draft.h"
#include "kd_tree.h"
#include "sheet.h"

#include <mazefolio/bits.h>

/* Two points this near are the same. */
#define TOLERANCE 0.05

typedef struct motion {
    mz_point middle, turn;
    bool mirror;
} motion;

static bool is_near(mz_point a, mz_point b)
{
    return mz_quantize(mz_distance(a, b)) <= mz_quantize(TOLERANCE);
}

static mz_point moved(const motion *move, mz_point point)
{
    if (move->mirror)
        return (mz_point){2 * move->middle.x - point.x, point.y};
    return mz_plus(move->middle, mz_turned(mz_minus(point, move->middle), move->turn));
}

/* The centre of a cell that was cut to an outline is found by a search, and so may differ from its
 * image's. The centroid of its corners and the middles of its sides does not. */
static mz_point centroid_of(const mz_grid *grid, mz_cell cell)
{
    mz_point center = mz_cell_center(grid, cell), sum = {0, 0};
    double area = 0;
    for (uint32_t half = 0; half < 2 * mz_side_count(grid, cell); half++) {
        mz_side side = mz_side_at(grid, cell, half / 2);
        mz_point middle = mz_side_middle(&side);
        mz_point a = mz_minus(half % 2 ? middle : side.from, center);
        mz_point b = mz_minus(half % 2 ? side.to : middle, center);
        area += mz_cross(a, b);
        sum = mz_plus(sum, mz_times(mz_plus(a, b), mz_cross(a, b)));
    }
    return area > 0 ? mz_plus(center, mz_times(sum, 1 / (3 * area))) : center;
}

mz_point mz_mean_center(const mz_grid *grid)
{
    mz_point sum = {0, 0};
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++)
        sum = mz_plus(sum, centroid_of(grid, cell));
    return mz_times(sum, 1.0 / grid->floor_cells);
}

static bool refuse(mz_context *context, mz_symmetry_fault *fault, mz_symmetry_fault kind)
{
    *fault = kind;
    return mz_fail(context, kind == MZ_SYMMETRY_UNEVEN
                                ? "the cells do not have this symmetry"
                                : "no perfect maze on these cells can have this symmetry");
}

/* ---- Images ---- */

/* The cell beneath a crossing has no centre of its own, so it follows its bridge. */
static bool map_cells(mz_arena *scratch, mz_grid *grid, const motion *move,
                      mz_symmetry_fault *fault)
{
    const mz_kd_tree *centers = mz_kd_tree_of(scratch, grid);
    uint64_t *hit = mz_take(scratch, mz_bit_words(grid->floor_cells), sizeof *hit);
    if (!centers || !hit)
        return false;
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        if (cell % 4096 == 0 && mz_interrupted(scratch->context))
            return false;
        mz_point there = moved(move, centroid_of(grid, cell));
        mz_cell image = mz_kd_nearest(centers, mz_quantize(there.x), mz_quantize(there.y));
        const mz_crossing *own = mz_crossing_at(grid, cell), *other = mz_crossing_at(grid, image);
        if (!is_near(there, centroid_of(grid, image)) || mz_bit(hit, image) || !own != !other)
            return refuse(scratch->context, fault, MZ_SYMMETRY_UNEVEN);
        mz_set_bit(hit, image);
        grid->symmetry.cells[cell] = image;
        if (own)
            grid->symmetry.cells[own->under] = other->under;
    }
    return true;
}

static bool map_edges(mz_grid *grid)
{
    const mz_graph *graph = &grid->graph;
    const mz_cell *images = grid->symmetry.cells;
    MZ_EACH_EDGE (edge, graph) {
        mz_pair pair = mz_edge_cells(graph, edge);
        grid->symmetry.edges[edge] = mz_edge_between(graph, images[pair.a], images[pair.b]);
        if (grid->symmetry.edges[edge] == MZ_NONE)
            return false;
    }
    return true;
}

/* The middle of the side through which an edge leaves one of its cells. False beneath a bridge. */
static bool find_door(const mz_grid *grid, mz_cell cell, mz_edge edge, mz_point *middle)
{
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        *middle = mz_side_middle(&side);
        if (side.edge == edge)
            return !side.under;
    }
    return false;
}

/* Gives an edge to the side between two cells that lies at a point, if one does. */
static void move_door(mz_grid *grid, mz_cell cell, mz_cell other, mz_edge edge, mz_point point)
{
    mz_mesh_side *sides = &grid->mesh.sides[grid->mesh.first[cell]], *from = NULL, *to = NULL;
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        from = side.edge == edge ? &sides[index] : from;
        to = side.neighbor == other && is_near(mz_side_middle(&side), point) ? &sides[index] : to;
    }
    if (from && to) {
        from->edge = MZ_NONE;
        to->edge = edge;
    }
}

/* Two cells that share equal sides have their door in the first, which in their images may be
 * another. */
static void align_doors(mz_grid *grid, const motion *move)
{
    const mz_edge *images = grid->symmetry.edges;
    MZ_EACH_EDGE (edge, &grid->graph) {
        mz_point door;
        if (mz_orbit_of(images, edge) != edge ||
            !find_door(grid, mz_edge_cells(&grid->graph, edge).a, edge, &door))
            continue;
        for (mz_edge image = images[edge]; image != edge; image = images[image]) {
            mz_pair pair = mz_edge_cells(&grid->graph, image);
            door = moved(move, door);
            move_door(grid, pair.a, pair.b, image, door);
            move_door(grid, pair.b, pair.a, image, door);
        }
    }
}

/* Whether each cell stays put or has as many images as the order asks for. */
static bool has_whole_orbits(const mz_grid *grid)
{
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        uint32_t count = 0;
        MZ_EACH_IMAGE (image, grid->symmetry.cells, cell)
            count++;
        if (count != 1 && count != grid->symmetry.order)
            return false;
    }
    return true;
}

/* ---- What joins the copies ---- */

/* Of the edges whose ends change places, the nearest to the middle. */
static mz_edge find_hinge(const mz_grid *grid, mz_point middle)
{
    mz_edge hinge = MZ_NONE;
    int64_t least = INT64_MAX;
    MZ_EACH_EDGE (edge, &grid->graph) {
        mz_pair pair = mz_edge_cells(&grid->graph, edge);
        int64_t distance = mz_quantize(mz_distance(mz_cell_center(grid, pair.a), middle));
        if (grid->symmetry.cells[pair.a] == pair.b && grid->symmetry.edges[edge] == edge &&
            distance < least) {
            hinge = edge;
            least = distance;
        }
    }
    return hinge;
}

static bool find_axis(mz_context *context, mz_grid *grid, mz_point middle, mz_symmetry_fault *fault)
{
    const mz_graph *graph = &grid->graph;
    const mz_cell *images = grid->symmetry.cells;
    uint32_t cells = 0, steps = 0;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        cells += images[cell] == cell;
        MZ_EACH_STEP (step, graph, cell)
            steps += images[cell] == cell && images[step.to] == step.to;
    }
    grid->symmetry.hinge = cells == 0 ? find_hinge(grid, middle) : MZ_NONE;
    if (cells == 0)
        return grid->symmetry.hinge != MZ_NONE || refuse(context, fault, MZ_SYMMETRY_HOLLOW);
    return steps == 2 * (cells - 1) || refuse(context, fault, MZ_SYMMETRY_BROKEN);
}

bool mz_find_symmetry(mz_context *context, mz_grid *grid, uint32_t order, bool mirror,
                      mz_symmetry_fault *fault)
{
    if (mz_floor_count(grid) > 1 || grid->surface || grid->corner_limit == 0)
        return mz_fail(context, "a symmetry needs a drawn grid with no floors and no seams");
    MZ_LOCAL_ARENA(scratch, context);
    motion move = {mz_mean_center(grid), {cos(2 * MZ_PI / order), sin(2 * MZ_PI / order)}, mirror};
    grid->memory.context = context;
    grid->symmetry = (mz_symmetry){order, mirror, .hinge = MZ_NONE};
    grid->symmetry.cells = mz_take(&grid->memory, grid->graph.cell_count, sizeof(mz_cell));
    grid->symmetry.edges = mz_take(&grid->memory, grid->graph.edge_limit, sizeof(mz_edge));
    if (grid->memory.failed || !map_cells(&scratch, grid, &move, fault))
        return false;
    if (!has_whole_orbits(grid) || !map_edges(grid))
        return refuse(context, fault, MZ_SYMMETRY_UNEVEN);
    align_doors(grid, &move);
    return find_axis(context, grid, move.middle, fault);
}

/* ---- The middle room ---- */

/* The side of a cell that starts at a point, or MZ_NONE. */
static uint32_t side_from(const mz_grid *grid, mz_cell cell, mz_point point)
{
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        if (is_near(mz_side_at(grid, cell, index).from, point))
            return index;
    }
    return MZ_NONE;
}

/* The next cell clockwise round a corner, or MZ_NONE at a border. */
static mz_cell next_round(const mz_grid *grid, mz_cell cell, mz_point corner)
{
    uint32_t sides = mz_side_count(grid, cell);
    return mz_side_at(grid, cell, (side_from(grid, cell, corner) + sides - 1) % sides).neighbor;
}

/* The first of the cells that surround a corner at this point, or MZ_NONE. */
static mz_cell first_round(const mz_grid *grid, mz_point corner)
{
    for (mz_cell first = 0; first < grid->floor_cells; first++) {
        if (side_from(grid, first, corner) == MZ_NONE)
            continue;
        mz_cell cell = next_round(grid, first, corner);
        for (int count = 0; count < 360 && cell != first && cell != MZ_NONE; count++)
            cell = next_round(grid, cell, corner);
        return cell == first ? first : MZ_NONE;
    }
    return MZ_NONE;
}

static void add_sides(mz_sheet *sheet, const mz_grid *grid, mz_cell cell, uint32_t first,
                      uint32_t count)
{
    for (uint32_t index = first; index < first + count; index++) {
        mz_side side = mz_side_at(grid, cell, index % mz_side_count(grid, cell));
        mz_sheet_corner(sheet, side.from_corner, side.from, side.arc);
    }
}

static void add_room(mz_sheet *sheet, const mz_grid *grid, mz_cell first, mz_point middle)
{
    mz_cell cell = first;
    do {
        add_sides(sheet, grid, cell, side_from(grid, cell, middle) + 1,
                  mz_side_count(grid, cell) - 2);
        cell = next_round(grid, cell, middle);
    } while (cell != first);
}

static mz_grid *with_room(mz_context *context, const mz_grid *grid, mz_cell first, mz_point middle)
{
    mz_sheet sheet = mz_sheet_begin(context, grid->floor_cells, grid->corner_limit);
    for (mz_cell cell = 0; cell < grid->floor_cells && !sheet.failed; cell++) {
        if (cell == first)
            add_room(&sheet, grid, first, middle);
        else if (side_from(grid, cell, middle) == MZ_NONE)
            add_sides(&sheet, grid, cell, 0, mz_side_count(grid, cell));
        else
            continue;
        mz_place place = mz_place_of(&grid->graph, cell);
        mz_sheet_end_face(&sheet, cell == first ? middle : mz_cell_center(grid, cell),
                          (uint32_t)place.row, (uint32_t)place.column);
    }
    return mz_sheet_build(&sheet, grid->tiling, grid->shortest_door);
}

static mz_grid *copy_of(mz_context *context, const mz_grid *grid)
{
    mz_draft copy = {0};
    bool good = mz_draft_begin(context, &copy, grid, 1, 0, 0);
    if (good)
        mz_draft_copy(&copy, grid, 0);
    return mz_draft_end(&copy, good);
}

mz_grid *mz_grid_symmetric(mz_context *context, const mz_grid *grid, uint32_t order, bool mirror,
                           mz_symmetry_fault *fault)
{
    *fault = MZ_SYMMETRY_OTHER;
    if (!mz_grid_is_flat(grid) || grid->surface) {
        mz_fail(context, "a symmetry is given to a grid that has no floors, seams or weave yet");
        return NULL;
    }
    if (!mz_check_cells(context, grid->floor_cells, "with a symmetry"))
        return NULL;
    mz_point middle = mz_mean_center(grid);
    mz_cell first = mirror ? MZ_NONE : first_round(grid, middle);
    mz_grid *made =
        first == MZ_NONE ? copy_of(context, grid) : with_room(context, grid, first, middle);
    return mz_grid_finish(made, made && mz_find_symmetry(context, made, order, mirror, fault));
}
