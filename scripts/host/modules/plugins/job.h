/* The job of a plugin in Lua: the host's services as methods. Cells and edges count from 1. */
#ifndef MZ_PLUGINS_JOB_H
#define MZ_PLUGINS_JOB_H

#include "core/host/work.h"
#include "scripts/host/binding/binding.h"

typedef struct mz_script {
    lua_State *lua;   /* the coroutine that last called the host */
    lua_State *first; /* the one that began the run */

    /* Places on the stack of the first. The link is a userdata that points to this script while one
     * of its functions runs, and otherwise to nothing. Its user value is the job's table. */
    int plugin, options, link;

    mz_job *job;
    mz_step *steps;                /* room for one cell's, once that is needed */
    char failure[MZ_MESSAGE_SIZE]; /* empty until the host has left the run */
} mz_script;

static inline mz_script *mz_script_of(mz_job *job)
{
    return mz_work_of(job)->request->script;
}

/* Those of a job, and of its `random`. Each takes two upvalues: the link, and its own object. */
extern const luaL_Reg mz_job_methods[], mz_random_methods[];

/* For those methods. It checks that one was called on its own object during its run. It also polls,
 * so that Ctrl-C stops a script on any thread. */
mz_job *mz_check_job(lua_State *lua);

mz_cell mz_check_job_cell(lua_State *lua, int index, const mz_job *job);

/* Puts { to, edge } in the list on top of the stack. */
void mz_lua_add_step(lua_State *lua, lua_Integer index, mz_step step);

#endif
