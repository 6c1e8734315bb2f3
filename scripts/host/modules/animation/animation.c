/* mazefolio.native.animation: recordings to a GIF. */
#include "renderers/animation/animation.h"
#include "scripts/host/binding/recording.h"

enum { OUTPUT = 1, MAZE, RECORDINGS, ROUTE, FLOORS, COLORS, SETTINGS };

static void read_colors(lua_State *lua, mz_animation *animation)
{
    static const char *const names[MZ_TINTS] = {"paper",    "unreached", "finished", "active",
                                                "frontier", "searched",  "rejected", "route",
                                                "cursor",   "start",     "goal"};
    for (int tint = 0; tint < MZ_TINTS; tint++)
        animation->tints[tint] =
            (uint32_t)mz_lua_integer_field(lua, COLORS, names[tint], 0, 0xffffff);
    animation->wall_color = (uint32_t)mz_lua_integer_field(lua, COLORS, "wall", 0, 0xffffff);
}

static void read_lists(lua_State *lua, mz_animation *animation)
{
    const mz_grid *grid = animation->maze->grid;
    uint32_t count = mz_lua_length(lua, RECORDINGS, "the recordings");
    const mz_recording **recordings =
        (const mz_recording **)mz_lua_scratch(lua, count, sizeof(void *));
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, RECORDINGS, index + 1);
        recordings[index] = mz_lua_check(lua, -1, &mz_lua_recording);
        lua_pop(lua, 1);
    }
    animation->recordings = recordings;
    animation->recording_count = count;

    count = mz_lua_length(lua, ROUTE, "the route");
    animation->route = (mz_route){mz_lua_cells(lua, ROUTE, count, grid), count};
    animation->view.floors = mz_lua_points(lua, FLOORS, mz_floor_count(grid), "a floor's origin");
}

/* write(output, native maze, recordings, route, floors' origins, colours,
 *       { width, height, scale, weight, seconds }) */
static int write_gif(lua_State *lua)
{
    FILE *stream = mz_lua_check_output(lua, OUTPUT)->stream;
    for (int index = RECORDINGS; index <= SETTINGS; index++)
        luaL_checktype(lua, index, LUA_TTABLE);
    mz_animation animation = {.maze = mz_lua_check_maze(lua, MAZE)};
    animation.view.width = (int)fmax(1, mz_lua_number_field(lua, SETTINGS, "width", 1));
    animation.view.height = (int)fmax(1, mz_lua_number_field(lua, SETTINGS, "height", 1));
    animation.view.scale = mz_lua_number_field(lua, SETTINGS, "scale", 1);
    animation.view.weight = mz_lua_number_field(lua, SETTINGS, "weight", 1);
    animation.seconds = fmin(fmax(mz_lua_number_field(lua, SETTINGS, "seconds", 1), 0.1), 300);
    read_colors(lua, &animation);
    read_lists(lua, &animation);
    return mz_lua_ensure(lua, mz_animate(mz_context_of(lua), &animation, stream));
}

MZ_LUA_MODULE(animation)
{
    static const luaL_Reg functions[] = {{"write", write_gif}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
