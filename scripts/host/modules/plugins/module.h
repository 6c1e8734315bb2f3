/* What the files of mazefolio.native.plugins share. */
#ifndef MZ_PLUGINS_MODULE_H
#define MZ_PLUGINS_MODULE_H

#include "core/ext/rules/rules.h"
#include "core/host/run.h"
#include "scripts/host/binding/binding.h"

MZ_LUA_TYPE(mz_lua_plugin, "mazefolio.plugin", mz_plugin_release);

/* Pushes a descriptor as a plain table. */
void mz_lua_push_descriptor(lua_State *lua, const mz_plugin *plugin);

/* Sets fields of the table on top to the lists of words that a descriptor may use. */
void mz_lua_set_vocabulary(lua_State *lua);

/* Fills in a descriptor, all but its functions, from a table as make/lua_plugins.lua has checked
 * it. Its texts and its lists of choices last as long as that table. */
void mz_lua_read_descriptor(lua_State *lua, int index, mz_descriptor *descriptor,
                            mz_option options[MZ_MAX_OPTIONS + 2]);

/* Reads a plugin, its options by name and a seed from the first three arguments. The texts in
 * `values` last as long as the table of options. */
mz_request mz_lua_read_request(lua_State *lua, mz_value values[MZ_MAX_OPTIONS]);

/* Reads the table of named data at `index`, into memory that is left on the stack. */
void mz_lua_read_data(lua_State *lua, int index, const mz_graph *graph, mz_request *request);

/* Pushes a table, and moves into it what the result of a run on that graph holds. Returns 1. */
int mz_lua_push_result(lua_State *lua, const mz_request *request, const mz_graph *graph,
                       mz_result *result);

/* Adds to that table what a rule has proven and kept. */
void mz_lua_set_proof(lua_State *lua, const mz_result *result, const mz_proof *proof);

/* plugin:stream(options, seed, width, rows) -> an object whose :read() gives text, or nil. */
int mz_lua_open_stream(lua_State *lua);

#endif
