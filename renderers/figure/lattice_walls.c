#include "lattice_walls.h"

/* The headings from a corner to the next in its row or its column. Heading h ^ 2 undoes h. */
enum { RIGHT, DOWN, LEFT, UP };

/* The undrawn walls at a corner. Each has four bits, of which that of its heading is set, and the
 * wall that was added last has the lowest. So the walls keep their order as others are cleared. */
typedef uint16_t wall_set;

static wall_set toward(unsigned heading)
{
    return (wall_set)(0x1111 << heading);
}

static unsigned first_heading(unsigned walls)
{
    return (unsigned)__builtin_ctz(walls) % 4;
}

/* One side of every cell in the even rows, or in the odd ones. */
typedef struct side_pattern {
    uint32_t from, to; /* its corners, counted from the cell's first */
    unsigned heading, direction;
} side_pattern;

typedef struct network {
    const mz_maze *maze;
    const mz_lattice *lattice;
    uint32_t width;    /* of a row of corners */
    uint32_t steps[4]; /* by heading: added to a corner's id, modulo 2^32 */
    side_pattern sides[2][6];
    double *xs;      /* by column */
    double (*ys)[2]; /* by row, in its even and its odd columns */

    wall_set *walls; /* by corner */
    uint32_t *used;  /* the corners that have a wall, in the order that they got one */
    size_t used_count, wall_count;
} network;

/* The id of the corner where a cell's side starts. Its position is noted too. */
static uint32_t note_corner(network *net, uint32_t row, uint32_t column, uint32_t side)
{
    mz_point point;
    uint32_t id = net->lattice->corner(net->maze->grid->graph.columns,
                                       (mz_place){(int32_t)row, (int32_t)column},
                                       side % net->lattice->sides, &point);
    net->xs[id % net->width] = point.x;
    net->ys[id / net->width][id % net->width % 2] = point.y;
    return id;
}

/* The first two rows and the first column of cells show where all the corners lie. */
static void learn_pattern(network *net)
{
    const mz_graph *graph = &net->maze->grid->graph;
    for (uint32_t row = 0; row < graph->rows; row++) {
        for (uint32_t column = 0; column < (row < 2 ? graph->columns : 1); column++) {
            for (uint32_t side = 0; side < net->lattice->sides; side++)
                note_corner(net, row, column, side);
        }
    }
    for (uint32_t row = 0; row < 2 && row < graph->rows; row++) {
        uint32_t first = note_corner(net, row, 0, 0);
        for (uint32_t side = 0; side < net->lattice->sides; side++) {
            side_pattern *own = &net->sides[row][side];
            *own = (side_pattern){note_corner(net, row, 0, side) - first,
                                  note_corner(net, row, 0, side + 1) - first, RIGHT,
                                  net->lattice->directions[row][side]};
            while (net->steps[own->heading] != own->to - own->from)
                own->heading++;
        }
    }
}

/* Half of all sides stand, at random, so a branch here would cost more than all the rest. */
static inline void add_end_if(network *net, unsigned stands, uint32_t corner, unsigned heading)
{
    unsigned before = net->walls[corner];
    net->used[net->used_count] = corner;
    net->used_count += stands & (before == 0);
    net->walls[corner] = (wall_set)(before << 4 * stands | stands << heading);
}

static inline void add_wall_if(network *net, bool stands, uint32_t first, const side_pattern *side)
{
    side_pattern own = *side;
    add_end_if(net, stands, first + own.from, own.heading);
    add_end_if(net, stands, first + own.to, own.heading ^ 2);
    net->wall_count += stands;
}

static bool is_opening(const mz_maze *maze, mz_cell cell, uint32_t index)
{
    if (!mz_holds_end(maze, cell))
        return false;
    mz_side side = mz_side_at(maze->grid, cell, index);
    return mz_maze_side_is_open(maze, cell, index, &side);
}

static void add_row(network *net, uint32_t row, bool inner, bool border)
{
    const mz_maze *maze = net->maze;
    const mz_graph *graph = &maze->grid->graph;
    const side_pattern *sides = net->sides[row % 2];
    uint32_t count = net->lattice->sides, first = note_corner(net, row, 0, 0);
    uint32_t pitch = graph->columns > 1 ? note_corner(net, row, 1, 0) - first : 0;
    mz_cell end = (row + 1) * graph->columns;
    for (mz_cell cell = row * graph->columns; cell < end; cell++, first += pitch) {
        if (!inner && mz_degree(graph, cell) == count)
            continue;
        for (uint32_t index = 0; index < count; index++) {
            unsigned direction = sides[index].direction;
            if (!(graph->directions[cell] >> direction & 1))
                add_wall_if(net, border && !is_opening(maze, cell, index), first, &sides[index]);
            else if (inner && direction < MZ_WEST)
                add_wall_if(net, !mz_maze_is_open(maze, 4 * cell + direction), first, &sides[index]);
        }
    }
}

static inline mz_point corner_point(const network *net, uint32_t corner)
{
    uint32_t row = corner / net->width, column = corner % net->width;
    return (mz_point){net->xs[column], net->ys[row][column % 2]};
}

/* The heading that turns least, for a stroke that has come to a corner. */
static inline unsigned straightest(const network *net, uint32_t at, unsigned heading)
{
    unsigned walls = net->walls[at], ahead = walls & toward(heading);
    if (net->lattice->sides == 4)
        return first_heading(ahead ? ahead : walls);
    /* A hexagon's corner offers two ways at most. They turn alike but for rounding. */
    unsigned first = first_heading(walls), rest = walls & (walls - 1);
    if (!rest)
        return first;
    unsigned second = first_heading(rest);
    mz_point here = corner_point(net, at);
    mz_point way = mz_minus(here, corner_point(net, at - net->steps[heading]));
    mz_point one = mz_unit(mz_minus(corner_point(net, at + net->steps[first]), here));
    mz_point other = mz_unit(mz_minus(corner_point(net, at + net->steps[second]), here));
    return mz_dot(way, other) > mz_dot(way, one) ? second : first;
}

static void stroke_from(const network *net, uint32_t start, mz_path *path)
{
    bool zigzags = net->lattice->sides != 4;
    uint32_t at = start;
    mz_path_move(path, corner_point(net, at));
    for (unsigned heading = first_heading(net->walls[at]), next;; heading = next) {
        net->walls[at] &= (wall_set)~toward(heading);
        at += net->steps[heading];
        net->walls[at] &= (wall_set)~toward(heading ^ 2);
        if (!net->walls[at])
            break;
        next = straightest(net, at, heading);
        if (zigzags || next != heading)
            mz_path_add(path, MZ_LINE, (mz_point[]){corner_point(net, at)});
    }
    mz_path_add(path, MZ_LINE, (mz_point[]){corner_point(net, at)});
    if (at == start)
        mz_path_close(path);
}

void mz_trace_lattice(mz_sketch *sketch, bool inner, bool border, mz_path *path)
{
    MZ_LOCAL_ARENA(arena, sketch->arena.context);
    const mz_grid *grid = sketch->grid;
    uint32_t rows = grid->graph.rows, width = grid->corner_limit / (rows + 1);
    network net = {sketch->maze, grid->tiling->lattice, width, .steps = {1, width, -1U, -width}};
    net.xs = mz_take(&arena, width, sizeof *net.xs);
    net.ys = mz_take(&arena, rows + 1, sizeof *net.ys);
    net.walls = mz_take(&arena, grid->corner_limit, sizeof *net.walls);
    net.used = mz_take(&arena, grid->corner_limit + 1, sizeof *net.used);
    sketch->arena.failed |= arena.failed;
    if (arena.failed)
        return;
    learn_pattern(&net);
    for (uint32_t row = 0; row < rows && mz_goes_on(sketch, 0); row++)
        add_row(&net, row, inner, border);

    /* Growing by steps would leave as much again in freed memory. No stroke is without a wall. */
    size_t most = net.wall_count + net.used_count / 2;
    mz_path_make_room(path, most, most);
    mz_use_floor(path, sketch, 0);
    /* A stroke from a corner with an odd number of walls ends at another. Loops then remain. */
    for (uint32_t index = 0; index < net.used_count && mz_goes_on(sketch, index); index++) {
        if (__builtin_parity(net.walls[net.used[index]]))
            stroke_from(&net, net.used[index], path);
    }
    for (uint32_t index = 0; index < net.used_count && mz_goes_on(sketch, index); index++) {
        if (net.walls[net.used[index]])
            stroke_from(&net, net.used[index], path);
    }
}
