#include "animation.h"

#include "core/base/limits.h"
#include "core/grid/symmetry.h"
#include "gif.h"

#include <mazefolio/descriptor.h>
#include <stdlib.h>
#include <string.h>

#define FRAMES_PER_SECOND 20
#define MOST_FRAMES 600
#define MOST_PIXELS 1.2e8 /* in all frames together: a large picture gets fewer of them */
#define HOLD 300          /* hundredths of a second, for players that loop whatever they are told */

typedef struct planned_scene {
    mz_recording recording;
    bool symmetric; /* whatever happens in one copy of the maze happens in all */
} planned_scene;

typedef struct player {
    mz_arena *arena; /* any fault fails it, and then nothing more is shown */
    const mz_animation *animation;
    planned_scene *scenes; /* copies of its recordings, and interludes */
    size_t scene_count;

    mz_maze *maze;  /* as it now stands */
    uint8_t *roles; /* for each cell */
    uint8_t *tints; /* for each owner of pixels */
    mz_cell cursor;
    bool solving;
    const mz_cell *cell_images; /* NULL unless the scene is symmetric */
    const mz_edge *edge_images;

    mz_stencil stencil;
    mz_gif *gif;
    uint8_t *pixels;
    int frame, frame_count;
} player;

/* ---- Pictures ---- */

static void retint(player *play, mz_cell cell)
{
    static const uint8_t by_role[] = {
        [MZ_ACTIVE] = MZ_TINT_ACTIVE,     [MZ_DONE] = MZ_TINT_FINISHED,
        [MZ_FRONTIER] = MZ_TINT_FRONTIER, [MZ_REJECTED] = MZ_TINT_REJECTED,
        [MZ_ROUTE] = MZ_TINT_ROUTE,
    };
    uint8_t role = play->roles[cell];
    if (role == MZ_PLAIN)
        play->tints[cell] = mz_maze_links(play->maze, cell) ? MZ_TINT_FINISHED : MZ_TINT_UNREACHED;
    else
        play->tints[cell] = role == MZ_DONE && play->solving ? MZ_TINT_SEARCHED : by_role[role];
}

static void show(player *play, int hundredths)
{
    const mz_stencil *stencil = &play->stencil;
    size_t count = (size_t)play->animation->view.width * (size_t)play->animation->view.height;
    MZ_EACH_IMAGE (cell, play->cell_images, play->cursor)
        play->tints[cell] = MZ_TINT_CURSOR;
    for (size_t pixel = 0; pixel < count; pixel++)
        play->pixels[pixel] = (uint8_t)(play->tints[stencil->owners[pixel]] * MZ_SHADES);
    MZ_EACH_IMAGE (cell, play->cell_images, play->cursor)
        retint(play, cell);

    for (size_t index = 0; index < stencil->inks.count; index++) {
        mz_ink ink = stencil->inks.items[index];
        if (ink.edge != MZ_NONE && mz_maze_is_open(play->maze, ink.edge) != ink.when_open)
            continue;
        uint8_t *pixel = &play->pixels[ink.pixel];
        if (*pixel % MZ_SHADES < ink.shade)
            *pixel = (uint8_t)(*pixel - *pixel % MZ_SHADES + ink.shade);
    }
    mz_gif_add(play->gif, play->pixels, hundredths);
    play->arena->failed |= mz_interrupted(play->arena->context);
}

static void mix_palette(const mz_animation *animation, uint32_t *colors)
{
    for (uint32_t index = 0; index < MZ_TINTS * MZ_SHADES; index++) {
        uint32_t shade = index % MZ_SHADES, full = MZ_SHADES - 1;
        for (int shift = 0; shift < 24; shift += 8) {
            uint32_t under = animation->tints[index / MZ_SHADES] >> shift & 255;
            uint32_t wall = animation->wall_color >> shift & 255;
            colors[index] |= (under * (full - shade) + wall * shade) / full << shift;
        }
    }
}

/* ---- Events ---- */

static void reset(player *play, const mz_maze *to, bool solving)
{
    const mz_graph *graph = &play->maze->grid->graph;
    if (to)
        memcpy(play->maze->open, to->open, mz_bit_words(graph->edge_limit) * sizeof *to->open);
    play->solving = solving;
    play->cursor = MZ_NONE;
    memset(play->roles, MZ_PLAIN, graph->cell_count);
    for (mz_cell cell = 0; cell < graph->cell_count; cell++)
        retint(play, cell);
}

/* An event is applied to all the images at once, or a frame could fall between two of them. Their
 * own events, which follow, then change nothing. */
static void apply(player *play, mz_event event)
{
    if (event.type == MZ_EVENT_MARK) {
        if (event.role == MZ_CURSOR) {
            play->cursor = event.id;
        } else if (event.role < MZ_CURSOR && event.role != play->roles[event.id]) {
            MZ_EACH_IMAGE (cell, play->cell_images, event.id) {
                play->roles[cell] = event.role;
                retint(play, cell);
            }
        }
        return;
    }
    if (mz_maze_is_open(play->maze, event.id) == (event.type == MZ_EVENT_OPEN))
        return;
    MZ_EACH_IMAGE (edge, play->edge_images, event.id) {
        if (event.type == MZ_EVENT_OPEN)
            mz_set_bit(play->maze->open, edge);
        else
            mz_clear_bit(play->maze->open, edge);
        mz_pair cells = mz_edge_cells(&play->maze->grid->graph, edge);
        retint(play, cells.a);
        retint(play, cells.b);
    }
}

/* An algorithm that adds walls first clears the whole floor, which is not worth watching. */
static size_t count_preamble(const mz_recording *recording, const mz_graph *graph)
{
    size_t opened = 0, last = 0;
    for (size_t index = 0; index < recording->count; index++) {
        if (recording->events[index].type == MZ_EVENT_CLOSE)
            return opened > graph->edge_count / 2 ? last : 0;
        if (recording->events[index].type == MZ_EVENT_OPEN) {
            opened++;
            last = index + 1;
        }
    }
    return 0;
}

static void play_scene(player *play, const planned_scene *part, int frames)
{
    const mz_recording *recording = &part->recording;
    play->cell_images = part->symmetric ? play->maze->grid->symmetry.cells : NULL;
    play->edge_images = part->symmetric ? play->maze->grid->symmetry.edges : NULL;
    reset(play, recording->before, recording->kind == MZ_SOLVER);
    size_t next = 0, changes = 0;
    if (recording->kind == MZ_GENERATOR) {
        for (size_t end = count_preamble(recording, &play->maze->grid->graph); next < end; next++)
            apply(play, recording->events[next]);
    }
    for (size_t index = next; index < recording->count; index++)
        changes += recording->events[index].type != MZ_EVENT_MARK;

    /* Half of the time goes to the changes of walls and half to the marks, however many there are
     * of each. Otherwise a long random walk that finds nothing would take nearly all of it. */
    size_t marks = recording->count - next - changes;
    double total = (changes > 0) + (marks > 0), done = 0;
    for (int frame = 0; frame < frames && !play->arena->failed; frame++) {
        double due = frame + 1 < frames ? total * frame / (frames - 1) : INFINITY;
        for (; next < recording->count && done < due; next++) {
            mz_event event = recording->events[next];
            apply(play, event);
            done += 1.0 / (double)(event.type == MZ_EVENT_MARK ? marks : changes);
        }
        /* The delays are whole hundredths, which add up to the duration exactly. */
        int whole = (int)lround(play->animation->seconds * 100), shown = play->frame++;
        show(play, whole * (shown + 1) / play->frame_count - whole * shown / play->frame_count);
    }
}

static void show_last(player *play)
{
    const mz_animation *animation = play->animation;
    reset(play, animation->maze, false);
    play->tints[animation->maze->start.cell] = MZ_TINT_FINISHED;
    play->tints[animation->maze->goal.cell] = MZ_TINT_FINISHED;
    for (uint32_t index = 0; index < animation->route.length; index++)
        play->tints[animation->route.cells[index]] = MZ_TINT_ROUTE;
    show(play, HOLD);
}

/* ---- Interludes: what no plugin did, so that nothing jumps. They have no `before`. ---- */

static void record(mz_arena *arena, mz_recording *scene, mz_event event)
{
    arena->failed = arena->failed || !mz_recording_add(arena->context, scene, event);
}

/* The walls that tuning or a script moved. It has no events if the two are the same. */
static mz_recording record_changes(mz_arena *arena, const mz_maze *from, const mz_maze *to)
{
    mz_recording scene = {.kind = MZ_TRANSFORM};
    MZ_EACH_EDGE (edge, &to->grid->graph) {
        bool open = mz_maze_is_open(to, edge);
        if (open == mz_maze_is_open(from, edge))
            continue;
        mz_pair cells = mz_edge_cells(&to->grid->graph, edge);
        record(arena, &scene, (mz_event){cells.a, MZ_EVENT_MARK, MZ_ACTIVE});
        record(arena, &scene, (mz_event){cells.b, MZ_EVENT_MARK, MZ_ACTIVE});
        record(arena, &scene, (mz_event){edge, open ? MZ_EVENT_OPEN : MZ_EVENT_CLOSE, 0});
    }
    return scene;
}

/* A maze with no known past, opening outward from its start. */
static mz_recording record_flood(mz_arena *arena, const mz_maze *maze)
{
    mz_recording scene = {.kind = MZ_GENERATOR};
    uint32_t cells = maze->grid->graph.cell_count;
    mz_cell *queue = mz_take(arena, cells, sizeof *queue);
    uint64_t *seen = mz_take(arena, mz_bit_words(cells), sizeof *seen);
    if (arena->failed)
        return scene;

    queue[0] = maze->start.cell;
    mz_set_bit(seen, maze->start.cell);
    for (size_t head = 0, tail = 1; head < tail && !arena->failed; head++) {
        MZ_EACH_STEP (step, &maze->grid->graph, queue[head]) {
            if (!mz_maze_is_open(maze, step.edge) || mz_bit(seen, step.to))
                continue;
            mz_set_bit(seen, step.to);
            queue[tail++] = step.to;
            record(arena, &scene, (mz_event){step.edge, MZ_EVENT_OPEN, 0});
            record(arena, &scene, (mz_event){step.to, MZ_EVENT_MARK, MZ_ACTIVE});
        }
        record(arena, &scene, (mz_event){queue[head], MZ_EVENT_MARK, MZ_DONE});
        arena->failed |= mz_interrupted(arena->context);
    }
    return scene;
}

/* ---- The order of play ---- */

static void plan_scenes(player *play)
{
    const mz_animation *animation = play->animation;
    size_t count = animation->recording_count;
    if (count == 0)
        play->scenes[play->scene_count++].recording = record_flood(play->arena, animation->maze);
    for (size_t index = 0; index < count; index++) {
        const mz_recording *recording = animation->recordings[index];
        const mz_maze *next =
            index + 1 < count ? animation->recordings[index + 1]->before : animation->maze;
        bool symmetric = mz_maze_is_symmetric(recording->after);
        play->scenes[play->scene_count++] =
            (planned_scene){*recording, symmetric && recording->kind != MZ_SOLVER &&
                                            mz_maze_is_symmetric(recording->before)};
        play->scenes[play->scene_count++] =
            (planned_scene){record_changes(play->arena, recording->after, next),
                            symmetric && mz_maze_is_symmetric(next)};
    }
}

/* A scene's claim on the time. */
static double weight_of(const mz_recording *scene)
{
    double weight = scene->kind == MZ_GENERATOR ? 3 : scene->kind == MZ_SOLVER ? 2 : 1;
    return scene->count == 0 ? 0 : weight;
}

static void play_scenes(player *play)
{
    const mz_viewport *view = &play->animation->view;
    double affordable = fmin(MOST_FRAMES, fmax(12, MOST_PIXELS / view->width / view->height));
    play->frame_count = (int)fmin(affordable, play->animation->seconds * FRAMES_PER_SECOND);

    double total = 0, done = 0;
    for (size_t index = 0; index < play->scene_count; index++)
        total += weight_of(&play->scenes[index].recording);
    for (size_t index = 0; total > 0 && index < play->scene_count; index++) {
        done += weight_of(&play->scenes[index].recording);
        int frames = (int)lround(play->frame_count * done / total) - play->frame;
        play_scene(play, &play->scenes[index], frames);
        if (!play->scenes[index].recording.before)
            free(play->scenes[index].recording.events);
    }
}

bool mz_animate(mz_context *context, const mz_animation *animation, FILE *stream)
{
    mz_grid *grid = animation->maze->grid;
    const mz_viewport *view = &animation->view;
    uint32_t cells = grid->graph.cell_count, colors[MZ_GIF_COLORS] = {0};
    if (!mz_check_cells(context, cells, "that is drawn or exported") ||
        !mz_check_picture(context, view->width, view->height))
        return false;
    for (size_t index = 0; index < animation->recording_count; index++) {
        if (animation->recordings[index]->before->grid != grid)
            return mz_fail(context, "a recording was made on another grid than the maze's");
    }

    MZ_LOCAL_ARENA(arena, context);
    player play = {.arena = &arena, .animation = animation, .maze = mz_maze_new(context, grid)};
    arena.failed = !play.maze;
    play.scenes = mz_take(&arena, 2 * animation->recording_count + 1, sizeof *play.scenes);
    play.roles = mz_take(&arena, cells, 1);
    play.tints = mz_take(&arena, cells + MZ_OTHER_OWNERS, 1);
    play.pixels = mz_take(&arena, (size_t)view->width, (size_t)view->height);
    play.stencil = mz_cut_stencil(&arena, animation->maze, view);
    mix_palette(animation, colors);
    if ((play.gif = mz_gif_open(&arena, stream, view->width, view->height, colors))) {
        play.tints[cells + MZ_OWNER_PAPER] = MZ_TINT_PAPER;
        play.tints[cells + MZ_OWNER_START] = MZ_TINT_START;
        play.tints[cells + MZ_OWNER_GOAL] = MZ_TINT_GOAL;
        plan_scenes(&play);
        play_scenes(&play);
        show_last(&play);
        mz_gif_close(play.gif);
    }
    mz_maze_free(play.maze);
    free(play.stencil.inks.items);
    return !arena.failed;
}
