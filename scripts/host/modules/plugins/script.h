/* Running a plugin that is written in Lua.
 *
 * The host leaves a run by longjmp, and so does Lua, and neither may jump over the other's frames.
 * So the script runs in a protected call, and while it does the host leaves by raising a Lua error.
 * That failure is final, even if the script catches it. */
#ifndef MZ_PLUGINS_SCRIPT_H
#define MZ_PLUGINS_SCRIPT_H

#include "job.h"

/* Prepares a run, and leaves its link on the stack. */
mz_script mz_lua_new_script(lua_State *lua, int plugin, int options);

/* The run function of every such plugin. Its request's `script` is an mz_script. */
void mz_run_script(mz_job *job);

/* Gives a descriptor a stand-in for each function that the table at `index` has. */
void mz_stand_in_for_script(lua_State *lua, int index, mz_descriptor *descriptor);

/* For the request of a rule. */
void mz_undo_script(mz_job *job);

#endif
