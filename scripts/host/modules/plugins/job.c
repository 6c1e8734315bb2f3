#include "job.h"

#include <mazefolio/plugin.h>
#include <string.h>

mz_job *mz_check_job(lua_State *lua)
{
    mz_script *script = *(mz_script **)lua_touserdata(lua, lua_upvalueindex(1));
    if (!script) {
        mz_lua_fail(lua, "this job has ended; a plugin may not keep it");
        __builtin_unreachable();
    }
    if (!lua_rawequal(lua, 1, lua_upvalueindex(2)))
        mz_lua_fail(lua, "call this with a colon, as in job:open(edge) or job.random:integer(6)");
    if (script->failure[0]) {
        lua_pushstring(lua, script->failure);
        lua_error(lua);
    }
    script->lua = lua;
    mz_poll(script->job);
    return script->job;
}

mz_cell mz_check_job_cell(lua_State *lua, int index, const mz_job *job)
{
    return (mz_cell)mz_lua_integer(lua, index, "a cell", 1, mz_cell_count(job)) - 1;
}

static mz_edge check_edge(lua_State *lua, int index, const mz_job *job)
{
    if (lua_istable(lua, index))
        mz_lua_fail(lua, "an edge is a number, such as step.edge, and not a table");
    mz_edge edge = (mz_edge)mz_lua_integer(lua, index, "an edge", 1, UINT32_MAX) - 1;
    if (edge >= job->graph->edge_limit || !mz_edge_exists(job->graph, edge))
        mz_lua_fail(lua, "there is no edge %u; take edges from steps or from job:edges()",
                    edge + 1);
    return edge;
}

static int push_id(lua_State *lua, uint32_t id)
{
    mz_lua_push_cell(lua, id);
    return 1;
}

/* ---- The graph ---- */

void mz_lua_add_step(lua_State *lua, lua_Integer index, mz_step step)
{
    lua_createtable(lua, 0, 2);
    mz_lua_set_integer(lua, "to", (lua_Integer)step.to + 1);
    mz_lua_set_integer(lua, "edge", (lua_Integer)step.edge + 1);
    lua_rawseti(lua, -2, index);
}

static int push_steps(lua_State *lua, bool only_open)
{
    const mz_job *job = mz_check_job(lua);
    mz_cell cell = mz_check_job_cell(lua, 2, job);
    lua_Integer count = 0;
    lua_createtable(lua, (int)mz_degree(job->graph, cell), 0);
    MZ_EACH_STEP (step, job->graph, cell) {
        if (!only_open || mz_is_open(job, step.edge))
            mz_lua_add_step(lua, ++count, step);
    }
    return 1;
}

static int steps(lua_State *lua)
{
    return push_steps(lua, false);
}

static int passages(lua_State *lua)
{
    return push_steps(lua, true);
}

static int clockwise_steps(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_script *script = mz_script_of(job);
    if (!script->steps)
        script->steps = mz_scratch(job, job->graph->max_degree, sizeof *script->steps);
    uint32_t count = mz_clockwise_steps(job, mz_check_job_cell(lua, 2, job), script->steps);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t index = 0; index < count; index++)
        mz_lua_add_step(lua, index + 1, script->steps[index]);
    return 1;
}

static int edges(lua_State *lua)
{
    const mz_graph *graph = mz_check_job(lua)->graph;
    lua_Integer count = 0;
    lua_createtable(lua, (int)graph->edge_count, 0);
    MZ_EACH_EDGE (edge, graph) {
        push_id(lua, edge);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int edge_cells(lua_State *lua)
{
    const mz_job *job = mz_check_job(lua);
    mz_pair pair = mz_edge_cells(job->graph, check_edge(lua, 2, job));
    push_id(lua, pair.a);
    return 1 + push_id(lua, pair.b);
}

static int edge_between(lua_State *lua)
{
    const mz_job *job = mz_check_job(lua);
    mz_cell a = mz_check_job_cell(lua, 2, job), b = mz_check_job_cell(lua, 3, job);
    return push_id(lua, mz_edge_between(job->graph, a, b));
}

/* ---- Passages, ends and events ---- */

static int open_edge(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_open(job, check_edge(lua, 2, job));
    return 0;
}

static int close_edge(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_edge edge = check_edge(lua, 2, job);
    if (mz_is_pinned(job, edge))
        mz_give_up(job, "it closed a pinned passage");
    mz_close(job, edge);
    return 0;
}

static int is_open(lua_State *lua)
{
    const mz_job *job = mz_check_job(lua);
    lua_pushboolean(lua, mz_is_open(job, check_edge(lua, 2, job)));
    return 1;
}

static int is_pinned(lua_State *lua)
{
    const mz_job *job = mz_check_job(lua);
    lua_pushboolean(lua, mz_is_pinned(job, check_edge(lua, 2, job)));
    return 1;
}

static int join(lua_State *lua)
{
    mz_join(mz_check_job(lua));
    return 0;
}

static int move_ends(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_cell start = mz_check_job_cell(lua, 2, job), goal = mz_check_job_cell(lua, 3, job);
    mz_move_ends(job, start, goal);
    lua_settop(lua, 3);
    lua_setfield(lua, 1, "goal");
    lua_setfield(lua, 1, "start");
    return 0;
}

static int found_route(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    uint32_t length = mz_lua_length(lua, 2, "the route");
    mz_cell *cells = mz_scratch(job, length, sizeof *cells);
    for (uint32_t index = 0; index < length; index++) {
        lua_rawgeti(lua, 2, index + 1);
        cells[index] = mz_check_job_cell(lua, -1, job);
        lua_pop(lua, 1);
    }
    mz_found_route(job, cells, length);
    return 0;
}

static int mark(lua_State *lua)
{
    static const char *const roles[] = {"plain",    "active", "done",   "frontier",
                                        "rejected", "route",  "cursor", NULL};
    mz_job *job = mz_check_job(lua);
    mz_cell cell = mz_check_job_cell(lua, 2, job);
    mz_mark(job, cell, (enum mz_role)luaL_checkoption(lua, 3, "cursor", roles));
    return 0;
}

static int begin_animation(lua_State *lua)
{
    mz_begin_animation(mz_check_job(lua));
    return 0;
}

static int refuse(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_refuse(job, mz_lua_text(lua, 2, "what the plugin needs"));
}

/* ---- Geometry, in which neighbours lie about 1 apart ---- */

#define UNIT 1024.0

static void push_point(lua_State *lua, mz_position point, int room)
{
    lua_createtable(lua, 0, room);
    mz_lua_set_number(lua, "x", (double)point.x / UNIT);
    mz_lua_set_number(lua, "y", (double)point.y / UNIT);
}

static int position(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_cell cell = mz_check_job_cell(lua, 2, job);
    mz_position center = mz_position_of(job, cell);
    mz_place place = mz_place_of(job->graph, cell);
    push_point(lua, center, 6);
    mz_lua_set_integer(lua, "floor", center.floor + 1);
    mz_lua_set_integer(lua, "wing", center.wing + 1);
    mz_lua_set_integer(lua, "row", place.row + 1);
    mz_lua_set_integer(lua, "column", place.column + 1);
    return 1;
}

static int corners(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    const mz_position *found;
    uint32_t count = mz_corners(job, mz_check_job_cell(lua, 2, job), &found);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t index = 0; index < count; index++) {
        push_point(lua, found[index], 2);
        lua_rawseti(lua, -2, index + 1);
    }
    return 1;
}

static int32_t check_floor(lua_State *lua, int index, const char *what)
{
    return lua_isnoneornil(lua, index)
               ? 0
               : (int32_t)mz_lua_integer(lua, index, what, 1, INT32_MAX) - 1;
}

/* nearest_cell(x, y, floor, wing) */
static int nearest_cell(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_position point = {mz_quantize(mz_lua_number(lua, 2, "x")),
                         mz_quantize(mz_lua_number(lua, 3, "y")), check_floor(lua, 4, "the floor"),
                         check_floor(lua, 5, "the wing")};
    return push_id(lua, mz_nearest_cell(job, point));
}

static int on_border(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    lua_pushboolean(lua, mz_on_border(job, mz_check_job_cell(lua, 2, job)));
    return 1;
}

/* gap(cell) -> two points, or nothing */
static int gap(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_position ends[2];
    if (!mz_gap_of(job, mz_check_job_cell(lua, 2, job), ends))
        return 0;
    push_point(lua, ends[0], 2);
    push_point(lua, ends[1], 2);
    return 2;
}

/* ---- Data, as tables by cell or by edge, and items ---- */

static int push_data(lua_State *lua, bool by_edge)
{
    mz_job *job = mz_check_job(lua);
    const char *name = mz_lua_text(lua, 2, "the data's name");
    const double *values = (by_edge ? mz_edge_data : mz_cell_data)(job, name);
    if (!values)
        return push_id(lua, MZ_NONE);
    lua_newtable(lua);
    for (uint32_t id = 0; id < (by_edge ? job->graph->edge_limit : mz_cell_count(job)); id++) {
        if (!by_edge || mz_edge_exists(job->graph, id)) {
            mz_lua_push_datum(lua, values[id]);
            lua_rawseti(lua, -2, (lua_Integer)id + 1);
        }
    }
    return 1;
}

static int cell_data(lua_State *lua)
{
    return push_data(lua, false);
}

static int edge_data(lua_State *lua)
{
    return push_data(lua, true);
}

static int data_kind(lua_State *lua)
{
    static const char *const kinds[] = {NULL, "cell", "edge"};
    mz_job *job = mz_check_job(lua);
    lua_pushstring(lua, kinds[mz_data_kind_of(job, mz_lua_text(lua, 2, "the data's name"))]);
    return 1;
}

static int set_data(lua_State *lua, bool by_edge)
{
    mz_job *job = mz_check_job(lua);
    const char *name = mz_lua_text(lua, 2, "the data's name");
    mz_lua_length(lua, 3, "the data");
    double *values = (by_edge ? mz_new_edge_data : mz_new_cell_data)(job, name);
    memset(values, 0, (by_edge ? job->graph->edge_limit : mz_cell_count(job)) * sizeof *values);
    for (lua_pushnil(lua); lua_next(lua, 3); lua_pop(lua, 1)) {
        if (lua_type(lua, -1) != LUA_TNUMBER || !isfinite(lua_tonumber(lua, -1)))
            mz_lua_fail(lua, "the data '%s' must hold only finite numbers", name);
        values[(by_edge ? check_edge : mz_check_job_cell)(lua, -2, job)] = lua_tonumber(lua, -1);
    }
    return 0;
}

static int set_cell_data(lua_State *lua)
{
    return set_data(lua, false);
}

static int set_edge_data(lua_State *lua)
{
    return set_data(lua, true);
}

/* The edge to the cell at `index`. Of parallel edges, an open one comes first. */
static mz_edge check_edge_to(lua_State *lua, int index, const mz_job *job, mz_cell from)
{
    mz_cell to = mz_check_job_cell(lua, index, job);
    mz_edge edge = MZ_NONE;
    MZ_EACH_STEP (step, job->graph, from) {
        if (step.to == to && (edge == MZ_NONE || mz_is_open(job, step.edge)))
            edge = step.edge;
    }
    if (edge == MZ_NONE)
        mz_lua_fail(lua, "cells %u and %u are not neighbours", from + 1, to + 1);
    return edge;
}

/* put(cell or { cell, cell }, item), with an item that make/lua_plugins.lua has checked */
static int put(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    lua_settop(lua, 3);
    mz_item item = {.text = mz_lua_text_field(lua, 3, "text", NULL),
                    .art = mz_lua_text_field(lua, 3, "art", NULL),
                    .sign = mz_lua_text_field(lua, 3, "sign", NULL),
                    .shape = mz_lua_text_field(lua, 3, "shape", NULL),
                    .color = mz_lua_text_field(lua, 3, "color", NULL),
                    .scale = mz_lua_number_field(lua, 3, "scale", 0),
                    .answer_only = mz_lua_boolean_field(lua, 3, "answer_only", false)};
    if (lua_istable(lua, 2)) {
        lua_rawgeti(lua, 2, 1);
        lua_rawgeti(lua, 2, 2);
        mz_cell from = mz_check_job_cell(lua, 4, job);
        mz_put_on_edge(job, from, check_edge_to(lua, 5, job, from), item);
    } else if (lua_getfield(lua, 3, "toward") != LUA_TNIL) {
        mz_cell cell = mz_check_job_cell(lua, 2, job);
        mz_put_toward(job, cell, check_edge_to(lua, 4, job, cell), item);
    } else {
        mz_put(job, mz_check_job_cell(lua, 2, job), item);
    }
    return 0;
}

const luaL_Reg mz_job_methods[] = {{"steps", steps},
                                   {"passages", passages},
                                   {"clockwise_steps", clockwise_steps},
                                   {"edges", edges},
                                   {"edge_cells", edge_cells},
                                   {"edge_between", edge_between},
                                   {"open", open_edge},
                                   {"close", close_edge},
                                   {"is_open", is_open},
                                   {"is_pinned", is_pinned},
                                   {"join", join},
                                   {"move_ends", move_ends},
                                   {"found_route", found_route},
                                   {"mark", mark},
                                   {"begin_animation", begin_animation},
                                   {"refuse", refuse},
                                   {"position", position},
                                   {"corners", corners},
                                   {"nearest_cell", nearest_cell},
                                   {"on_border", on_border},
                                   {"gap", gap},
                                   {"cell_data", cell_data},
                                   {"edge_data", edge_data},
                                   {"data_kind", data_kind},
                                   {"set_cell_data", set_cell_data},
                                   {"set_edge_data", set_edge_data},
                                   {"put", put},
                                   {0}};

/* ---- Chance: the methods of mz.random, on the job's own sequence ---- */

static int integer(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    bool both = !lua_isnoneornil(lua, 3);
    lua_Integer least =
        both ? mz_lua_integer(lua, 2, "the least number", -INT32_MAX, INT32_MAX) : 1;
    lua_Integer most = mz_lua_integer(lua, 2 + both, "the greatest number", -INT32_MAX, INT32_MAX);
    if (most < least)
        return mz_lua_fail(lua, "there is no whole number from %lld to %lld", least, most);
    lua_pushinteger(lua, least + mz_below(job, (uint32_t)(most - least + 1)));
    return 1;
}

/* So `number() < share` decides as mz_happens does. */
static int number(lua_State *lua)
{
    lua_pushnumber(lua, (double)(mz_random_bits(&mz_check_job(lua)->random) >> 32) / 4294967296.0);
    return 1;
}

static int shuffle(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    uint32_t count = mz_lua_length(lua, 2, "what is shuffled");
    lua_settop(lua, 2);
    for (uint32_t index = 2; index <= count; index++) {
        uint32_t other = mz_below(job, index) + 1;
        lua_rawgeti(lua, 2, index);
        lua_rawgeti(lua, 2, other);
        lua_rawseti(lua, 2, index);
        lua_rawseti(lua, 2, other);
    }
    return 1;
}

const luaL_Reg mz_random_methods[] = {
    {"integer", integer}, {"number", number}, {"shuffle", shuffle}, {0}};
