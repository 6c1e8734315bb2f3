/* mazefolio.native.animation: recordings to a GIF. */
#include "renderers/animation/animation.h"
#include "scripts/host/binding/recording.h"

enum { OUTPUT = 1, MAZE, RECORDINGS, ROUTE, FLOORS, COLORS, SETTINGS };

static uint32_t read_color(lua_State *lua, const char *name)
{
    lua_getfield(lua, COLORS, name);
    lua_Integer color = mz_lua_integer(lua, -1, name, 0, 0xffffff);
    lua_pop(lua, 1);
    return (uint32_t)color;
}

static void read_colors(lua_State *lua, mz_animation *animation)
{
    static const char *const names[MZ_TINTS] = {"paper",    "unreached", "finished", "active",
                                                "frontier", "searched",  "rejected", "route",
                                                "cursor",   "start",     "goal"};
    for (int tint = 0; tint < MZ_TINTS; tint++)
        animation->tints[tint] = read_color(lua, names[tint]);
    animation->wall_color = read_color(lua, "wall");
}

static void read_lists(lua_State *lua, mz_animation *animation)
{
    const mz_grid *grid = animation->maze->grid;
    uint32_t count = mz_lua_length(lua, RECORDINGS, "the recordings");
    const mz_recording **recordings =
        (const mz_recording **)mz_lua_scratch(lua, count, sizeof(void *));
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, RECORDINGS, index + 1);
        recordings[index] = mz_lua_check_recording(lua, -1);
        lua_pop(lua, 1);
    }
    animation->recordings = recordings;
    animation->recording_count = count;

    count = mz_lua_length(lua, ROUTE, "the route");
    animation->route = (mz_route){mz_lua_scratch(lua, count, sizeof(mz_cell)), count};
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, ROUTE, index + 1);
        animation->route.cells[index] = mz_lua_cell(lua, -1, grid);
        lua_pop(lua, 1);
    }

    count = grid->floors[0] * grid->floors[1];
    mz_point *floors = mz_lua_scratch(lua, count, sizeof *floors);
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, FLOORS, index + 1);
        floors[index] = mz_lua_point(lua, lua_gettop(lua), "a floor's origin");
        lua_pop(lua, 1);
    }
    animation->view.floors = floors;
}

/* write(output, native maze, recordings, route, floors' origins, colours,
 *       { width, height, scale, weight, seconds }) */
static int write_gif(lua_State *lua)
{
    FILE *stream = mz_lua_check_output(lua, OUTPUT)->stream;
    luaL_argcheck(lua, stream, OUTPUT, "the file is already closed");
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
    mz_context context = mz_lua_context(lua);
    return mz_animate(&context, &animation, stream) ? 0 : mz_lua_raise(lua, &context);
}

MZ_LUA_MODULE(animation)
{
    static const luaL_Reg functions[] = {{"write", write_gif}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
