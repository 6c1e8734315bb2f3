/* A run's recording as a Lua object, made by one module and replayed by another. */
#ifndef MZ_BINDING_RECORDING_H
#define MZ_BINDING_RECORDING_H

#include "binding.h"
#include "core/host/recording.h"

extern const mz_lua_type mz_lua_recording;

mz_recording *mz_lua_check_recording(lua_State *lua, int index);

#endif
