/* mazefolio.native.threads: runs tasks on several threads, each with a Lua state of its own.
 *
 * Only text and mazes pass between states. A task is text; its result is text and some mazes. */
#include "scripts/host/binding/binding.h"

#include <lualib.h>

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#define MAX_THREADS 256

typedef struct task {
    const char *input; /* kept alive by the caller's list */
    size_t input_length;
    char *output;
    size_t output_length;
    mz_maze **mazes;
    int maze_count;
} task;

typedef struct crew {
    const char *setup; /* a chunk that returns the function to call for each task */
    const atomic_int *interrupt;
    task *tasks;
    uint32_t count;
    atomic_uint next, done;
    atomic_bool stop;
    pthread_mutex_t lock;
    mz_context failure; /* under the lock: why a thread gave up */
    pthread_t threads[MAX_THREADS];
    int started, joined;
} crew;

static void keep_results(lua_State *lua, task *job, int first)
{
    mz_context context = {0};
    const char *output = luaL_checklstring(lua, first, &job->output_length);
    job->output = mz_duplicate(&context, output, job->output_length, 1);
    job->mazes = mz_allocate(&context, (size_t)lua_gettop(lua), sizeof(mz_maze *));
    bool good = job->output && job->mazes;
    for (int index = first + 2; good && index <= lua_gettop(lua); index++)
        good =
            (job->mazes[job->maze_count++] = mz_maze_copy(&context, mz_lua_check_maze(lua, index)));
    if (!good)
        mz_lua_raise(lua, &context);
}

/* The function returns text, whether to go on, and mazes. Tasks are taken in order, so when one
 * calls a halt, all before it still finish. */
static int work(lua_State *lua)
{
    crew *team = lua_touserdata(lua, 1);
    lua_settop(lua, 0);
    luaL_openlibs(lua);
    lua_pushlightuserdata(lua, (void *)team->interrupt);
    lua_setfield(lua, LUA_REGISTRYINDEX, MZ_LUA_INTERRUPT);
    if (luaL_dostring(lua, team->setup))
        return lua_error(lua);
    while (!team->stop) {
        uint32_t index = team->next++;
        if (index >= team->count)
            break;
        task *job = &team->tasks[index];
        lua_settop(lua, 1);
        lua_pushvalue(lua, 1);
        lua_pushlstring(lua, job->input, job->input_length);
        lua_call(lua, 1, LUA_MULTRET);
        keep_results(lua, job, 2);
        if (!lua_toboolean(lua, 3))
            team->stop = true;
        team->done++;
    }
    return 0;
}

static void *run_thread(void *argument)
{
    crew *team = argument;
    lua_State *lua = luaL_newstate();
    if (lua) {
        lua_pushcfunction(lua, work);
        lua_pushlightuserdata(lua, team);
    }
    if (!lua || lua_pcall(lua, 1, 0, 0) != LUA_OK) {
        const char *message = lua ? lua_tostring(lua, -1) : NULL;
        team->stop = true;
        pthread_mutex_lock(&team->lock);
        mz_fail(&team->failure, "%s", message ? message : "out of memory");
        pthread_mutex_unlock(&team->lock);
    }
    if (lua)
        lua_close(lua);
    return NULL;
}

/* A thread takes its signal mask from its maker. Handlers touch the first Lua state, so they must
 * run on its thread; only a thread's own faults are left to it. */
static void start_threads(crew *team, int count)
{
    static const int faults[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
    sigset_t blocked, before;
    sigfillset(&blocked);
    for (size_t index = 0; index < sizeof faults / sizeof *faults; index++)
        sigdelset(&blocked, faults[index]);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    while (team->started < count &&
           pthread_create(&team->threads[team->started], NULL, run_thread, team) == 0)
        team->started++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* Also runs when the progress callback raises, with threads still at work. */
static void release_crew(void *pointer)
{
    crew *team = pointer;
    team->stop = true;
    while (team->joined < team->started)
        pthread_join(team->threads[team->joined++], NULL);
    for (uint32_t index = 0; team->tasks && index < team->count; index++) {
        task *job = &team->tasks[index];
        for (int maze = 0; maze < job->maze_count; maze++)
            mz_maze_free(job->mazes[maze]);
        free(job->mazes);
        free(job->output);
    }
    free(team->tasks);
    free(team);
}

static void wait_for(lua_State *lua, crew *team, int progress)
{
    while (team->joined < team->started) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += 100000000;
        until.tv_sec += until.tv_nsec / 1000000000;
        until.tv_nsec %= 1000000000;
        team->joined += pthread_timedjoin_np(team->threads[team->joined], NULL, &until) == 0;
        lua_pushvalue(lua, progress);
        lua_pushinteger(lua, team->done);
        lua_call(lua, 1, 0);
    }
}

static void push_results(lua_State *lua, crew *team)
{
    lua_newtable(lua);
    for (uint32_t index = 0; index < team->count && team->tasks[index].output; index++) {
        task *job = &team->tasks[index];
        lua_newtable(lua);
        lua_pushlstring(lua, job->output, job->output_length);
        lua_setfield(lua, -2, "text");
        for (int maze = 0; maze < job->maze_count; maze++) {
            *mz_lua_new(lua, &mz_lua_maze) = job->mazes[maze];
            job->mazes[maze] = NULL;
            lua_rawseti(lua, -2, maze + 1);
        }
        lua_rawseti(lua, -2, index + 1);
    }
}

/* run(setup, tasks, threads, progress) -> for each finished task { text = ..., maze, ... } */
static int run(lua_State *lua)
{
    const char *setup = luaL_checkstring(lua, 1);
    uint32_t count = mz_lua_length(lua, 2, "the tasks");
    lua_Integer threads = mz_lua_integer(lua, 3, "threads", 1, MAX_THREADS);
    luaL_checktype(lua, 4, LUA_TFUNCTION);
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_guard(lua, release_crew);
    crew *team = *slot = mz_allocate(&context, 1, sizeof *team);
    if (team)
        *team = (crew){.setup = setup,
                       .interrupt = context.interrupt,
                       .count = count,
                       .tasks = mz_allocate(&context, count, sizeof(task)),
                       .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!team || !team->tasks)
        return mz_lua_raise(lua, &context);
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, 2, index + 1);
        luaL_checktype(lua, -1, LUA_TSTRING);
        team->tasks[index].input = lua_tolstring(lua, -1, &team->tasks[index].input_length);
        lua_pop(lua, 1);
    }

    start_threads(team, (int)threads);
    if (team->started == 0)
        return mz_lua_fail(lua, "cannot start a thread");
    wait_for(lua, team, 4);
    if (team->failure.message[0])
        return mz_lua_raise(lua, &team->failure);
    push_results(lua, team);
    return 1;
}

MZ_LUA_MODULE(threads)
{
    static const luaL_Reg functions[] = {{"run", run}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
