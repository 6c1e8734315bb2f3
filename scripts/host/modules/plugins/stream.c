/* A stream that Lua pulls from. Lua never runs beneath a plugin, so the plugin has a thread of its
 * own, which fills one buffer and then waits until that has been read. */
#include "core/host/stream.h"
#include "module.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

#define CHUNK 65536

typedef struct channel {
    mz_context context;
    mz_arena memory;
    mz_plugin *plugin;
    mz_value values[MZ_MAX_OPTIONS];
    mz_request request;
    mz_stream stream;

    pthread_t thread;
    sem_t filled, emptied; /* hand the buffer to Lua, and back */
    bool started, with_lua, ended, succeeded;
    atomic_bool abandoned;
    char *buffer;
    size_t length;
} channel;

static void wait_for(sem_t *turn)
{
    while (sem_wait(turn) != 0)
        continue; /* a signal cut it short */
}

static bool take_line(void *reader, const char *line, size_t length)
{
    channel *pipe = reader;
    memcpy(pipe->buffer + pipe->length, line, length);
    pipe->length += length;
    if (pipe->length >= CHUNK) {
        sem_post(&pipe->filled);
        wait_for(&pipe->emptied);
    }
    return !pipe->abandoned;
}

static void *produce(void *argument)
{
    channel *pipe = argument;
    pipe->succeeded = mz_run_stream(&pipe->context, &pipe->request, &pipe->stream);
    pipe->ended = true;
    sem_post(&pipe->filled);
    return NULL;
}

static void release_channel(void *object)
{
    channel *pipe = object;
    pipe->abandoned = true;
    sem_post(&pipe->emptied);
    if (pipe->started)
        pthread_join(pipe->thread, NULL);
    sem_destroy(&pipe->filled);
    sem_destroy(&pipe->emptied);
    mz_plugin_release(pipe->plugin);
    mz_arena_free(&pipe->memory);
    free(pipe);
}

static const mz_lua_type channel_type = {"mazefolio.stream", release_channel};

/* stream:read() -> some whole lines, or nil after the last */
static int read_lines(lua_State *lua)
{
    channel *pipe = mz_lua_check(lua, 1, &channel_type);
    if (!pipe->with_lua)
        wait_for(&pipe->filled);
    pipe->with_lua = true;
    if (pipe->length == 0)
        return pipe->succeeded ? 0 : mz_lua_fail(lua, "%s", pipe->context.message);

    lua_pushlstring(lua, pipe->buffer, pipe->length);
    pipe->length = 0;
    pipe->with_lua = pipe->ended;
    sem_post(&pipe->emptied);
    return 1;
}

/* Copies the texts, since the thread outlives the call. */
static bool start(channel *pipe)
{
    pipe->buffer = mz_take(&pipe->memory, CHUNK + 2 * (size_t)pipe->stream.width + 2, 1);
    for (mz_value *value = pipe->values; value < pipe->values + MZ_MAX_OPTIONS; value++) {
        const char *text = value->text;
        if (text)
            value->text =
                mz_adopt(&pipe->memory, mz_duplicate(&pipe->context, text, strlen(text) + 1, 1));
    }
    if (pipe->memory.failed)
        return false;
    pipe->started = pthread_create(&pipe->thread, NULL, produce, pipe) == 0;
    return pipe->started || mz_fail(&pipe->context, "cannot start a thread for the stream");
}

int mz_lua_open_stream(lua_State *lua)
{
    static const luaL_Reg methods[] = {{"read", read_lines}, {NULL, NULL}};
    lua_settop(lua, 5);
    mz_lua_add_methods(lua, &channel_type, methods);
    void **slot = mz_lua_new(lua, &channel_type);
    channel *pipe = mz_lua_fill(lua, slot, mz_allocate(mz_context_of(lua), 1, sizeof *pipe));
    sem_init(&pipe->filled, 0, 0);
    sem_init(&pipe->emptied, 0, 0);
    pipe->context = mz_lua_context(lua);
    pipe->memory.context = &pipe->context;

    pipe->request = mz_lua_read_request(lua, pipe->values);
    pipe->plugin = mz_plugin_retain((mz_plugin *)pipe->request.plugin);
    uint32_t width = (uint32_t)mz_lua_integer(lua, 4, "width", 1, MZ_MAX_STREAM_WIDTH);
    uint64_t rows = (uint64_t)mz_lua_integer(lua, 5, "rows", 0, LUA_MAXINTEGER);
    pipe->stream = (mz_stream){width, rows, take_line, pipe};
    if (!start(pipe))
        return mz_lua_fail(lua, "%s", pipe->context.message);
    mz_lua_report_memory(lua, CHUNK + 32 * (size_t)width);
    return 1;
}
