/* What a job offers a rule in Lua, beside the methods of job.h. */
#ifndef MZ_PLUGINS_RULE_H
#define MZ_PLUGINS_RULE_H

#include "job.h"

#include <mazefolio/rule.h>

extern const luaL_Reg mz_rule_methods[];

/* Pushes a table of what a search found. */
void mz_lua_push_verdict(lua_State *lua, const mz_job *job, const mz_verdict *verdict);

#endif
