/* Running another program without waiting for it, and waiting a while. */
#ifndef MZ_SYSTEM_PROCESSES_H
#define MZ_SYSTEM_PROCESSES_H

#include "scripts/host/binding/binding.h"

/* Adds `spawn` and `sleep` to the module on top of the stack. */
void mz_lua_add_processes(lua_State *lua);

#endif
