/* mazefolio.native.system: what stock Lua lacks of files, folders and the machine. */
#include "processes.h"
#include "scripts/host/binding/file_log.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int open_output(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    mz_log_file(path, true);
    lua_getfield(lua, LUA_REGISTRYINDEX, MZ_LUA_OUTPUTS);
    mz_output **list = lua_touserdata(lua, -1);
    void **slot = mz_lua_new(lua, &mz_lua_output);
    mz_lua_fill(lua, slot, mz_output_open(mz_context_of(lua), path, list));
    return 1;
}

static int output_write(lua_State *lua)
{
    mz_output *output = mz_lua_check_output(lua, 1);
    for (int index = 2; index <= lua_gettop(lua); index++) {
        size_t length;
        const char *bytes = luaL_checklstring(lua, index, &length);
        fwrite(bytes, 1, length, output->stream);
    }
    return 0;
}

#define HELD_OUTPUTS "mazefolio.held_outputs"

/* hold_outputs(list or nil): while there is a list, a commit adds the whole file to it, unnamed */
static int hold_outputs(lua_State *lua)
{
    lua_settop(lua, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, HELD_OUTPUTS);
    return 0;
}

static int output_commit(lua_State *lua)
{
    mz_output *output = mz_lua_check_output(lua, 1);
    if (lua_getfield(lua, LUA_REGISTRYINDEX, HELD_OUTPUTS) != LUA_TTABLE)
        return mz_lua_ensure(lua, mz_output_commit(mz_context_of(lua), output));
    void **slot = mz_lua_new(lua, &mz_lua_output);
    mz_lua_fill(lua, slot, mz_output_set_aside(mz_context_of(lua), output));
    mz_lua_append(lua);
    return 0;
}

/* Names a file that was held. */
static int output_rename(lua_State *lua)
{
    mz_output *output = mz_lua_check(lua, 1, &mz_lua_output);
    return mz_lua_ensure(lua, mz_output_rename(mz_context_of(lua), output));
}

/* kind(path) -> "file", "folder", or nil where there is nothing */
static int kind(lua_State *lua)
{
    struct stat status;
    bool found = stat(luaL_checkstring(lua, 1), &status) == 0;
    lua_pushstring(lua, !found ? NULL : S_ISDIR(status.st_mode) ? "folder" : "file");
    return 1;
}

/* facts(path) -> of a regular file, its size, text that no other file has, and text that changes
 * whenever it is written; else nothing */
static int facts(lua_State *lua)
{
    struct stat status;
    if (stat(luaL_checkstring(lua, 1), &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    lua_pushinteger(lua, (lua_Integer)status.st_size);
    lua_pushfstring(lua, "%I:%I", (lua_Integer)status.st_dev, (lua_Integer)status.st_ino);
    char stamp[MZ_STAMP_SIZE];
    mz_file_stamp(&status, stamp);
    lua_pushstring(lua, stamp);
    return 3;
}

/* log_file(path, written) */
static int log_file(lua_State *lua)
{
    mz_log_file(luaL_checkstring(lua, 1), lua_toboolean(lua, 2));
    return 0;
}

static int real_path(lua_State *lua)
{
    char resolved[PATH_MAX];
    lua_pushstring(lua, realpath(mz_lua_path(lua, 1), resolved));
    return 1;
}

static int make_folder(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    if (mkdir(path, 0777) == 0)
        return 0;
    int cause = errno;
    struct stat status;
    if (cause == EEXIST && stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return 0;
    return mz_lua_fail(lua, "cannot make the folder %s: %s", path,
                       cause == ENOENT ? "the folder above it does not exist" : strerror(cause));
}

static void close_folder(void *folder)
{
    closedir(folder);
}

/* list_folder(path) -> names, in no order */
static int list_folder(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    void **slot = mz_lua_guard(lua, close_folder);
    DIR *folder = *slot = opendir(path);
    if (!folder)
        return mz_lua_fail(lua, "cannot read the folder %s: %s", path, strerror(errno));
    lua_newtable(lua);
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            lua_pushstring(lua, entry->d_name);
            mz_lua_append(lua);
        }
    }
    return 1;
}

/* flush_output() -> why not all that was printed could be written, or nil
 * A reader that has gone away wants no more, so that is no fault. */
static int flush_output(lua_State *lua)
{
    int cause = fflush(stdout) != 0 ? errno : 0;
    /* A stream remembers that a write failed but not why, so one more write finds the cause. */
    if (cause == 0 && ferror(stdout))
        cause = write(STDOUT_FILENO, "\n", 1) < 0 ? errno : EIO;
    lua_pushstring(lua, cause && cause != EPIPE ? strerror(cause) : NULL);
    return 1;
}

/* The count that POSIX gives would ignore a limit set with taskset. */
static int cores(lua_State *lua)
{
    cpu_set_t set;
    lua_pushinteger(lua, sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set) : 1);
    return 1;
}

static int now(lua_State *lua)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    lua_pushnumber(lua, (double)time.tv_sec + (double)time.tv_nsec / 1e9);
    return 1;
}

/* In bytes. */
static int peak_memory(lua_State *lua)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    lua_pushinteger(lua, (lua_Integer)usage.ru_maxrss * 1024);
    return 1;
}

static int entropy(lua_State *lua)
{
    uint32_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        return mz_lua_fail(lua, "cannot choose a seed: %s", strerror(errno));
    lua_pushinteger(lua, bits);
    return 1;
}

MZ_LUA_MODULE(system)
{
    static const luaL_Reg methods[] = {
        {"write", output_write}, {"commit", output_commit}, {"rename", output_rename}, {0}};
    static const luaL_Reg functions[] = {{"open_output", open_output},
                                         {"hold_outputs", hold_outputs},
                                         {"kind", kind},
                                         {"facts", facts},
                                         {"log_file", log_file},
                                         {"flush_output", flush_output},
                                         {"real_path", real_path},
                                         {"make_folder", make_folder},
                                         {"list_folder", list_folder},
                                         {"cores", cores},
                                         {"now", now},
                                         {"peak_memory", peak_memory},
                                         {"entropy", entropy},
                                         {0}};
    const char *file = lua_tostring(lua, 2); /* `require` passes the path that it found */
    mz_lua_add_methods(lua, &mz_lua_output, methods);
    luaL_newlib(lua, functions);
    mz_lua_add_processes(lua);
    mz_lua_set_text(lua, "module_path", file);
    mz_lua_set_boolean(lua, "stderr_is_terminal", isatty(STDERR_FILENO));
    return 1;
}
