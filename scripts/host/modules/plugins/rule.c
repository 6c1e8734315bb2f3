#include "rule.h"

static uint32_t check_carried(lua_State *lua, int index, uint32_t absent)
{
    return lua_isnoneornil(lua, index)
               ? absent
               : (uint32_t)mz_lua_integer(lua, index, "what is carried", 0, INT32_MAX);
}

/* carry(count, wanted or nil) */
static int carry(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    uint32_t count = (uint32_t)mz_lua_integer(lua, 2, "the count", 1, UINT32_MAX);
    mz_carry(job, count, check_carried(lua, 3, MZ_NONE));
    return 0;
}

static int cap_size(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_cap_size(job, (uint32_t)mz_lua_integer(lua, 2, "the count of cells", 1, UINT32_MAX));
    return 0;
}

static int offer_entrance(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_offer_entrance(job, mz_check_job_cell(lua, 2, job));
    return 0;
}

/* allow(cell, carried or nil) */
static int allow(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    mz_cell to = mz_check_job_cell(lua, 2, job);
    mz_allow(job, to, check_carried(lua, 3, 0));
    return 0;
}

/* open_loop() -> steps or nil */
static int open_loop(lua_State *lua)
{
    const mz_step *loop;
    uint32_t length = mz_open_loop(mz_check_job(lua), &loop);
    lua_createtable(lua, (int)length, 0);
    for (uint32_t index = 0; index < length; index++)
        mz_lua_add_step(lua, index + 1, loop[index]);
    if (length == 0)
        lua_pushnil(lua);
    return 1;
}

/* move_wall() -> the edge that was closed, or nil */
static int move_wall(lua_State *lua)
{
    mz_lua_push_cell(lua, mz_move_wall(mz_check_job(lua)));
    return 1;
}

/* Each of the four takes a name and a list. */
static int keep_cells(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    uint32_t count = mz_lua_length(lua, 3, "the cells");
    mz_cell *cells = mz_scratch(job, count, sizeof *cells);
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, 3, index + 1);
        cells[index] = lua_toboolean(lua, -1) ? mz_check_job_cell(lua, -1, job) : MZ_NONE;
        lua_pop(lua, 1);
    }
    mz_keep_cells(job, mz_lua_text(lua, 2, "a member's name"), cells, count);
    return 0;
}

static int keep_pairs(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    uint32_t count = mz_lua_length(lua, 3, "the pairs");
    mz_cell *cells = mz_scratch(job, count, 2 * sizeof *cells);
    for (uint32_t index = 0; index < 2 * count; index++) {
        lua_rawgeti(lua, 3, index / 2 + 1);
        if (mz_lua_length(lua, -1, "a pair") != 2)
            mz_lua_fail(lua, "a pair is a list of two cells");
        lua_rawgeti(lua, -1, index % 2 + 1);
        cells[index] = mz_check_job_cell(lua, -1, job);
        lua_pop(lua, 2);
    }
    mz_keep_pairs(job, mz_lua_text(lua, 2, "a member's name"), cells, count);
    return 0;
}

static int keep_numbers(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    uint32_t count = mz_lua_length(lua, 3, "the numbers");
    double *numbers = mz_scratch(job, count, sizeof *numbers);
    mz_lua_numbers(lua, 3, numbers, count, "each of the numbers");
    mz_keep_numbers(job, mz_lua_text(lua, 2, "a member's name"), numbers, count);
    return 0;
}

static int keep_texts(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    uint32_t count = mz_lua_length(lua, 3, "the texts");
    const char **texts = (const char **)mz_scratch(job, count, sizeof *texts);
    for (uint32_t index = 0; index < count; index++) {
        if (lua_rawgeti(lua, 3, index + 1) != LUA_TSTRING)
            mz_lua_fail(lua, "each of the texts must be a string");
        texts[index] = mz_lua_text(lua, -1, "each of the texts");
        lua_pop(lua, 1);
    }
    mz_keep_texts(job, mz_lua_text(lua, 2, "a member's name"), texts, count);
    return 0;
}

static int fill_in(lua_State *lua)
{
    mz_job *job = mz_check_job(lua);
    const char *name = mz_lua_text(lua, 2, "the name in the instruction");
    mz_fill_in(job, name, mz_lua_text(lua, 3, "what stands for it"));
    return 0;
}

const luaL_Reg mz_rule_methods[] = {
    {"carry", carry},           {"cap_size", cap_size},     {"offer_entrance", offer_entrance},
    {"allow", allow},           {"open_loop", open_loop},   {"move_wall", move_wall},
    {"keep_cells", keep_cells}, {"keep_pairs", keep_pairs}, {"keep_numbers", keep_numbers},
    {"keep_texts", keep_texts}, {"fill_in", fill_in},       {0}};

/* Cells out of reach are left out. */
static void set_by_cell(lua_State *lua, const char *key, const mz_job *job,
                        const mz_verdict *verdict, const uint32_t *values, int first)
{
    lua_createtable(lua, (int)mz_cell_count(job), 0);
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        if (verdict->fork[cell] != MZ_NONE) {
            lua_pushinteger(lua, (lua_Integer)values[cell] + first);
            lua_rawseti(lua, -2, (lua_Integer)cell + 1);
        }
    }
    lua_setfield(lua, -2, key);
}

static int refuse_member(lua_State *lua)
{
    return mz_lua_fail(lua, "a verdict has no member '%s'; a review adds to `faults` or `flaws`",
                       luaL_tolstring(lua, 2, NULL));
}

void mz_lua_push_verdict(lua_State *lua, const mz_job *job, const mz_verdict *verdict)
{
    lua_createtable(lua, 0, 5);
    mz_lua_set_integer(lua, "faults", verdict->faults);
    mz_lua_set_integer(lua, "flaws", verdict->flaws);
    mz_lua_push_cells(lua, verdict->answer, verdict->length);
    lua_setfield(lua, -2, "answer");
    set_by_cell(lua, "fork", job, verdict, verdict->fork, 1);
    set_by_cell(lua, "depth", job, verdict, verdict->depth, 0);
    if (luaL_newmetatable(lua, "mazefolio.verdict")) {
        lua_pushcfunction(lua, refuse_member);
        lua_setfield(lua, -2, "__newindex");
    }
    lua_setmetatable(lua, -2);
}
