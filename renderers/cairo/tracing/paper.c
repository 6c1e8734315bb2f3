/* With its thin lines taken out, a picture falls into regions within which the colour changes only
 * gradually, as light does. The paper is a bright one: a sheet with ink on it that lies on a desk,
 * or else the background that reaches the picture's rim. */
#include "paper.h"

#include "core/base/geometry.h"
#include "flood.h"

#include <string.h>

#define MOST_BLOCKS 256 /* a side */
#define LINE_REACH 3    /* in blocks: half the width of the widest line that is taken out */

/* As unlikeness, from 0 to 255. */
#define GRADUAL 11 /* from one block to the next, within a region */
#define INKED 30
#define SAME_HUE 18

#define DEEPEST_SHADOW 0.42 /* of the paper's brightness */
#define WHITE 248
#define DIMMEST_PAPER 100
#define BLACK 20

/* As shares of the picture. */
#define LEAST_WHITE 0.03 /* a corner beside a closely cropped drawing */
#define LEAST_BACKGROUND 0.25
#define LEAST_SHEET 0.1

/* A sheet seen at a slant fills this share of a rectangle round it; a disc does not. */
#define RECTANGULAR 0.82

enum { UNSEEN, PAPER, OUTSIDE, OTHER };

typedef struct paper_search {
    mz_paper *paper;
    mz_rgb *mean; /* by block: the picture as it is */
    mz_flood blocks;
    mz_rgb lit; /* the mean colour of the region that is taken for paper */
} paper_search;

typedef struct block_region {
    size_t first, area;
    mz_rgb color;
    bool on_rim;
} block_region;

int mz_unlikeness(mz_rgb color, mz_rgb paper)
{
    float most = 0;
    for (int channel = 0; channel < 3; channel++) {
        float own = paper.channels[channel];
        float share = fabsf(color.channels[channel] - own) / (own > 60 ? own : 60);
        most = share > most ? share : most;
    }
    return most < 1 ? (int)(most * 255 + 0.5F) : 255;
}

static float brightness(mz_rgb color)
{
    return 0.3F * color.channels[0] + 0.59F * color.channels[1] + 0.11F * color.channels[2];
}

static void add_color(mz_rgb *sum, mz_rgb color, float weight)
{
    for (int channel = 0; channel < 3; channel++)
        sum->channels[channel] += color.channels[channel] * weight;
}

/* ---- Blocks ---- */

static void take_means(const paper_search *job, const mz_pixels *image)
{
    int block = job->paper->block, columns = job->paper->columns;
    for (int y = 0; y < image->height; y++) {
        int tall = (int)fmin(block, image->height - (y - y % block));
        for (int column = 0; column < columns; column++) {
            int wide = (int)fmin(block, image->width - column * block);
            for (int x = column * block; x < column * block + wide; x++)
                add_color(&job->mean[y / block * columns + column], mz_pixel_color(image, x, y),
                          1.0F / (float)(wide * tall));
        }
    }
}

/* The block so far from another, or the nearest to that within the picture. */
static size_t beside(const mz_paper *paper, size_t at, int across, int down)
{
    int column = (int)at % paper->columns + across, row = (int)at / paper->columns + down;
    column = column < 0 ? 0 : column < paper->columns ? column : paper->columns - 1;
    row = row < 0 ? 0 : row < paper->rows ? row : paper->rows - 1;
    return (size_t)row * (size_t)paper->columns + (size_t)column;
}

/* A morphological closing: the lightest value nearby, across and down, and then the darkest. */
static void take_out_lines(const paper_search *job)
{
    mz_paper *paper = job->paper;
    const mz_rgb *from = job->mean;
    for (int pass = 0; pass < 4; pass++) {
        mz_rgb *to = pass % 2 ? paper->without_lines : paper->color;
        for (size_t at = 0; at < job->blocks.area; at++) {
            to[at] = from[at];
            for (int offset = -LINE_REACH; offset <= LINE_REACH; offset++) {
                mz_rgb other = from[beside(paper, at, pass % 2 ? 0 : offset, pass % 2 * offset)];
                for (int channel = 0; channel < 3; channel++) {
                    if ((other.channels[channel] > to[at].channels[channel]) == (pass < 2))
                        to[at].channels[channel] = other.channels[channel];
                }
            }
        }
        from = to;
    }
}

/* ---- Regions ---- */

static bool is_gradual(void *closure, size_t from, size_t to)
{
    const mz_rgb *colors = ((const paper_search *)closure)->paper->without_lines;
    return mz_unlikeness(colors[to], colors[from]) < GRADUAL &&
           mz_unlikeness(colors[from], colors[to]) < GRADUAL;
}

static bool is_shadow(void *closure, size_t from, size_t to)
{
    (void)from;
    const paper_search *job = closure;
    mz_rgb color = job->paper->without_lines[to], shaded = {0};
    float light = brightness(color) / brightness(job->lit);
    add_color(&shaded, job->lit, light);
    return light > DEEPEST_SHADOW && mz_unlikeness(color, shaded) < SAME_HUE;
}

/* Leaves the region's blocks in the queue. */
static block_region mark_region(paper_search *job, size_t first, uint8_t mark)
{
    mz_flood *blocks = &job->blocks;
    blocks->count = 0;
    mz_flood_reach(blocks, first, UNSEEN, mark);
    mz_flood_spread(blocks, UNSEEN, mark, SIZE_MAX, is_gradual, job);
    block_region found = {.first = first, .area = blocks->count};
    for (size_t index = 0; index < found.area; index++) {
        size_t at = blocks->queue[index];
        add_color(&found.color, job->paper->without_lines[at], 1.0F / (float)found.area);
        found.on_rim |= mz_on_rim(at, blocks->width, blocks->area);
    }
    return found;
}

static double claim_as_background(block_region part)
{
    double light = brightness(part.color);
    return (double)part.area * light * light * light;
}

/* Finds the brightest region that is large enough for a sheet, and the likeliest background. */
static void find_regions(paper_search *job, block_region *brightest, block_region *background)
{
    *brightest = *background = (block_region){0};
    for (size_t at = 0; at < job->blocks.area; at++) {
        if (job->blocks.marks[at] != UNSEEN)
            continue;
        block_region part = mark_region(job, at, OTHER);
        double share = (double)part.area / (double)job->blocks.area;
        if (share >= LEAST_SHEET && brightness(part.color) > brightness(brightest->color))
            *brightest = part;
        double least = brightness(part.color) >= WHITE ? LEAST_WHITE : LEAST_BACKGROUND;
        if (share >= least && part.on_rim &&
            claim_as_background(part) > claim_as_background(*background))
            *background = part;
    }
}

static void queue_paper(mz_flood *blocks)
{
    blocks->count = 0;
    for (size_t at = 0; at < blocks->area; at++)
        mz_flood_reach(blocks, at, PAPER, PAPER);
}

/* Marks all that the paper does not enclose. */
static void mark_outside(mz_flood *blocks)
{
    for (size_t at = 0; at < blocks->area; at++)
        blocks->marks[at] = blocks->marks[at] == PAPER ? PAPER : UNSEEN;
    blocks->count = 0;
    mz_flood_rim(blocks, UNSEEN, OUTSIDE);
    mz_flood_spread(blocks, UNSEEN, OUTSIDE, SIZE_MAX, NULL, NULL);
}

/* A shadow with a hard edge is a region of its own, which comes from beyond the paper. */
static void take_for_paper(paper_search *job, block_region part)
{
    memset(job->blocks.marks, UNSEEN, job->blocks.area);
    mark_region(job, part.first, PAPER);
    size_t white = 0;
    for (size_t index = 0; index < part.area; index++)
        white += brightness(job->paper->without_lines[job->blocks.queue[index]]) >= WHITE;
    job->paper->clean = 2 * white > part.area;
    job->lit = job->paper->clean ? (mz_rgb){{255, 255, 255}} : part.color;
    mark_outside(&job->blocks);
    if (!job->paper->clean) {
        queue_paper(&job->blocks);
        mz_flood_spread(&job->blocks, OUTSIDE, PAPER, SIZE_MAX, is_shadow, job);
        mark_outside(&job->blocks);
    }
}

/* ---- The sheet ---- */

/* The share that the paper and what it encloses fill of the least rectangle round them. */
static double rectangularity(const paper_search *job)
{
    size_t area = 0, edges = 0, columns = (size_t)job->paper->columns;
    for (size_t at = 0; at < job->blocks.area; at++) {
        if (job->blocks.marks[at] == OUTSIDE)
            continue;
        area++;
        if (mz_on_rim(at, columns, job->blocks.area) || job->blocks.marks[at - 1] == OUTSIDE ||
            job->blocks.marks[at + 1] == OUTSIDE)
            job->blocks.queue[edges++] = (uint32_t)at;
    }
    double least = INFINITY;
    for (int degrees = 0; degrees < 90; degrees++) {
        mz_point along = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
        mz_box box = MZ_EMPTY_BOX;
        for (size_t index = 0; index < edges; index++) {
            size_t row = job->blocks.queue[index] / columns;
            mz_point point = {job->blocks.queue[index] % columns, row};
            mz_include(&box, (mz_point){mz_dot(along, point), mz_cross(along, point)});
        }
        least = fmin(least, (box.right - box.left + 1) * (box.bottom - box.top + 1));
    }
    return (double)area / least;
}

/* The sheet's own edge and its shadow are left off too, as is a desk too narrow for a region. */
static bool is_off_sheet(const paper_search *job, size_t at)
{
    int column = (int)at % job->paper->columns, row = (int)at / job->paper->columns;
    bool off = column <= LINE_REACH || column + LINE_REACH + 1 >= job->paper->columns ||
               row <= LINE_REACH || row + LINE_REACH + 1 >= job->paper->rows;
    for (int down = -LINE_REACH; down <= LINE_REACH; down += LINE_REACH) {
        for (int across = -LINE_REACH; across <= LINE_REACH; across += LINE_REACH)
            off |= job->blocks.marks[beside(job->paper, at, across, down)] == OUTSIDE;
    }
    return off;
}

/* What borders flat white is art, unless it lies all round and is not black. */
static bool is_sheet(const paper_search *job, block_region part)
{
    size_t inked = 0, outside = 0;
    mz_rgb surround = {0};
    for (size_t at = 0; at < job->blocks.area; at++) {
        if (job->blocks.marks[at] == OUTSIDE) {
            outside++;
            add_color(&surround, job->mean[at], 1);
        } else if (job->blocks.marks[at] != PAPER ||
                   mz_unlikeness(job->mean[at], job->paper->without_lines[at]) > INKED) {
            inked += !is_off_sheet(job, at);
        }
    }
    bool art = job->paper->clean && (part.on_rim || brightness(surround) < BLACK * (float)outside);
    return !art && 500 * inked > part.area && rectangularity(job) >= RECTANGULAR;
}

/* ---- The colour ---- */

static bool carry_color(void *colors, size_t from, size_t to)
{
    ((mz_rgb *)colors)[to] = ((mz_rgb *)colors)[from];
    return true;
}

/* Under ink the paper has the colour of the nearest bare paper, smoothed. */
static void spread_color(paper_search *job)
{
    mz_paper *paper = job->paper;
    mz_flood *blocks = &job->blocks;
    for (size_t at = 0; at < blocks->area; at++) {
        paper->color[at] = paper->clean ? job->lit : paper->without_lines[at];
        blocks->marks[at] = blocks->marks[at] == PAPER ? PAPER : OTHER;
    }
    if (paper->clean)
        return;
    queue_paper(blocks);
    size_t bare = blocks->count;
    mz_flood_spread(blocks, OTHER, PAPER, SIZE_MAX, carry_color, paper->color);
    for (int pass = 0; pass < 12; pass++) {
        for (size_t index = bare; index < blocks->count; index++) {
            size_t around[4];
            mz_flood_neighbors(blocks, blocks->queue[index], around);
            mz_rgb sum = {0};
            for (int way = 0; way < 4; way++)
                add_color(&sum, paper->color[around[way]], 0.25F);
            paper->color[blocks->queue[index]] = sum;
        }
    }
}

static void judge(paper_search *job, bool photo)
{
    mz_paper *paper = job->paper;
    block_region brightest, background;
    find_regions(job, &brightest, &background);
    if (photo && brightness(brightest.color) >= DIMMEST_PAPER) {
        take_for_paper(job, brightest);
        paper->found = is_sheet(job, brightest);
    }
    for (size_t at = 0; paper->found && at < job->blocks.area; at++)
        paper->off_sheet[at] = is_off_sheet(job, at);

    /* A dark background is no paper: there the dark is the shape, as it is anywhere. */
    float dimmest = fmaxf(DIMMEST_PAPER, brightness(brightest.color) / 2);
    if (!paper->found && brightness(background.color) >= dimmest) {
        take_for_paper(job, background);
        paper->found = true;
    }
    if (paper->found)
        spread_color(job);
}

bool mz_find_paper(mz_arena *arena, const mz_pixels *image, bool photo, mz_paper *paper)
{
    int block = (int)ceil(fmax(image->width, image->height) / MOST_BLOCKS);
    *paper = (mz_paper){.block = block,
                        .columns = (image->width + block - 1) / block,
                        .rows = (image->height + block - 1) / block};
    paper_search job = {.paper = paper, .blocks = mz_flood_new(arena, paper->columns, paper->rows)};
    job.mean = mz_take(arena, job.blocks.area, sizeof(mz_rgb));
    paper->color = mz_take(arena, job.blocks.area, sizeof(mz_rgb));
    paper->without_lines = mz_take(arena, job.blocks.area, sizeof(mz_rgb));
    paper->off_sheet = mz_take(arena, job.blocks.area, sizeof(bool));
    if (arena->failed)
        return false;
    take_means(&job, image);
    take_out_lines(&job);
    judge(&job, photo);
    return true;
}
