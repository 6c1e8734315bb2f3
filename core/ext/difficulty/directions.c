#include "directions.h"

#include <string.h>

#define UNIT ((int64_t)MZ_EVEN_CHANCE)

/* Across the page, down it, and through the floors in both dimensions. */
typedef struct vector {
    int64_t along[4];
} vector;

/* 65536 x the tangent of 0.5, 1.5, ... 44.5 degrees. */
static const int64_t half_degrees[45] = {
    572,   1716,  2861,  4008,  5158,  6310,  7467,  8628,  9794,  10967, 12146, 13333,
    14529, 15734, 16949, 18175, 19413, 20663, 21928, 23208, 24503, 25815, 27146, 28496,
    29866, 31259, 32675, 34116, 35583, 37078, 38604, 40161, 41751, 43377, 45042, 46746,
    48494, 50288, 52130, 54024, 55973, 57981, 60053, 62191, 64402};

static inline vector position(const mz_grid *grid, mz_cell cell)
{
    mz_point center = mz_cell_center(grid, cell);
    uint32_t floor = mz_cell_floor(grid, cell);
    return (vector){{mz_quantize(center.x), mz_quantize(center.y),
                     (int64_t)(floor % grid->floors[0]) * 1024,
                     (int64_t)(floor / grid->floors[0]) * 1024}};
}

/* Where a step from a cell seems to lead: across a seam, to just beyond the border. */
static vector position_beyond(const mz_grid *grid, mz_cell cell, mz_cell other)
{
    vector there = position(grid, other);
    for (uint32_t index = 0; grid->surface && index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        mz_pair pair = mz_side_is_seam(&side) ? mz_edge_cells(&grid->graph, side.edge)
                                              : (mz_pair){MZ_NONE, MZ_NONE};
        if (pair.a == other || pair.b == other) {
            mz_point point = mz_between(mz_cell_center(grid, cell), mz_side_middle(&side), 2);
            there.along[0] = mz_quantize(point.x);
            there.along[1] = mz_quantize(point.y);
        }
    }
    return there;
}

/* The way from one position to another, shortened until its square cannot overflow. */
static inline vector way(vector from, vector to)
{
    int64_t longest = 0;
    for (int axis = 0; axis < 4; axis++) {
        to.along[axis] -= from.along[axis];
        longest = llabs(to.along[axis]) > longest ? llabs(to.along[axis]) : longest;
    }
    if (longest >> 20) {
        for (int axis = 0; axis < 4; axis++)
            to.along[axis] /= (longest >> 20) + 1;
    }
    return to;
}

static int64_t dot(vector a, vector b)
{
    int64_t sum = 0;
    for (int axis = 0; axis < 4; axis++)
        sum += a.along[axis] * b.along[axis];
    return sum;
}

/* In sixteenths, rounded down. Below 2^52 the floor of a double's square root is exact. */
static int64_t length(vector a)
{
    return (int64_t)sqrt((double)(dot(a, a) * 256));
}

static int64_t cosine(vector a, vector b)
{
    int64_t lengths = length(a) * length(b) / 256;
    return lengths ? dot(a, b) * UNIT / lengths : 0;
}

uint32_t mz_wrong_turn_chance(const mz_grid *grid, mz_cell cell, mz_cell goal, mz_cell wrong,
                              mz_cell right)
{
    vector here = position(grid, cell);
    vector to_goal = way(here, position(grid, goal));
    int64_t lead = cosine(to_goal, way(here, position_beyond(grid, cell, wrong))) -
                   cosine(to_goal, way(here, position_beyond(grid, cell, right)));

    /* 2 e^w / (e^w + e^r) is 1 + tanh((w - r) / 2), and between -1 and 1 this ratio of
     * polynomials is tanh to five places. */
    int64_t half = lead / 2;
    int64_t square = half * half / UNIT;
    int64_t above = half * (105 * UNIT + 10 * square);
    int64_t below = 105 * UNIT + 45 * square + square * square / UNIT;
    return (uint32_t)(UNIT + above / below);
}

/* The nearest whole degree, clockwise from east. */
static uint16_t degrees(int64_t x, int64_t y)
{
    bool steep = llabs(y) > llabs(x);
    int64_t rise = llabs(steep ? x : y) * 65536;
    int64_t run = llabs(steep ? y : x);
    int angle = 0;
    for (int stride = 32; stride > 0; stride /= 2) {
        if (angle + stride <= 45 && rise > half_degrees[angle + stride - 1] * run)
            angle += stride;
    }
    angle = steep ? 90 - angle : angle;
    angle = x < 0 ? 180 - angle : angle;
    return (uint16_t)((y < 0 ? 360 - angle : angle) % 360);
}

/* On rings, headings are taken from the outward direction, so that following a ring or a spoke is
 * going straight on. The hub has no outward direction, and keeps the page's. */
static uint16_t heading_of(vector here, vector step, bool rings, int32_t outward)
{
    if (step.along[2])
        return MZ_STAIRS + (step.along[2] > 0);
    if (step.along[3])
        return MZ_STAIRS + 2 + (step.along[3] > 0);

    bool hub = llabs(here.along[0]) + llabs(here.along[1]) < 256;
    if (!rings || hub)
        return degrees(step.along[0], step.along[1]);
    if (outward)
        return outward > 0 ? 0 : 180;
    return here.along[0] * step.along[1] > here.along[1] * step.along[0] ? 90 : 270;
}

/* The headings on leaving an edge's lower cell and its higher one. */
static void read_edge(const mz_grid *grid, bool rings, mz_edge edge, uint16_t headings[2])
{
    mz_pair pair = mz_edge_cells(&grid->graph, edge);
    vector a = position(grid, pair.a), b = position(grid, pair.b);
    int32_t outward = mz_place_of(&grid->graph, pair.b).row - mz_place_of(&grid->graph, pair.a).row;
    headings[0] = heading_of(a, way(a, position_beyond(grid, pair.a, pair.b)), rings, outward);
    headings[1] = heading_of(b, way(b, position_beyond(grid, pair.b, pair.a)), rings, -outward);
}

/* Two cells at the start of a row have between them every direction that the row has. */
static void read_lattice(mz_directions *directions)
{
    const mz_graph *graph = &directions->grid->graph;
    for (uint32_t row = 0; row < 2 && row < graph->rows; row++) {
        if (row == 1)
            memcpy(directions->lattice[1], directions->lattice[0], sizeof directions->lattice[0]);
        for (uint32_t column = 0; column < 2 && column < graph->columns; column++) {
            mz_cell cell = row * graph->columns + column;
            MZ_EACH_STEP (step, graph, cell) {
                uint16_t headings[2];
                read_edge(directions->grid, false, step.edge, headings);
                if (step.edge / 4 == cell)
                    directions->lattice[row][step.edge % 4] = headings[0];
            }
        }
    }
    directions->staggered =
        memcmp(directions->lattice[0], directions->lattice[1], sizeof directions->lattice[0]) != 0;
}

bool mz_read_directions(mz_arena *arena, mz_directions *directions, const mz_grid *grid)
{
    const mz_graph *graph = &grid->graph;
    *directions = (mz_directions){.grid = grid, .zigzag = mz_grid_zigzags(grid)};
    if (graph->directions) {
        read_lattice(directions);
        return true;
    }

    directions->headings = mz_take(arena, graph->edge_limit, sizeof *directions->headings);
    if (!directions->headings)
        return false;
    bool rings = mz_grid_is_radial(grid);
    MZ_EACH_EDGE (edge, graph) {
        if (edge % 65536 == 0 && mz_interrupted(arena->context))
            return false;
        read_edge(grid, rings, edge, directions->headings[edge]);
    }
    return true;
}
