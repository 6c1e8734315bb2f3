/* The mazefolio program: a Lua state that finds the library beside it and runs the command line. */
#include "scripts/host/binding/binding.h"

#include <lualib.h>

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* A signal handler can reach nothing but globals. */
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
static atomic_int interrupt;
static lua_State *interpreter;
static mz_output *outputs;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

static void raise_interrupted(lua_State *lua, lua_Debug *frame)
{
    (void)frame;
    lua_sethook(lua, NULL, 0, 0);
    lua_pushliteral(lua, "interrupted");
    lua_error(lua);
}

static void abandon_outputs(void)
{
    mz_output_abandon_all(outputs);
}

/* Ending by the signal itself tells a calling shell script to stop too. */
static void end_by_signal(int number)
{
    number = number == SIGALRM && interrupt ? interrupt : number;
    signal(number, SIG_DFL);
    abandon_outputs();
    raise(number);
}

/* Asks Lua and the core to unwind, which removes unfinished files. A library that does not ask,
 * or a script that catches the error, is cut short by the timer. */
static void on_interrupt(int number)
{
    if (atomic_exchange(&interrupt, number) != 0)
        return;
    lua_sethook(interpreter, raise_interrupted, LUA_MASKCOUNT, 1);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 700000}, NULL);
}

/* A signal that is ignored, or that a sanitizer handles, is left so. */
static void handle_if_free(int number, void (*handler)(int))
{
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL)
        sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_ONSTACK}, NULL);
}

static void handle_signals(void)
{
    handle_if_free(SIGINT, on_interrupt);
    handle_if_free(SIGTERM, on_interrupt);
    handle_if_free(SIGHUP, on_interrupt);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = end_by_signal}, NULL);
    signal(SIGXFSZ, SIG_IGN); /* a file past its size limit then fails as on a full disk */

    /* Libraries abort or crash when memory runs out. */
    static const int crashes[] = {SIGABRT, SIGBUS,  SIGFPE,  SIGILL,
                                  SIGSEGV, SIGTRAP, SIGXCPU, SIGPIPE};
    static char spare_stack[1 << 16];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++)
        handle_if_free(crashes[index], end_by_signal);
    atexit(abandon_outputs);
}

/* The current folder is left out, so that a stray file there cannot stand in for a module. */
static const char bootstrap[] =
    "local prefix = (...):match '^(.*)/[^/]*/[^/]*$'\n"
    "local function absolute(list) return ((';' .. list):gsub(';%./[^;]*', '')) end\n"
    "local share = prefix .. '/share/lua/5.4/'\n"
    "package.path = share .. '?.lua;' .. share .. '?/init.lua' .. absolute(package.path)\n"
    "package.cpath = prefix .. '/lib/lua/5.4/?.so' .. absolute(package.cpath)\n"
    "return require('mazefolio.cli.main').main { select(2, ...) }\n";

static int run(lua_State *lua)
{
    char **arguments = lua_touserdata(lua, 1);
    luaL_openlibs(lua);
    mz_context_of(lua)->interrupt = &interrupt;
    lua_pushlightuserdata(lua, &outputs);
    lua_setfield(lua, LUA_REGISTRYINDEX, MZ_LUA_OUTPUTS);

    /* POSIX has no way to ask this, and the caller may put anything in the first argument. */
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return luaL_error(lua, "cannot tell where the program is installed; is /proc mounted?");
    if (luaL_loadbuffer(lua, bootstrap, strlen(bootstrap), "=start") != LUA_OK)
        return lua_error(lua);
    lua_pushstring(lua, program);
    int count = 1;
    for (; arguments[0] && arguments[count]; count++) {
        luaL_checkstack(lua, 1, "too many arguments");
        lua_pushstring(lua, arguments[count]);
    }
    lua_call(lua, count, 1);
    return 1;
}

int main(int count, char **arguments)
{
    (void)count;
    interpreter = luaL_newstate();
    if (!interpreter) {
        fputs("mazefolio: out of memory\n", stderr);
        return 1;
    }
    /* As in the stock interpreter. Nearly all that a page's layout makes dies young. */
    lua_gc(interpreter, LUA_GCGEN, 0, 0);
    handle_signals();
    lua_pushcfunction(interpreter, run);
    lua_pushlightuserdata(interpreter, arguments);
    int status = 1;
    if (lua_pcall(interpreter, 1, 1, 0) == LUA_OK)
        status = (int)lua_tointeger(interpreter, -1);
    else
        fprintf(stderr, "mazefolio: %s\n", lua_tostring(interpreter, -1));

    /* From here a signal must not touch the state. */
    int stopped = atomic_exchange(&interrupt, SIGINT);
    lua_close(interpreter);
    if (stopped)
        end_by_signal(stopped);
    return status;
}
