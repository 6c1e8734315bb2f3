/* mazefolio.native.replay: moves a recording to a grid with the same cells, such as a turned one.
 */
#include "scripts/host/binding/recording.h"

/* For each edge of one grid, the same edge of the other. */
static const mz_edge *match_edges(lua_State *lua, const mz_grid *from, const mz_grid *to)
{
    luaL_argcheck(lua, from->graph.cell_count == to->graph.cell_count, 2, "the grids differ");
    mz_edge *matches = mz_lua_scratch(lua, from->graph.edge_limit, sizeof *matches);
    MZ_EACH_EDGE (edge, &from->graph) {
        mz_pair cells = mz_edge_cells(&from->graph, edge);
        matches[edge] = mz_edge_between(&to->graph, cells.a, cells.b);
        luaL_argcheck(lua, matches[edge] != MZ_NONE, 2, "the grids differ");
    }
    /* Two cells may share several edges, which only their sides tell apart. */
    for (mz_cell cell = 0; cell < mz_top_cell_count(from); cell++) {
        for (uint32_t index = 0; index < mz_side_count(from, cell); index++) {
            mz_edge edge = mz_side_at(from, cell, index).edge;
            if (edge != MZ_NONE)
                matches[edge] = mz_side_at(to, cell, index).edge;
        }
    }
    return matches;
}

static mz_maze *move_maze(mz_context *context, const mz_maze *maze, mz_grid *grid,
                          const mz_edge *matches)
{
    mz_maze *moved = mz_maze_new(context, grid);
    if (!moved)
        return NULL;
    moved->start = maze->start;
    moved->goal = maze->goal;
    MZ_EACH_EDGE (edge, &maze->grid->graph) {
        if (mz_maze_is_open(maze, edge))
            mz_set_bit(moved->open, matches[edge]);
    }
    return moved;
}

/* move(recording, native maze) changes the recording into one on that maze's grid */
static int move(lua_State *lua)
{
    mz_recording *recording = mz_lua_check(lua, 1, &mz_lua_recording);
    mz_grid *grid = mz_lua_check_maze(lua, 2)->grid;
    const mz_edge *matches = match_edges(lua, recording->before->grid, grid);

    mz_context *context = mz_context_of(lua);
    mz_maze *before = move_maze(context, recording->before, grid, matches);
    mz_maze *after = before ? move_maze(context, recording->after, grid, matches) : NULL;
    if (!after) {
        mz_maze_free(before);
        return mz_lua_ensure(lua, false);
    }
    mz_maze_free(recording->before);
    mz_maze_free(recording->after);
    recording->before = before;
    recording->after = after;
    for (size_t index = 0; index < recording->count; index++) {
        mz_event *event = &recording->events[index];
        if (event->type != MZ_EVENT_MARK)
            event->id = matches[event->id];
    }
    return 0;
}

MZ_LUA_MODULE(replay)
{
    static const luaL_Reg functions[] = {{"move", move}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
