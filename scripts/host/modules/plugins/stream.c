/* A stream that Lua pulls from. Lua never runs beneath a plugin, so the plugin has a thread of its
 * own, which fills one buffer and then waits until that has been read. */
#include "core/host/stream.h"
#include "module.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define CHUNK 65536

/* Whose turn it is with the buffer. A stream that is abandoned stays so. */
typedef enum phase { WRITING, READING, ABANDONED } phase;

typedef struct channel {
    mz_context context;
    mz_plugin *plugin;
    mz_value values[MZ_MAX_OPTIONS];
    mz_request request;
    mz_stream stream;

    pthread_t thread;
    bool started;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    phase phase; /* guarded by the lock */
    bool ended, succeeded;
    char *buffer;
    size_t length;
} channel;

static void begin(channel *pipe, phase next)
{
    pthread_mutex_lock(&pipe->lock);
    pipe->phase = pipe->phase == ABANDONED ? ABANDONED : next;
    pthread_cond_signal(&pipe->changed);
    pthread_mutex_unlock(&pipe->lock);
}

/* Waits for a phase to end, and returns the one that follows. */
static phase wait_out(channel *pipe, phase current)
{
    pthread_mutex_lock(&pipe->lock);
    while (pipe->phase == current)
        pthread_cond_wait(&pipe->changed, &pipe->lock);
    phase next = pipe->phase;
    pthread_mutex_unlock(&pipe->lock);
    return next;
}

static bool take_line(void *reader, const char *line, size_t length)
{
    channel *pipe = reader;
    memcpy(pipe->buffer + pipe->length, line, length);
    pipe->length += length;
    if (pipe->length < CHUNK)
        return true;
    begin(pipe, READING);
    return wait_out(pipe, READING) == WRITING;
}

static void *produce(void *argument)
{
    channel *pipe = argument;
    pipe->succeeded = mz_run_stream(&pipe->context, &pipe->request, &pipe->stream);
    pipe->ended = true;
    begin(pipe, READING);
    return NULL;
}

static void release_channel(void *object)
{
    channel *pipe = object;
    if (pipe->started) {
        begin(pipe, ABANDONED);
        pthread_join(pipe->thread, NULL);
    }
    for (size_t index = 0; index < MZ_MAX_OPTIONS; index++)
        free((void *)pipe->values[index].text);
    pthread_cond_destroy(&pipe->changed);
    pthread_mutex_destroy(&pipe->lock);
    mz_plugin_release(pipe->plugin);
    free(pipe->buffer);
    free(pipe);
}

static const mz_lua_type channel_type = {"mazefolio.stream", release_channel};

/* stream:read() -> some whole lines, or nil after the last */
static int read_lines(lua_State *lua)
{
    channel *pipe = mz_lua_check(lua, 1, &channel_type);
    wait_out(pipe, WRITING);
    if (pipe->length == 0)
        return pipe->succeeded ? 0 : mz_lua_raise(lua, &pipe->context);

    lua_pushlstring(lua, pipe->buffer, pipe->length);
    pipe->length = 0;
    if (!pipe->ended)
        begin(pipe, WRITING);
    return 1;
}

/* Copies all that the thread will use, since it outlives the call. */
static bool start(channel *pipe, const mz_request *request)
{
    mz_context *context = &pipe->context;
    pipe->buffer = mz_allocate(context, CHUNK + 2 * (size_t)pipe->stream.width + 2, 1);
    pipe->plugin = mz_plugin_retain((mz_plugin *)request->plugin);
    if (!pipe->buffer)
        return false;
    for (uint32_t index = 0; index < pipe->plugin->option_count; index++) {
        mz_value value = request->values[index];
        const char *text = value.text ? value.text : "";
        pipe->values[index] =
            (mz_value){value.number, mz_duplicate(context, text, strlen(text) + 1, 1)};
        if (!pipe->values[index].text)
            return false;
    }
    pipe->request =
        (mz_request){.plugin = pipe->plugin, .values = pipe->values, .seed = request->seed};
    pipe->started = pthread_create(&pipe->thread, NULL, produce, pipe) == 0;
    return pipe->started || mz_fail(context, "cannot start a thread for the stream");
}

int mz_lua_open_stream(lua_State *lua)
{
    static const luaL_Reg methods[] = {{"read", read_lines}, {NULL, NULL}};
    mz_value values[MZ_MAX_OPTIONS];
    mz_request request = mz_lua_read_request(lua, values);
    uint32_t width = (uint32_t)mz_lua_integer(lua, 4, "width", 1, MZ_MAX_STREAM_WIDTH);
    uint64_t rows = (uint64_t)mz_lua_integer(lua, 5, "rows", 0, LUA_MAXINTEGER);

    mz_lua_add_methods(lua, &channel_type, methods);
    void **slot = mz_lua_new(lua, &channel_type);
    channel *pipe = mz_lua_fill(lua, slot, mz_allocate(mz_context_of(lua), 1, sizeof *pipe));
    pthread_mutex_init(&pipe->lock, NULL);
    pthread_cond_init(&pipe->changed, NULL);
    pipe->context = mz_lua_context(lua);
    pipe->stream = (mz_stream){width, rows, take_line, pipe};
    if (!start(pipe, &request))
        return mz_lua_raise(lua, &pipe->context);
    mz_lua_report_memory(lua, CHUNK + 32 * (size_t)width);
    return 1;
}
