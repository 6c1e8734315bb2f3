/* What every native module needs to talk to Lua. Only this layer raises errors.
 *
 * A raise skips C's clean-up, so a function checks its arguments, pushes the object that will own
 * its result, calls C, and only then raises. */
#ifndef MZ_BINDING_H
#define MZ_BINDING_H

#include "core/maze/maze.h"
#include "renderers/export/output.h"

#include <lauxlib.h>
#include <lua.h>

/* Begins the function that opens mazefolio.native.NAME. */
#define MZ_LUA_MODULE(name) \
    __attribute__((visibility("default"))) int luaopen_mazefolio_native_##name(lua_State *lua)

/* The registry key of the program's list of outputs, which it removes if it must end at once. */
#define MZ_LUA_OUTPUTS "mazefolio.outputs"

/* The registry key of the start that the chunk names of the Lua library share. */
#define MZ_LUA_LIBRARY "mazefolio.library"

/* Pushes "script.lua:12: " for the innermost line outside the library, or "" if there is none. */
void mz_lua_push_location(lua_State *lua);

/* The interpreter's own context, with its message cleared. It hears Ctrl-C by the `interrupt` that
 * whoever made the interpreter has set. */
mz_context *mz_context_of(lua_State *lua);

/* Raises the message in that context unless the call that was given it succeeded. Returns 0. */
int mz_lua_ensure(lua_State *lua, bool succeeded);

/* A context apart from that one, for work that calls back into Lua or runs on another thread. */
mz_context mz_lua_context(lua_State *lua);

/* Raises an error that points at the line of the user's script, and so never returns. */
int mz_lua_fail(lua_State *lua, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* ---- Objects: a pointer in a userdata, released by the collector or by <close> ---- */

typedef struct mz_lua_type {
    const char *name;        /* as "mazefolio.maze"; the same in every module */
    void (*release)(void *); /* never called with NULL */
} mz_lua_type;

/* Defines a type whose objects `free_object` releases. Modules know a type by its name. */
#define MZ_LUA_TYPE(variable, name, free_object)        \
    static inline void variable##_release(void *object) \
    {                                                   \
        free_object(object);                            \
    }                                                   \
    static const mz_lua_type variable = {name, variable##_release}

/* Pushes an empty object, and returns its slot for the caller to fill. */
void **mz_lua_new(lua_State *lua, const mz_lua_type *type);

/* Fills a slot with the result of a call that was given mz_context_of, and returns the result.
 * Raises if it is NULL. */
void *mz_lua_fill(lua_State *lua, void **slot, void *result);

/* The object's pointer. Raises for another type, or an object already closed. */
void *mz_lua_check(lua_State *lua, int index, const mz_lua_type *type);

/* The same, and closes the object without releasing the pointer, which is now the caller's. */
void *mz_lua_take(lua_State *lua, int index, const mz_lua_type *type);

/* Adds methods to a type. */
void mz_lua_add_methods(lua_State *lua, const mz_lua_type *type, const luaL_Reg *methods);

/* Pushes a slot whose pointer is released when the C function returns or raises. It stays on the
 * stack, beneath the results. */
void **mz_lua_guard(lua_State *lua, void (*release)(void *));

/* Zeroed memory under such a guard. */
void *mz_lua_scratch(lua_State *lua, size_t count, size_t size);

/* Tells the collector of memory that it cannot see. */
void mz_lua_report_memory(lua_State *lua, size_t bytes);

MZ_LUA_TYPE(mz_lua_grid, "mazefolio.grid", mz_grid_release);
MZ_LUA_TYPE(mz_lua_maze, "mazefolio.maze", mz_maze_free);
MZ_LUA_TYPE(mz_lua_output, "mazefolio.output", mz_output_free);

mz_grid *mz_lua_check_grid(lua_State *lua, int index);
mz_maze *mz_lua_check_maze(lua_State *lua, int index);
mz_output *mz_lua_check_output(lua_State *lua, int index);

/* As mz_lua_fill, but they also report the memory, and return 1. */
int mz_lua_fill_grid(lua_State *lua, void **slot, mz_grid *grid);
int mz_lua_fill_maze(lua_State *lua, void **slot, mz_maze *maze);

/* ---- Values. `what` names the value in a message. Cells count from 1 in Lua. ---- */

/* Cairo's coordinates wrap past 8 million, so nothing this large gets that far. */
#define MZ_LUA_LARGEST 1e6

/* A number no larger than MZ_LUA_LARGEST either way, and so never NaN. */
double mz_lua_number(lua_State *lua, int index, const char *what);
lua_Integer mz_lua_integer(lua_State *lua, int index, const char *what, lua_Integer least,
                           lua_Integer most);
/* Valid UTF-8 with no NUL. */
const char *mz_lua_text(lua_State *lua, int index, const char *what);
/* Any bytes but NUL. The file is logged as read. */
const char *mz_lua_path(lua_State *lua, int index);
mz_cell mz_lua_cell(lua_State *lua, int index, const mz_grid *grid);
/* From { x, y }. */
mz_point mz_lua_point(lua_State *lua, int index, const char *what);
/* The length of a list. */
uint32_t mz_lua_length(lua_State *lua, int index, const char *what);

/* The first `count` items of a list. */
void mz_lua_numbers(lua_State *lua, int index, double *numbers, uint32_t count, const char *what);
/* The same in scratch memory, whose guard they push. */
mz_point *mz_lua_points(lua_State *lua, int index, uint32_t count, const char *what);
mz_cell *mz_lua_cells(lua_State *lua, int index, uint32_t count, const mz_grid *grid);
/* A bit for each of the grid's cells, set for those in a list; in scratch memory too. */
uint64_t *mz_lua_cell_set(lua_State *lua, int index, const mz_grid *grid, const char *what);

/* A field of the table at `index`, or `absent` where it is nil. */
double mz_lua_number_field(lua_State *lua, int index, const char *key, double absent);
const char *mz_lua_text_field(lua_State *lua, int index, const char *key, const char *absent);
bool mz_lua_boolean_field(lua_State *lua, int index, const char *key, bool absent);
/* This one may not be nil. */
lua_Integer mz_lua_integer_field(lua_State *lua, int index, const char *key, lua_Integer least,
                                 lua_Integer most);
/* The place of its word in `names`, which ends with NULL; 0 where it is nil. */
int mz_lua_choice_field(lua_State *lua, int index, const char *key, const char *const *names);

/* Set a field of the table on top. */
void mz_lua_set_integer(lua_State *lua, const char *key, lua_Integer value);
void mz_lua_set_number(lua_State *lua, const char *key, double value);
void mz_lua_set_text(lua_State *lua, const char *key, const char *value); /* NULL for nil */
void mz_lua_set_boolean(lua_State *lua, const char *key, bool value);
void mz_lua_set_point(lua_State *lua, const char *key, mz_point point);

/* Pops a value, and adds it to the end of the list that was beneath it. */
void mz_lua_append(lua_State *lua);

void mz_lua_push_numbers(lua_State *lua, const double *numbers, uint32_t count);
void mz_lua_push_datum(lua_State *lua, double value); /* as an integer, if it is whole */
void mz_lua_push_cell(lua_State *lua, mz_cell cell);  /* nil for MZ_NONE */
void mz_lua_push_cells(lua_State *lua, const mz_cell *cells, uint32_t count);

#endif
