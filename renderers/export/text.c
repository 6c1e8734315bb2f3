/* A floor is first plotted on a chart of 2N+1 squares each way: cells at odd places, their sides
 * between them, and corners at even places. Both forms of text are read off the chart. */
#include "text.h"
#include "core/base/limits.h"
#include "renderers/figure/stairs.h"

#include <stdlib.h>

enum {
    WALL = 1,
    ROUTE = 2,
    START = 4,
    GOAL = 8,
    BRIDGE_ACROSS = 16,
    BRIDGE_DOWN = 32,
    STAIRS_UP = 64,
    STAIRS_DOWN = 128,
    STAIRS_LEFT = 256,
    STAIRS_RIGHT = 512
};

/* Cells three characters wide look square, but more than this many overflow a terminal. */
enum { MOST_WIDE_CELLS = 19 };

typedef struct chart {
    const mz_grid *grid;
    uint16_t *squares;
    size_t columns, rows;
} chart;

static uint16_t *square_at(const chart *map, mz_point point)
{
    size_t column = (size_t)lrint(2 * (point.x - map->grid->bounds.left));
    size_t row = (size_t)lrint(2 * (point.y - map->grid->bounds.top));
    return &map->squares[row * map->columns + column];
}

static bool is_whole(double value)
{
    return fabs(value - rint(value)) < 1e-6;
}

bool mz_grid_has_text_form(const mz_grid *grid)
{
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        if (mz_side_count(grid, cell) != 4)
            return false;
        for (uint32_t index = 0; index < 4; index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.arc || fabs(mz_distance(side.from, side.to) - 1) > 1e-6 ||
                !is_whole(side.from.x - grid->bounds.left) ||
                !is_whole(side.from.y - grid->bounds.top))
                return false;
        }
    }
    return true;
}

static uint16_t stairs_of(const mz_maze *maze, mz_cell cell)
{
    uint16_t marks = 0;
    mz_stairs stairs[4];
    for (uint32_t count = mz_find_stairs(maze, cell, stairs); count > 0; count--) {
        mz_point way = stairs[count - 1].way;
        marks |= way.x < 0   ? STAIRS_LEFT
                 : way.x > 0 ? STAIRS_RIGHT
                 : way.y < 0 ? STAIRS_UP
                             : STAIRS_DOWN;
    }
    return marks;
}

static void plot_cell(const chart *map, const mz_maze *maze, mz_cell cell)
{
    mz_point center = {0, 0};
    uint16_t marks = mz_maze_is_solid(maze, cell) ? WALL : stairs_of(maze, cell);
    for (uint32_t index = 0; index < 4; index++) {
        mz_side side = mz_side_at(map->grid, cell, index);
        center = mz_plus(center, mz_times(side.from, 0.25));
        *square_at(map, side.from) |= WALL;
        if (!mz_maze_side_is_open(maze, cell, index, &side))
            *square_at(map, mz_side_middle(&side)) |= WALL;
        if (mz_side_is_tunnel(map->grid, cell, index))
            marks |= fabs(side.from.y - side.to.y) < 0.5 ? BRIDGE_ACROSS : BRIDGE_DOWN;
    }
    *square_at(map, center) |= marks;
}

static uint16_t *cell_square(const chart *map, mz_cell cell)
{
    cell = mz_top_cell(map->grid, cell);
    mz_point corner = mz_side_at(map->grid, cell, 0).from;
    return square_at(map, mz_between(corner, mz_side_at(map->grid, cell, 2).from, 0.5));
}

static void plot_route(const chart *map, const mz_maze *maze, const mz_text_form *form)
{
    uint16_t *last = NULL;
    for (uint32_t step = 0; step < form->route.length; step++) {
        mz_cell cell = form->route.cells[step];
        uint16_t *here =
            mz_cell_floor(map->grid, cell) == form->floor ? cell_square(map, cell) : NULL;
        if (here)
            *here |= ROUTE;
        if (here && last)
            last[(here - last) / 2] |= ROUTE;
        last = here;
    }
    const mz_end ends[] = {maze->start, maze->goal};
    for (size_t index = 0; index < 2; index++) {
        if (mz_cell_floor(map->grid, ends[index].cell) != form->floor)
            continue;
        if (form->markers)
            *cell_square(map, ends[index].cell) |= index ? GOAL : START;
        uint32_t length = form->route.length;
        bool reached = length && form->route.cells[index ? length - 1 : 0] == ends[index].cell;
        if (reached && ends[index].side != MZ_NONE) {
            mz_side side = mz_side_at(map->grid, ends[index].cell, ends[index].side);
            *square_at(map, mz_side_middle(&side)) |= ROUTE;
        }
    }
}

static const char *corner_character(const chart *map, size_t column, size_t row)
{
    static const char *const characters[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                             "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const uint16_t *at = &map->squares[row * map->columns + column];
    int north = row > 0 && *(at - map->columns) & WALL;
    int east = column + 1 < map->columns && at[1] & WALL;
    int south = row + 1 < map->rows && at[map->columns] & WALL;
    int west = column > 0 && at[-1] & WALL;
    return characters[north | east << 1 | south << 2 | west << 3];
}

/* The three characters across a cell, or across the side above or below one. */
static void inside_characters(uint16_t square, bool is_cell, const char *characters[3])
{
    const char *fill = square & WALL ? (is_cell ? "█" : "─") : square & BRIDGE_ACROSS ? "═" : NULL;
    characters[0] = square & STAIRS_LEFT ? "◀" : fill;
    characters[2] = square & STAIRS_RIGHT ? "▶" : fill;
    if (square & STAIRS_UP)
        characters[1] = square & STAIRS_DOWN ? "◆" : "▲";
    else
        characters[1] = square & STAIRS_DOWN ? "▼" : square & BRIDGE_DOWN ? "║" : fill;
    const char *mark = square & START ? "S" : square & GOAL ? "G" : square & ROUTE ? "•" : NULL;
    const size_t choices[] = {1, 0, 2};
    for (size_t index = 0; index < 3; index++) {
        if (!characters[choices[index]]) {
            characters[choices[index]] = mark ? mark : " ";
            mark = NULL;
        }
    }
}

static void write_square(FILE *stream, const chart *map, size_t column, size_t row, bool blocks)
{
    uint16_t square = map->squares[row * map->columns + column];
    if (blocks) {
        putc_unlocked(square & WALL ? '#' : square & ROUTE ? '.' : ' ', stream);
    } else if (column % 2) {
        bool wide = map->columns / 2 <= MOST_WIDE_CELLS || mz_floor_count(map->grid) > 1;
        const char *characters[3];
        inside_characters(square, row % 2, characters);
        for (size_t index = !wide; index < 3; index++)
            (void)fputs_unlocked(characters[index], stream);
    } else if (row % 2) {
        (void)fputs_unlocked(square & WALL ? "│" : square & ROUTE ? "•" : " ", stream);
    } else {
        (void)fputs_unlocked(corner_character(map, column, row), stream);
    }
}

bool mz_write_maze_text(mz_context *context, FILE *stream, const mz_maze *maze,
                        const mz_text_form *form)
{
    const mz_grid *grid = maze->grid;
    double columns = rint(grid->bounds.right - grid->bounds.left);
    double rows = rint(grid->bounds.bottom - grid->bounds.top);
    if (!mz_check_cells(context, columns * rows, "that is drawn or exported"))
        return false;
    chart map = {grid, NULL, 2 * (size_t)columns + 1, 2 * (size_t)rows + 1};
    map.squares = mz_allocate(context, map.columns * map.rows, sizeof *map.squares);
    bool going = map.squares != NULL;
    for (uint32_t index = 0; going && index < grid->floor_cells; index++) {
        plot_cell(&map, maze, form->floor * grid->floor_cells + index);
        going = !mz_time_to_stop(context, index);
    }
    if (going)
        plot_route(&map, maze, form);
    for (size_t row = 0; going && row < map.rows; row++) {
        for (size_t column = 0; column < map.columns; column++)
            write_square(stream, &map, column, row, form->blocks);
        putc_unlocked('\n', stream);
        going = !mz_interrupted(context);
    }
    free(map.squares);
    return going;
}
