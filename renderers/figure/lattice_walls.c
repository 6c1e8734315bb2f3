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
    uint32_t from, to; /* its corners, in the first cell of the first such row */
    unsigned heading;  /* from the one to the other */
    unsigned direction;
} side_pattern;

typedef struct network {
    mz_sketch *sketch;
    const mz_graph *graph;
    const mz_lattice *lattice;
    side_pattern sides[2][6];
    uint32_t width;    /* of a row of corners */
    uint32_t pitch;    /* from a cell's corners to those of the next in its row */
    uint32_t steps[4]; /* by heading: added to a corner's id, modulo 2^32 */
    double *xs;        /* by column */
    double (*ys)[2];   /* by row, in its even and its odd columns */

    wall_set *walls; /* by corner */
    uint32_t *used;  /* the corners that have a wall, in the order that they got one */
    uint32_t *used_end;
    size_t left; /* how many walls are not yet drawn */
} network;

/* The id of the corner where a cell's side starts. Its position is noted too. */
static uint32_t note_corner(network *net, uint32_t row, uint32_t column, uint32_t side)
{
    mz_point point;
    mz_place place = {(int32_t)row, (int32_t)column};
    uint32_t id = net->lattice->corner(net->graph->columns, place, side, &point);
    net->xs[id % net->width] = point.x;
    net->ys[id / net->width][id % net->width % 2] = point.y;
    return id;
}

/* The first two rows and the first column of cells show where all the corners lie. */
static void learn_pattern(network *net)
{
    uint32_t sides = net->lattice->sides;
    for (uint32_t row = 0; row < net->graph->rows; row++) {
        for (uint32_t column = 0; column < (row < 2 ? net->graph->columns : 1); column++) {
            for (uint32_t side = 0; side < sides; side++)
                note_corner(net, row, column, side);
        }
    }
    for (uint32_t row = 0; row < 2 && row < net->graph->rows; row++) {
        for (uint32_t side = 0; side < sides; side++) {
            side_pattern *own = &net->sides[row][side];
            *own = (side_pattern){note_corner(net, row, 0, side),
                                  note_corner(net, row, 0, (side + 1) % sides), RIGHT,
                                  net->lattice->directions[row][side]};
            while (net->steps[own->heading] != own->to - own->from)
                own->heading++;
        }
    }
    if (net->graph->columns > 1)
        net->pitch = note_corner(net, 0, 1, 0) - net->sides[0][0].from;
}

/* Half of all sides stand, at random, so a branch here would cost more than all the rest. */
static inline void add_end_if(network *net, unsigned stands, uint32_t corner, unsigned heading)
{
    unsigned before = net->walls[corner];
    *net->used_end = corner;
    net->used_end += stands & (before == 0);
    net->walls[corner] = (wall_set)(before << 4 * stands | stands << heading);
}

/* `shift` takes the pattern's corners to those of the cell in hand. */
static inline void add_wall_if(network *net, bool stands, uint32_t shift, side_pattern side)
{
    add_end_if(net, stands, shift + side.from, side.heading);
    add_end_if(net, stands, shift + side.to, side.heading ^ 2);
    net->left += stands;
}

static inline uint32_t shift_to(const network *net, uint32_t row, uint32_t column)
{
    return (row - row % 2) * net->width + column * net->pitch;
}

/* Adds a cell's sides on the border, or those between it and later cells, or both. */
static void add_cell(network *net, uint32_t row, uint32_t column, bool inner, bool border)
{
    const mz_maze *maze = net->sketch->maze;
    mz_cell cell = row * net->graph->columns + column;
    bool ending = border && mz_holds_end(maze, cell);
    for (uint32_t index = 0; index < net->lattice->sides; index++) {
        side_pattern pattern = net->sides[row % 2][index];
        bool stands = border;
        if (net->graph->directions[cell] >> pattern.direction & 1) {
            stands = inner && pattern.direction < MZ_WEST &&
                     !mz_maze_is_open(maze, 4 * cell + pattern.direction);
        } else if (ending) {
            mz_side side = mz_side_at(maze->grid, cell, index);
            stands = !mz_maze_side_is_open(maze, cell, index, &side);
        }
        if (stands)
            add_wall_if(net, true, shift_to(net, row, column), pattern);
    }
}

/* The same for all of a row but its first and last cells, when none is on the border. */
static void add_middle(network *net, uint32_t row)
{
    /* The sides toward later cells follow each other, from the one that leads east. */
    const side_pattern *first = net->sides[row % 2];
    while (first->direction != MZ_EAST)
        first++;
    const side_pattern *end = first + net->lattice->sides / 2;
    const mz_maze *maze = net->sketch->maze;
    uint32_t shift = shift_to(net, row, 1), pitch = net->pitch, columns = net->graph->columns;
    for (mz_cell cell = row * columns + 1; cell + 1 < (row + 1) * columns; cell++, shift += pitch) {
        for (const side_pattern *side = first; side < end; side++)
            add_wall_if(net, !mz_maze_is_open(maze, 4 * cell + side->direction), shift, *side);
    }
}

static void add_walls(network *net, bool inner, bool border)
{
    uint32_t rows = net->graph->rows, columns = net->graph->columns;
    net->used_end = net->used;
    for (uint32_t row = 0; row < rows && mz_goes_on(net->sketch, 0); row++) {
        if (row == 0 || row + 1 == rows || columns == 1) {
            for (uint32_t column = 0; column < columns; column++)
                add_cell(net, row, column, inner, border);
            continue;
        }
        add_cell(net, row, 0, inner, border);
        if (inner)
            add_middle(net, row);
        add_cell(net, row, columns - 1, inner, border);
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

static void stroke_from(network *net, uint32_t start, mz_path *path)
{
    bool zigzags = net->lattice->sides != 4;
    uint32_t at = start;
    mz_path_move(path, corner_point(net, at));
    for (unsigned heading = first_heading(net->walls[at]), next;; heading = next) {
        net->walls[at] &= (wall_set)~toward(heading);
        at += net->steps[heading];
        net->walls[at] &= (wall_set)~toward(heading ^ 2);
        net->left--;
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

static void trace(network *net, bool inner, bool border, mz_path *path)
{
    add_walls(net, inner, border);
    size_t count = (size_t)(net->used_end - net->used);
    /* Growing by steps would leave as much memory again behind it. */
    mz_path_make_room(path, net->left + count / 2, net->left + count / 2);
    mz_use_floor(path, net->sketch, 0);
    /* A stroke from a corner with an odd number of walls ends at another. Loops then remain. */
    for (int loops = 0; loops < 2 && net->left > 0; loops++) {
        for (size_t index = 0; index < count && mz_goes_on(net->sketch, index); index++) {
            unsigned walls = net->walls[net->used[index]];
            if (loops ? walls : (unsigned)__builtin_parity(walls))
                stroke_from(net, net->used[index], path);
        }
    }
}

void mz_trace_lattice(mz_sketch *sketch, mz_path *inner, mz_path *border)
{
    MZ_LOCAL_ARENA(arena, sketch->arena.context);
    const mz_grid *grid = sketch->grid;
    uint32_t rows = grid->graph.rows + 1, width = grid->corner_limit / rows;
    network net = {sketch, &grid->graph, grid->tiling->lattice, .width = width,
                   .steps = {1, width, -1U, -width}};
    net.xs = mz_take(&arena, width, sizeof *net.xs);
    net.ys = mz_take(&arena, rows, sizeof *net.ys);
    net.walls = mz_take(&arena, grid->corner_limit, sizeof *net.walls);
    net.used = mz_take(&arena, grid->corner_limit + 1, sizeof *net.used);
    sketch->arena.failed |= arena.failed;
    if (sketch->arena.failed)
        return;
    learn_pattern(&net);
    if (inner)
        trace(&net, true, border == inner, inner);
    if (border != inner)
        trace(&net, false, true, border);
}
