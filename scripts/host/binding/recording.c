#include "recording.h"

static void release_recording(void *recording)
{
    mz_recording_free(recording);
}

const mz_lua_type mz_lua_recording = {"mazefolio.recording", release_recording};

mz_recording *mz_lua_check_recording(lua_State *lua, int index)
{
    return mz_lua_check(lua, index, &mz_lua_recording);
}
