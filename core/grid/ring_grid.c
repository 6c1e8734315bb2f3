/* Whole polar grids, in every form: their steps, and a formula for the rest.
 *
 * Ids are those that the general builder would give. Cells and corners count clockwise, from the
 * room outward. Each cell in turn numbers its edges to later cells, in the order of its sides.
 *
 * The sides of a ring's cell are those to the next ring, the one ahead (clockwise), the one inward,
 * and the one behind. */
#include "formula.h"
#include "rings.h"

/* A row of cells, and the line along its outside. */
typedef struct ring {
    mz_cell first_cell;
    mz_edge first_edge;
    uint32_t first_corner;
    uint32_t cells;
    uint32_t split;   /* how many sides of the line each cell has */
    uint32_t outward; /* how many edges it has through those: all, or none in the last row */
    uint32_t parts;   /* of the line: cells x split */
    uint32_t stride;  /* how many half parts of the outermost line each half part spans */
} ring;

/* Finds a row without a search: the row of every 2^shift'th id, from which the rest are near. */
typedef struct guide {
    uint32_t *rows;
    unsigned shift;
} guide;

typedef struct rings {
    mz_ring_form form;
    bool closed;   /* the rings go right round */
    uint32_t last; /* row */
    ring *rows;    /* and one more, which has only its first ids */
    guide by_cell, by_edge;
    /* Unit vectors: to each half part of the outermost line, or to each corner of a polygon. Sines
     * are slow, and every line's angles are among these. */
    mz_point *bearings;
    double corner_cosine; /* of a polygon: how far its sides are, if its corners are 1 away */
} rings;

/* ---- Ids ---- */

static inline mz_place locate(const rings *all, mz_cell cell)
{
    uint32_t row = all->by_cell.rows[cell >> all->by_cell.shift];
    while (all->rows[row + 1].first_cell <= cell)
        row++;
    return (mz_place){(int32_t)row, (int32_t)(cell - all->rows[row].first_cell)};
}

/* A cell's edges begin with those outward. The one ahead follows, and then, for the first cell of
 * a closed ring, the one behind. */
static inline mz_edge first_edge_of(const rings *all, const ring *own, uint32_t column)
{
    return own->first_edge + column * (own->outward + 1) + (all->closed && column > 0);
}

static inline mz_step step_outward(const rings *all, const ring *own, uint32_t column,
                                   uint32_t index)
{
    return (mz_step){own[1].first_cell + column * own->split + index,
                     first_edge_of(all, own, column) + index};
}

static inline mz_step step_inward(const rings *all, const ring *own, uint32_t column)
{
    const ring *inner = own - 1;
    uint32_t parent = column / inner->split;
    return (mz_step){inner->first_cell + parent,
                     first_edge_of(all, inner, parent) + column % inner->split};
}

/* These two lead to MZ_NONE at the ends of a fan. */
static inline mz_step step_ahead(const rings *all, const ring *own, uint32_t column)
{
    if (column + 1 < own->cells)
        return (mz_step){own->first_cell + column + 1,
                         first_edge_of(all, own, column) + own->outward};
    return all->closed ? (mz_step){own->first_cell, own->first_edge + own->outward + 1}
                       : (mz_step){MZ_NONE, MZ_NONE};
}

static inline mz_step step_behind(const rings *all, const ring *own, uint32_t column)
{
    uint32_t behind = (column > 0 ? column : own->cells) - 1;
    mz_edge edge = step_ahead(all, own, behind).edge;
    return (mz_step){edge == MZ_NONE ? MZ_NONE : own->first_cell + behind, edge};
}

static mz_place place_of(const mz_graph *graph, mz_cell cell)
{
    return locate(mz_grid_of(graph)->terms, cell);
}

static mz_pair pair_of(const mz_graph *graph, mz_edge edge)
{
    const rings *all = mz_grid_of(graph)->terms;
    const ring *own = all->rows + all->by_edge.rows[edge >> all->by_edge.shift];
    while (own[1].first_edge <= edge)
        own++;
    uint32_t offset = edge - own->first_edge;
    if (all->closed && offset > own->outward) {
        if (--offset == own->outward)
            return (mz_pair){own->first_cell, own[1].first_cell - 1};
    }
    uint32_t column = offset / (own->outward + 1), index = offset % (own->outward + 1);
    mz_cell cell = own->first_cell + column, beyond = step_outward(all, own, column, index).to;
    return (mz_pair){cell, index < own->outward ? beyond : cell + 1};
}

/* ---- Shapes ---- */

/* The point so many half parts along a row's line, moved to this radius. A polygon's radius is the
 * distance to its sides, so that its rings too are 1 wide. */
static inline mz_point point_at(const rings *all, const ring *line, double radius, uint32_t halves)
{
    uint32_t sides = all->form.sides;
    if (sides == 0)
        return mz_times(all->bearings[(size_t)halves * line->stride], radius);
    double along = halves / 2.0 / line->parts * (all->form.arc / 360.0) * sides;
    uint32_t corner = (uint32_t)along;
    double reach = radius / all->corner_cosine;
    return mz_between(mz_times(all->bearings[corner], reach),
                      mz_times(all->bearings[corner + 1], reach), along - corner);
}

typedef struct corner {
    uint32_t id;
    mz_point point;
} corner;

static inline corner corner_at(const rings *all, uint32_t row, uint32_t part)
{
    const ring *line = &all->rows[row];
    part = part == line->parts && all->closed ? 0 : part;
    return (corner){line->first_corner + part,
                    point_at(all, line, all->form.center + row, 2 * part)};
}

static inline mz_side side_between(corner from, corner to, mz_step step, bool arc)
{
    return (mz_side){from.point, to.point,  from.id, to.id,
                     step.to,    step.edge, arc,     .outer = step.to == MZ_NONE};
}

/* The two straight sides of a fan's room, which meet at the origin. */
static mz_side side_of_slice(const rings *all, bool ahead)
{
    corner tip = {all->form.sectors + 1, {0, 0}};
    mz_step none = {MZ_NONE, MZ_NONE};
    return ahead ? side_between(corner_at(all, 0, all->form.sectors), tip, none, false)
                 : side_between(tip, corner_at(all, 0, 0), none, false);
}

static mz_side side_at(const mz_grid *grid, mz_cell cell, uint32_t index)
{
    const rings *all = grid->terms;
    mz_place place = locate(all, cell);
    uint32_t row = (uint32_t)place.row, column = (uint32_t)place.column;
    const ring *own = &all->rows[row];
    uint32_t part = column * own->split;
    bool round = all->form.sides == 0;
    if (index < own->split)
        return side_between(
            corner_at(all, row, part + index), corner_at(all, row, part + index + 1),
            own->outward ? step_outward(all, own, column, index) : (mz_step){MZ_NONE, MZ_NONE},
            round);
    if (row == 0)
        return side_of_slice(all, index == own->split);
    if (index == own->split)
        return side_between(corner_at(all, row, part + index), corner_at(all, row - 1, column + 1),
                            step_ahead(all, own, column), false);
    if (index == own->split + 1)
        return side_between(corner_at(all, row - 1, column + 1), corner_at(all, row - 1, column),
                            step_inward(all, own, column), round);
    return side_between(corner_at(all, row - 1, column), corner_at(all, row, part),
                        step_behind(all, own, column), false);
}

static uint32_t side_count(const mz_grid *grid, mz_cell cell)
{
    const rings *all = grid->terms;
    if (cell == 0)
        return all->form.sectors + (all->closed ? 0 : 2);
    return all->rows[locate(all, cell).row].split + 3;
}

/* A fan's room is a slice, whose centre is that of the largest circle in it. */
static mz_point center(const mz_grid *grid, mz_cell cell)
{
    const rings *all = grid->terms;
    const mz_ring_form *form = &all->form;
    if (cell == 0)
        return (mz_point){
            0, all->closed ? 0 : form->center / (-1 - sin(MZ_PI * fmin(form->arc, 180) / 360))};
    mz_place place = locate(all, cell);
    return point_at(all, &all->rows[place.row - 1], form->center + (place.row - 0.5),
                    2 * (uint32_t)place.column + 1);
}

static mz_cell skip_inner_cells(const mz_grid *grid, mz_cell cell)
{
    const rings *all = grid->terms;
    mz_cell outermost = all->rows[all->last].first_cell;
    if (cell >= outermost)
        return cell;
    if (all->closed)
        return outermost;
    mz_place place = locate(all, cell);
    return place.column == 0 ? cell : all->rows[place.row + 1].first_cell - 1;
}

static const mz_formula formula = {center, side_count, side_at, skip_inner_cells};

/* ---- Making the grid ---- */

static void lay_out_rows(rings *all)
{
    const mz_ring_form *form = &all->form;
    uint32_t outermost = (uint32_t)mz_ring_cells(form, form->center + all->last - 1);
    ring next = {.cells = 1};
    for (uint32_t row = 0; row <= all->last; row++) {
        ring own = next;
        own.parts = row < all->last ? (uint32_t)mz_ring_cells(form, form->center + row) : outermost;
        own.split = own.parts / own.cells;
        own.outward = row < all->last ? own.split : 0;
        own.stride = outermost / own.parts;
        all->rows[row] = own;

        uint32_t along = row == 0 ? 0 : own.cells - !all->closed;
        uint32_t fan_corners = all->closed ? 0 : 1 + (row == 0);
        next = (ring){.first_cell = own.first_cell + own.cells,
                      .first_edge = own.first_edge + own.cells * own.outward + along,
                      .first_corner = own.first_corner + own.parts + fan_corners,
                      .cells = own.parts};
    }
    all->rows[all->last + 1] = next;
}

static uint32_t first_id(const ring *own, bool of_edges)
{
    return of_edges ? own->first_edge : own->first_cell;
}

static guide make_guide(mz_arena *memory, const rings *all, bool of_edges)
{
    uint32_t count = first_id(&all->rows[all->last + 1], of_edges);
    unsigned shift = 0;
    while (count >> shift > 16 * (all->last + 1))
        shift++;
    uint32_t *rows = mz_take(memory, (size_t)(count >> shift) + 1, sizeof *rows);
    for (uint32_t at = 0, row = 0; rows && at << shift < count; at++) {
        while (first_id(&all->rows[row + 1], of_edges) <= at << shift)
            row++;
        rows[at] = row;
    }
    return (guide){rows, shift};
}

/* How far before the top the rings begin, in whole turns. */
static double first_turn(const mz_ring_form *form, uint32_t outermost)
{
    if (form->arc < 360)
        return form->arc / 720.0;
    if (form->sides > 0)
        return form->sides % 2 ? 0 : 0.5 / form->sides;
    return form->mirrored ? 0 : 0.5 / outermost;
}

static void take_bearings(mz_arena *memory, rings *all)
{
    const mz_ring_form *form = &all->form;
    uint32_t parts = all->rows[all->last].parts, sides = form->sides;
    size_t count = sides ? (size_t)form->arc * sides / 360 + 2 : 2 * (size_t)parts + 1;
    all->corner_cosine = sides ? cos(MZ_PI / sides) : 1;
    all->bearings = mz_take(memory, count, sizeof *all->bearings);
    for (uint32_t at = 0; all->bearings && at < count; at++) {
        double turns = sides ? (double)at / sides : at / 2.0 / parts * (form->arc / 360.0);
        double angle = 2 * MZ_PI * (turns - first_turn(form, parts));
        all->bearings[at] = (mz_point){sin(angle), -cos(angle)};
    }
}

/* Lists the steps of a cell of a ring in order of edge id, and returns the end of the list. */
static inline mz_step *list_steps(const rings *all, const ring *own, uint32_t column,
                                  mz_step *steps)
{
    bool first = column == 0, last = column + 1 == own->cells;
    *steps++ = step_inward(all, own, column);
    if (last && all->closed)
        *steps++ = step_ahead(all, own, column);
    if (!first)
        *steps++ = step_behind(all, own, column);
    for (uint32_t index = 0; index < own->outward; index++)
        *steps++ = step_outward(all, own, column, index);
    if (!last)
        *steps++ = step_ahead(all, own, column);
    if (first && all->closed)
        *steps++ = step_behind(all, own, column);
    return steps;
}

/* Lists a whole ring's steps. It reads copies, which the compiler knows that no store changes. */
static void list_ring(const rings *shared, uint32_t row, uint32_t *first_step, mz_step *steps)
{
    const rings all = *shared;
    const ring near[] = {all.rows[row - 1], all.rows[row], all.rows[row + 1]}, *own = &near[1];
    mz_step *next = steps + first_step[own->first_cell];
    for (uint32_t column = 0; column < own->cells; column++) {
        next = list_steps(&all, own, column, next);
        first_step[own->first_cell + column + 1] = (uint32_t)(next - steps);
    }
}

static bool build_graph(mz_context *context, mz_grid *grid, const rings *all)
{
    const ring *room = all->rows, *end = room + all->last + 1;
    uint32_t *first_step = mz_take(&grid->memory, (size_t)end->first_cell + 1, sizeof *first_step);
    mz_step *steps = mz_take(&grid->memory, 2 * (size_t)end->first_edge, sizeof *steps);
    if (!steps)
        return false;
    for (uint32_t index = 0; index < room->outward; index++)
        steps[index] = step_outward(all, room, 0, index);
    uint32_t max_degree = first_step[1] = room->outward;
    for (const ring *own = room + 1; own < end; own++) {
        if (mz_interrupted(context))
            return false;
        list_ring(all, (uint32_t)(own - room), first_step, steps);
        uint32_t degree = 1 + own->outward + (own->cells > 2 ? 2 : own->cells - 1);
        max_degree = degree > max_degree ? degree : max_degree;
    }
    grid->graph = (mz_graph){.cell_count = end->first_cell,
                             .edge_count = end->first_edge,
                             .edge_limit = end->first_edge,
                             .max_degree = max_degree,
                             .rows = all->last + 1,
                             .columns = end[-1].cells,
                             .first_step = first_step,
                             .steps = steps,
                             .pair_of = pair_of,
                             .place_of = place_of};
    return true;
}

static void find_bounds(mz_grid *grid)
{
    for (mz_cell cell = 0; cell < grid->floor_cells; cell = mz_next_border_cell(grid, cell)) {
        for (uint32_t index = 0; index < side_count(grid, cell); index++) {
            mz_side side = side_at(grid, cell, index);
            mz_include(&grid->bounds, side.from);
            if (side.arc)
                mz_include_arc(&grid->bounds, side.from, side.to);
        }
    }
}

mz_grid *mz_ring_grid(mz_context *context, const mz_ring_form *form, uint32_t ring_count)
{
    mz_grid *grid = mz_grid_new(context, 0, 0, 0);
    if (!grid)
        return NULL;
    uint32_t last = ring_count - form->center;
    rings *all = mz_take(&grid->memory, 1, sizeof *all);
    ring *rows = mz_take(&grid->memory, (size_t)last + 2, sizeof *rows);
    if (!rows)
        return mz_grid_finish(grid, false);
    *all = (rings){.form = *form, .closed = form->arc == 360, .last = last, .rows = rows};
    lay_out_rows(all);
    all->by_cell = make_guide(&grid->memory, all, false);
    all->by_edge = make_guide(&grid->memory, all, true);
    take_bearings(&grid->memory, all);
    if (!all->by_cell.rows || !all->bearings || !build_graph(context, grid, all))
        return mz_grid_finish(grid, false);

    grid->tiling = &mz_polar_tiling;
    grid->formula = &formula;
    grid->terms = all;
    grid->corner_limit = rows[last + 1].first_corner;
    grid->floor_cells = grid->graph.cell_count;
    find_bounds(grid);
    return mz_finish_formula(grid);
}
