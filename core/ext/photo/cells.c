/* Weighted Voronoi stippling. Sites are dealt out by density, and Lloyd's relaxation then evens out
 * their cells without undoing that. */
#include "photo.h"

#include "core/base/limits.h"
#include "core/ext/shapes/diagram.h"

#include <mazefolio/random.h>
#include <stdlib.h>
#include <string.h>

#define RELAXATIONS 16
#define MOST_CROWDING 0.6 /* by this share, black cells are narrower than white ones at most */
#define SOFTNESS 0.7      /* units; sizes change no faster, so that cells stay round */

/* Narrow enough for the smallest cells. mz_close_narrow_doors judges each door by its own. */
#define SHORTEST_DOOR 0.4

typedef struct stippler {
    mz_diagram all;
    mz_field density; /* sites a square unit, but for a factor */
    mz_field mass;    /* the sum of that above and to the left of each corner of its squares */
    mz_random random;
    uint32_t dealt;
    uint32_t *first, *next; /* the sites in each unit square, as a list that ends with MZ_NONE */
} stippler;

/* ---- Density ---- */

static double density_of(double darkness, double crowding)
{
    double closeness = 1 - crowding * (1 - darkness);
    return closeness * closeness;
}

/* The most crowding at which the darkest cells are still so far apart. */
static double choose_crowding(const mz_field *darkness, double least_spacing)
{
    double count = (double)mz_field_count(darkness), mean = 0, squares = 0, darkest = 0;
    for (size_t at = 0; at < mz_field_count(darkness); at++) {
        double light = 1 - darkness->values[at];
        mean += light / count;
        squares += light * light / count;
        darkest = fmax(darkest, darkness->values[at]);
    }
    for (int percent = 100; percent > 0; percent--) {
        double crowding = MOST_CROWDING * percent / 100;
        double usual = 1 - 2 * crowding * mean + crowding * crowding * squares;
        if (usual >= least_spacing * least_spacing * density_of(darkest, crowding))
            return crowding;
    }
    return 0;
}

static bool find_density(mz_arena *arena, stippler *job, const mz_photo *photo, double least)
{
    mz_field *density = &job->density, *mass = &job->mass;
    *density = mz_field_new(arena, job->all.columns, job->all.rows);
    *mass = (mz_field){density->columns + 1, density->rows + 1,
                       density->width * (density->columns + 1) / density->columns,
                       density->height * (density->rows + 1) / density->rows, NULL};
    mass->values = mz_take(arena, mz_field_count(mass), sizeof *mass->values);
    if (arena->failed)
        return false;
    float *value = density->values;
    for (int row = 0; row < density->rows; row++) {
        for (int column = 0; column < density->columns; column++)
            *value++ = (float)mz_field_at(&photo->darkness, mz_field_point(density, column, row));
    }
    if (!mz_field_blur(arena->context, density, SOFTNESS))
        return false;

    double crowding = choose_crowding(density, least);
    value = density->values;
    for (int row = 1; row < mass->rows; row++) {
        float *sums = mass->values + (size_t)row * (size_t)mass->columns;
        double along = 0;
        for (int column = 1; column < mass->columns; column++, value++) {
            *value = (float)density_of(*value, crowding);
            along += *value;
            sums[column] = (float)(sums[column - mass->columns] + along);
        }
    }
    return true;
}

static double value_at(const stippler *job, const mz_field *field, double x, double y)
{
    return mz_field_at(field, (mz_point){x - job->all.columns / 2.0, y - job->all.rows / 2.0});
}

static double mass_of(const stippler *job, mz_box box)
{
    const mz_field *mass = &job->mass;
    return value_at(job, mass, box.right, box.bottom) - value_at(job, mass, box.left, box.bottom) -
           value_at(job, mass, box.right, box.top) + value_at(job, mass, box.left, box.top);
}

/* ---- Sites ---- */

static double somewhere(stippler *job, double from, double to)
{
    return from + (to - from) * (mz_random_below(&job->random, 1 << 24) + 0.5) / (1 << 24);
}

/* Parts a box across its longer side, with sites for each part by its mass, until each has one. */
static void deal(stippler *job, mz_box box, uint32_t count)
{
    if (count == 1) {
        mz_point *site = &job->all.sites[job->dealt++];
        site->x = somewhere(job, box.left, box.right);
        site->y = somewhere(job, box.top, box.bottom);
        return;
    }
    uint32_t share = (uint32_t)lround(count * somewhere(job, 0.35, 0.65));
    bool wide = box.right - box.left > box.bottom - box.top;
    mz_box first = box, second = box;
    double *cut = wide ? &first.right : &first.bottom;
    double low = wide ? box.left : box.top, high = *cut, wanted = mass_of(job, box) * share / count;
    for (int halving = 0; halving < 12; halving++) {
        *cut = (low + high) / 2;
        *(mass_of(job, first) < wanted ? &low : &high) = *cut;
    }
    *(wide ? &second.left : &second.top) = *cut;
    deal(job, first, share);
    deal(job, second, count - share);
}

static int square_of(double place, int count)
{
    return place < count ? (int)place : count - 1;
}

static uint32_t *list_at(const stippler *job, int column, int row)
{
    return &job->first[(size_t)row * (size_t)job->all.columns + (size_t)column];
}

static void file_sites(stippler *job)
{
    const mz_diagram *all = &job->all;
    for (uint32_t square = 0; square < all->count; square++)
        job->first[square] = MZ_NONE;
    for (uint32_t site = 0; site < all->count; site++) {
        mz_point at = all->sites[site];
        uint32_t *list = list_at(job, square_of(at.x, all->columns), square_of(at.y, all->rows));
        job->next[site] = *list;
        *list = site;
    }
}

/* Numbers the sites in reading order, as the cells of other grids are. */
static void sort_sites(stippler *job, mz_point *spare)
{
    file_sites(job);
    uint32_t count = 0;
    for (uint32_t square = 0; square < job->all.count; square++) {
        for (uint32_t site = job->first[square]; site != MZ_NONE; site = job->next[site])
            spare[count++] = job->all.sites[site];
    }
    memcpy(job->all.sites, spare, count * sizeof *spare);
    file_sites(job);
}

/* ---- Cells ---- */

static void find_cell(const stippler *job, uint32_t site, mz_diagram_cell *cell)
{
    const mz_diagram *all = &job->all;
    mz_point at = all->sites[site];
    int column = square_of(at.x, all->columns), row = square_of(at.y, all->rows);
    mz_diagram_begin(all, cell);
    /* No site cuts a cell from more than twice as far as the cell's farthest corner. */
    double range = INFINITY;
    for (int reach = 0; reach - 1 < range; reach++) {
        for (int y = row - reach; y <= row + reach; y++) {
            for (int x = column - reach; y >= 0 && y < all->rows && x <= column + reach;
                 x += abs(y - row) == reach ? 1 : 2 * reach) {
                uint32_t other = x >= 0 && x < all->columns ? *list_at(job, x, y) : MZ_NONE;
                for (; other != MZ_NONE; other = job->next[other]) {
                    if (other != site && mz_distance(at, all->sites[other]) < range)
                        mz_diagram_cut(all, site, other, cell);
                }
            }
        }
        range = 0;
        for (uint32_t corner = 0; corner < cell->count; corner++)
            range = fmax(range, 2 * mz_distance(at, cell->corners[corner]));
    }
}

/* Relaxed sites settle at the square root of the weight, so that is the density squared. */
static mz_point center_of_mass(const stippler *job, mz_point site, const mz_diagram_cell *cell)
{
    mz_point sum = {0, 0};
    double total = 0;
    for (uint32_t at = 0, last = cell->count - 1; at < cell->count; last = at++) {
        mz_point from = mz_minus(cell->corners[last], site), to = mz_minus(cell->corners[at], site);
        mz_point middle = mz_plus(site, mz_times(mz_plus(from, to), 1 / 3.0));
        double density = value_at(job, &job->density, middle.x, middle.y);
        double weight = fabs(mz_cross(from, to)) * density * density;
        sum = mz_plus(sum, mz_times(middle, weight));
        total += weight;
    }
    return total > 0 ? mz_times(sum, 1 / total) : site;
}

mz_grid *mz_photo_cells(mz_context *context, const mz_photo *photo, uint32_t columns, uint32_t rows,
                        double least_spacing, uint64_t seed)
{
    if (!mz_check_cells(context, (double)columns * rows, "on a Voronoi grid"))
        return NULL;
    MZ_LOCAL_ARENA(arena, context);
    stippler job = {.all = {(int)columns, (int)rows, columns * rows, NULL}, .random = {seed}};
    uint32_t count = job.all.count;
    mz_point *sites = job.all.sites = mz_take(&arena, count, sizeof *sites);
    mz_point *moved = mz_take(&arena, count, sizeof *moved);
    job.first = mz_take(&arena, count, sizeof *job.first);
    job.next = mz_take(&arena, count, sizeof *job.next);
    if (!find_density(&arena, &job, photo, least_spacing))
        return NULL;
    deal(&job, (mz_box){0, 0, columns, rows}, count);
    sort_sites(&job, moved);

    mz_diagram_cell cell;
    for (int round = 0; round < RELAXATIONS; round++) {
        for (uint32_t site = 0; site < count; site++) {
            if (mz_interrupted(context))
                return NULL;
            find_cell(&job, site, &cell);
            moved[site] = center_of_mass(&job, sites[site], &cell);
        }
        memcpy(sites, moved, count * sizeof *moved);
        sort_sites(&job, moved);
    }

    mz_half_edges mesh = {.context = context, .shortest_door = SHORTEST_DOOR * least_spacing};
    for (uint32_t site = 0; !mesh.failed && site < count; site++) {
        find_cell(&job, site, &cell);
        mz_diagram_add(&job.all, site, &cell, &mesh);
    }
    return mz_half_edges_grid(&mesh, NULL);
}
