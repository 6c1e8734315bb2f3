#include "processes.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* A child that is still running is asked to stop, and waited for. */
static void release_child(void *object)
{
    pid_t *child = object;
    if (*child > 0 && kill(*child, SIGTERM) == 0) {
        while (waitpid(*child, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    free(child);
}

static const mz_lua_type child_type = {"mazefolio.child", release_child};

/* spawn { program, argument... } -> child
 * It has this program's environment and streams. */
static int spawn(lua_State *lua)
{
    uint32_t count = mz_lua_length(lua, 1, "the command");
    luaL_argcheck(lua, count > 0, 1, "no program");
    const char **words = mz_lua_scratch(lua, count + 1, sizeof *words);
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, 1, index + 1);
        luaL_checktype(lua, -1, LUA_TSTRING);
        words[index] = lua_tostring(lua, -1);
        lua_pop(lua, 1);
    }
    void **slot = mz_lua_new(lua, &child_type);
    pid_t *child = mz_lua_fill(lua, slot, mz_allocate(mz_context_of(lua), 1, sizeof *child));
    pid_t started;
    int cause = posix_spawnp(&started, words[0], NULL, NULL, (char *const *)words, environ);
    if (cause != 0)
        return mz_lua_fail(lua, "cannot start %s: %s", words[0], strerror(cause));
    *child = started;
    return 1;
}

/* child:status() -> nothing while it runs; then, once, its status as a shell gives it */
static int child_status(lua_State *lua)
{
    pid_t *child = mz_lua_check(lua, 1, &child_type);
    int status;
    if (*child <= 0 || waitpid(*child, &status, WNOHANG) != *child)
        return 0;
    *child = 0;
    lua_pushinteger(lua, WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
    return 1;
}

/* sleep(milliseconds), which a signal cuts short */
static int sleep_for(lua_State *lua)
{
    lua_Integer time = mz_lua_integer(lua, 1, "the time", 0, 999);
    nanosleep(&(struct timespec){.tv_nsec = (long)time * 1000000}, NULL);
    return 0;
}

void mz_lua_add_processes(lua_State *lua)
{
    static const luaL_Reg methods[] = {{"status", child_status}, {0}};
    static const luaL_Reg functions[] = {{"spawn", spawn}, {"sleep", sleep_for}, {0}};
    mz_lua_add_methods(lua, &child_type, methods);
    luaL_setfuncs(lua, functions, 0);
}
