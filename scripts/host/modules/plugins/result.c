/* What a run gives back, as a Lua table. */
#include "module.h"
#include "scripts/host/binding/recording.h"

/* As a script gives them: { cell, cell, number } for each edge that is not 0. */
static void push_edge_values(lua_State *lua, const mz_graph *graph, const double *values)
{
    lua_newtable(lua);
    MZ_EACH_EDGE (edge, graph) {
        /* A list with nothing in it would not show that it is by edge. */
        if (values[edge] == 0 && lua_rawlen(lua, -1) > 0)
            continue;
        mz_pair pair = mz_edge_cells(graph, edge);
        mz_lua_push_cells(lua, (mz_cell[]){pair.a, pair.b}, 2);
        mz_lua_push_datum(lua, values[edge]);
        mz_lua_append(lua);
        mz_lua_append(lua);
    }
}

static void set_data(lua_State *lua, const mz_graph *graph, const mz_result *result)
{
    lua_newtable(lua);
    for (size_t index = 0; index < result->data.count; index++) {
        const mz_new_data *data = &result->data.items[index];
        if (data->by_edge) {
            push_edge_values(lua, graph, data->values);
        } else {
            lua_createtable(lua, (int)graph->cell_count, 0);
            for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
                mz_lua_push_datum(lua, data->values[cell]);
                lua_rawseti(lua, -2, (lua_Integer)cell + 1);
            }
        }
        lua_setfield(lua, -2, data->name);
    }
    lua_setfield(lua, -2, "data");
}

/* Each as { place, item }, the arguments of maze:put. */
static void set_items(lua_State *lua, const mz_result *result)
{
    lua_newtable(lua);
    for (size_t index = 0; index < result->items.count; index++) {
        const mz_new_item *put = &result->items.items[index];
        lua_newtable(lua);
        if (!put->on_edge)
            mz_lua_push_cell(lua, put->cell);
        else
            mz_lua_push_cells(lua, (mz_cell[]){put->cell, put->other}, 2);
        mz_lua_append(lua);
        lua_newtable(lua);
        mz_lua_set_text(lua, "text", put->item.text);
        mz_lua_set_text(lua, "art", put->item.art);
        mz_lua_set_text(lua, "sign", put->item.sign);
        mz_lua_set_text(lua, "shape", put->item.shape);
        mz_lua_set_text(lua, "color", put->item.color);
        if (!put->on_edge && put->other != MZ_NONE)
            mz_lua_set_integer(lua, "toward", (lua_Integer)put->other + 1);
        if (put->item.scale != 0)
            mz_lua_set_number(lua, "scale", put->item.scale);
        if (put->item.answer_only)
            mz_lua_set_boolean(lua, "answer_only", true);
        mz_lua_append(lua);
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "items");
}

int mz_lua_push_result(lua_State *lua, const mz_request *request, const mz_graph *graph,
                       mz_result *result)
{
    lua_newtable(lua);
    mz_lua_set_boolean(lua, "own_ends", result->own_ends);
    mz_lua_set_integer(lua, "joined", result->joined);
    if (result->route.length > 0) {
        mz_lua_push_cells(lua, result->route.cells, result->route.length);
        lua_setfield(lua, -2, "route");
    }
    if (result->maze) {
        void **slot = mz_lua_new(lua, &mz_lua_maze);
        mz_maze *maze = result->maze;
        result->maze = NULL;
        mz_lua_fill_maze(lua, slot, maze);
        lua_setfield(lua, -2, "maze");
    }
    if (result->recording) {
        size_t bytes = result->recording->capacity * sizeof(mz_event);
        *mz_lua_new(lua, &mz_lua_recording) = result->recording;
        result->recording = NULL;
        mz_lua_report_memory(lua, bytes);
        lua_setfield(lua, -2, "recording");
    }
    set_data(lua, graph, result);
    set_items(lua, result);
    lua_newtable(lua);
    for (uint32_t index = 0; index < request->data_count; index++)
        mz_lua_set_boolean(lua, request->data[index].name, request->data[index].read);
    lua_setfield(lua, -2, "data_read");
    return 1;
}

static void push_value(lua_State *lua, const mz_member *member, size_t index)
{
    const mz_cell *cells = member->values;
    if (member->type == MZ_MEMBER_PAIRS)
        mz_lua_push_cells(lua, cells + 2 * index, 2);
    else if (member->type == MZ_MEMBER_NUMBERS)
        mz_lua_push_datum(lua, ((const double *)member->values)[index]);
    else if (member->type != MZ_MEMBER_CELLS)
        lua_pushstring(lua, ((const char *const *)member->values)[index]);
    else if (cells[index] == MZ_NONE)
        lua_pushboolean(lua, false);
    else
        mz_lua_push_cell(lua, cells[index]);
}

/* Each as { name, list, of_cells, words }. */
static void set_members(lua_State *lua, const mz_result *result)
{
    lua_newtable(lua);
    for (size_t at = 0; at < result->members.count; at++) {
        const mz_member *member = &result->members.items[at];
        lua_newtable(lua);
        mz_lua_set_text(lua, "name", member->name);
        mz_lua_set_boolean(lua, "of_cells", member->type <= MZ_MEMBER_PAIRS);
        mz_lua_set_boolean(lua, "words", member->type == MZ_MEMBER_WORDS);
        lua_createtable(lua, (int)member->count, 0);
        for (size_t index = 0; index < member->count; index++) {
            push_value(lua, member, index);
            mz_lua_append(lua);
        }
        lua_setfield(lua, -2, "list");
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "members");
}

void mz_lua_set_proof(lua_State *lua, const mz_result *result, const mz_proof *proof)
{
    static const char *const objections[] = {NULL,   "unanswered", "ambiguous",
                                             "idle", "faulted",    "oversized"};
    set_members(lua, result);
    mz_lua_set_text(lua, "objection", objections[proof->objection]);
    if (proof->size_cap > 0)
        mz_lua_set_integer(lua, "size_cap", proof->size_cap);
    mz_lua_set_integer(lua, "loops_closed", proof->loops_closed);
    mz_lua_set_integer(lua, "steps", (lua_Integer)proof->steps);
    lua_newtable(lua);
    mz_lua_set_integer(lua, "decisions", proof->forward.decisions);
    mz_lua_set_integer(lua, "turns", proof->forward.turns);
    mz_lua_set_integer(lua, "longest_straight", proof->forward.longest_straight);
    mz_lua_set_integer(lua, "effort_from_start", (lua_Integer)proof->forward.effort);
    mz_lua_set_integer(lua, "effort_from_goal", (lua_Integer)proof->backward.effort);
    lua_setfield(lua, -2, "counts");
}
