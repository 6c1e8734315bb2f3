/* mazefolio.native.threads: runs tasks on a pool of workers, each with a Lua state of its own.
 *
 * Only text and mazes pass between states. A task is text; its result is text and some mazes. */
#include "core/base/workers.h"
#include "scripts/host/binding/binding.h"

#include <lualib.h>

#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

typedef struct task {
    const char *input; /* kept alive by the caller's list */
    char *output;
    size_t input_length, output_length;
    mz_maze **mazes;
    int maze_count;
} task;

typedef struct worker_pool {
    const char *setup; /* a chunk that returns the function to call for each task */
    uint32_t count;
    atomic_uint next, done;
    atomic_bool stop, failed;
    mz_context context; /* the first worker to give up says why here */
    sem_t finished;     /* each worker posts it as it ends */
    pthread_t workers[MZ_MAX_THREADS];
    int started;
    task tasks[];
} worker_pool;

/* The stack holds the function, and then what it returned: text, whether to go on, and mazes. */
static void keep_results(lua_State *lua, task *job)
{
    mz_context *context = mz_context_of(lua);
    const char *output = luaL_checklstring(lua, 2, &job->output_length);
    job->output = mz_duplicate(context, output, job->output_length, 1);
    job->mazes = mz_allocate(context, (size_t)lua_gettop(lua), sizeof(mz_maze *));
    mz_lua_ensure(lua, job->output && job->mazes);
    for (int index = 4; index <= lua_gettop(lua); index++) {
        mz_maze *copy = mz_maze_copy(context, mz_lua_check_maze(lua, index));
        mz_lua_ensure(lua, copy != NULL);
        job->mazes[job->maze_count++] = copy;
    }
}

/* Tasks are taken in order, so when one calls a halt, all before it still finish. */
static int work(lua_State *lua)
{
    worker_pool *pool = lua_touserdata(lua, 1);
    lua_settop(lua, 0);
    luaL_openlibs(lua);
    mz_context_of(lua)->interrupt = pool->context.interrupt;
    if (luaL_dostring(lua, pool->setup))
        return lua_error(lua);
    for (uint32_t index; !pool->stop && (index = pool->next++) < pool->count; pool->done++) {
        task *job = &pool->tasks[index];
        lua_settop(lua, 1);
        lua_pushvalue(lua, 1);
        lua_pushlstring(lua, job->input, job->input_length);
        lua_call(lua, 1, LUA_MULTRET);
        keep_results(lua, job);
        if (!lua_toboolean(lua, 3))
            pool->stop = true;
    }
    return 0;
}

static void *run_worker(void *argument)
{
    worker_pool *pool = argument;
    lua_State *lua = luaL_newstate();
    if (lua) {
        lua_pushcfunction(lua, work);
        lua_pushlightuserdata(lua, pool);
    }
    if (!lua || lua_pcall(lua, 1, 0, 0) != LUA_OK) {
        const char *message = lua ? lua_tostring(lua, -1) : NULL;
        pool->stop = true;
        if (!atomic_exchange(&pool->failed, true))
            mz_fail(&pool->context, "%s", message ? message : "out of memory");
    }
    if (lua)
        lua_close(lua);
    sem_post(&pool->finished);
    return NULL;
}

/* Also runs when the progress callback raises, with the workers still busy. */
static void release_pool(void *pointer)
{
    worker_pool *pool = pointer;
    pool->stop = true;
    for (int worker = 0; worker < pool->started; worker++)
        pthread_join(pool->workers[worker], NULL);
    for (task *job = pool->tasks; job < pool->tasks + pool->count; job++) {
        for (int maze = 0; maze < job->maze_count; maze++)
            mz_maze_free(job->mazes[maze]);
        free(job->mazes);
        free(job->output);
    }
    sem_destroy(&pool->finished);
    free(pool);
}

static void wait_for(lua_State *lua, worker_pool *pool, int progress)
{
    for (int busy = pool->started; busy > 0;) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += 100000000;
        until.tv_sec += until.tv_nsec / 1000000000;
        until.tv_nsec %= 1000000000;
        busy -= sem_timedwait(&pool->finished, &until) == 0;
        lua_pushvalue(lua, progress);
        lua_pushinteger(lua, pool->done);
        lua_call(lua, 1, 0);
    }
}

static void push_results(lua_State *lua, worker_pool *pool)
{
    lua_newtable(lua);
    for (task *job = pool->tasks; job < pool->tasks + pool->count && job->output; job++) {
        lua_newtable(lua);
        lua_pushlstring(lua, job->output, job->output_length);
        lua_setfield(lua, -2, "text");
        for (int maze = 0; maze < job->maze_count; maze++) {
            *mz_lua_new(lua, &mz_lua_maze) = job->mazes[maze];
            job->mazes[maze] = NULL;
            mz_lua_append(lua);
        }
        mz_lua_append(lua);
    }
}

/* run(setup, tasks, threads, progress) -> for each finished task { text = ..., maze, ... } */
static int run(lua_State *lua)
{
    const char *setup = luaL_checkstring(lua, 1);
    uint32_t count = mz_lua_length(lua, 2, "the tasks");
    lua_Integer threads = mz_lua_integer(lua, 3, "threads", 1, MZ_MAX_THREADS);
    luaL_checktype(lua, 4, LUA_TFUNCTION);
    size_t bytes = sizeof(worker_pool) + count * sizeof(task);
    void **slot = mz_lua_guard(lua, release_pool);
    worker_pool *pool = mz_lua_fill(lua, slot, mz_allocate(mz_context_of(lua), bytes, 1));
    *pool = (worker_pool){.setup = setup, .count = count, .context = mz_lua_context(lua)};
    sem_init(&pool->finished, 0, 0);
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, 2, index + 1);
        luaL_checktype(lua, -1, LUA_TSTRING);
        pool->tasks[index].input = lua_tolstring(lua, -1, &pool->tasks[index].input_length);
        lua_pop(lua, 1);
    }

    while (pool->started < threads &&
           mz_start_thread(&pool->workers[pool->started], run_worker, pool))
        pool->started++;
    if (pool->started == 0)
        return mz_lua_fail(lua, "cannot start a thread");
    wait_for(lua, pool, 4);
    if (pool->failed)
        return mz_lua_fail(lua, "%s", pool->context.message);
    push_results(lua, pool);
    return 1;
}

MZ_LUA_MODULE(threads)
{
    static const luaL_Reg functions[] = {{"run", run}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
