/* A run's recording as a Lua object, made by one module and replayed by another. */
#ifndef MZ_BINDING_RECORDING_H
#define MZ_BINDING_RECORDING_H

#include "binding.h"
#include "core/host/recording.h"

MZ_LUA_TYPE(mz_lua_recording, "mazefolio.recording", mz_recording_free);

#endif
