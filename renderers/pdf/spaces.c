#include "spaces.h"

#include <stdlib.h>

/* A pattern over an indexed space over a spot colour over its stand-in is the most that is legal.
 */
enum { DEEPEST_SPACE = 4, LOOKUP_COST = 300 };

static double share(double value)
{
    return value > 1 ? 1 : value > 0 ? value : 0;
}

static mz_pdf_family family_named(const char *name)
{
    static const struct {
        const char *name;
        mz_pdf_family family;
    } known[] = {
        {"/DeviceGray", MZ_PDF_GRAY}, {"/G", MZ_PDF_GRAY},          {"/CalGray", MZ_PDF_GRAY},
        {"/DeviceRGB", MZ_PDF_RGB},   {"/RGB", MZ_PDF_RGB},         {"/CalRGB", MZ_PDF_RGB},
        {"/DeviceCMYK", MZ_PDF_CMYK}, {"/CMYK", MZ_PDF_CMYK},       {"/Pattern", MZ_PDF_GRAY},
        {"/Lab", MZ_PDF_LAB},         {"/Separation", MZ_PDF_SPOT}, {"/DeviceN", MZ_PDF_SPOT},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (strcmp(name, known[i].name) == 0)
            return known[i].family;
    }
    return MZ_PDF_UNKNOWN_SPACE;
}

int mz_pdf_channels(const mz_pdf_space *space)
{
    static const int channels[] = {1, 3, 4, 3, 0, 1};
    return space->indexed                 ? 1
           : space->family == MZ_PDF_SPOT ? space->spots
                                          : channels[space->family];
}

void mz_pdf_space_ranges(const mz_pdf_space *space, int bits, double *ranges)
{
    for (int i = 0; i < 2 * mz_pdf_channels(space); i++) {
        ranges[i] = space->indexed                ? i * (ldexp(1, bits) - 1)
                    : space->family != MZ_PDF_LAB ? i % 2
                    : i < 2                       ? i * 100.0
                                                  : space->lab_range[i - 2];
    }
}

static mz_pdf_shade spot_shade(const mz_pdf_space *space, const double *values, double slack)
{
    mz_pdf_shade shade = {0};
    for (int i = 0; i < space->spots; i++) {
        if ((space->black_spots | space->colored_spots) >> i & 1)
            shade.tint = share(shade.tint + share(values[i]));
        shade.colored |= (space->colored_spots >> i & 1) && values[i] > slack;
    }
    return shade;
}

mz_pdf_shade mz_pdf_shade_of(const mz_pdf_space *space, const double *values, double slack)
{
    if (space->indexed) {
        int index = values[0] >= 255 ? 255 : values[0] > 0 ? (int)(values[0] + 0.5) : 0;
        return (mz_pdf_shade){space->tints[index] / 255.0,
                              space->colored[index / 8] >> index % 8 & 1};
    }
    if (space->family == MZ_PDF_GRAY)
        return (mz_pdf_shade){1 - share(values[0]), false};
    if (space->family == MZ_PDF_SPOT)
        return spot_shade(space, values, slack);
    if (space->family == MZ_PDF_UNKNOWN_SPACE)
        return (mz_pdf_shade){1, true};
    if (space->family == MZ_PDF_LAB)
        return (mz_pdf_shade){1 - share(values[0] / 100),
                              hypot(values[1], values[2]) > 100 * slack};
    double a = share(values[0]), b = share(values[1]), c = share(values[2]);
    if (space->family == MZ_PDF_CMYK)
        return (mz_pdf_shade){share(mz_pdf_gray(a, b, c) + share(values[3])),
                              a > slack || b > slack || c > slack};
    return (mz_pdf_shade){1 - mz_pdf_gray(a, b, c),
                          fabs(a - b) > slack || fabs(b - c) > slack || fabs(a - c) > slack};
}

static void set_palette(mz_pdf_space *space, const unsigned char *bytes, size_t length,
                        double highest)
{
    size_t channels = (size_t)mz_pdf_channels(space);
    double ranges[2 * MZ_PDF_MOST_CHANNELS] = {0}, values[MZ_PDF_MOST_CHANNELS] = {0};
    mz_pdf_space_ranges(space, 8, ranges);
    mz_pdf_shade shade = {1, space->family != MZ_PDF_GRAY};
    for (size_t index = 0; index < MZ_PDF_MOST_INDEXED; index++) {
        /* An index past the last means the last. */
        if ((double)index <= highest && (index + 1) * channels <= length) {
            for (size_t i = 0; i < channels; i++)
                values[i] = ranges[2 * i] +
                            (ranges[2 * i + 1] - ranges[2 * i]) * bytes[index * channels + i] / 255;
            shade = mz_pdf_shade_of(space, values, MZ_PDF_GRAY_SLACK);
        }
        space->tints[index] = (unsigned char)lround(shade.tint * 255);
        space->colored[index / 8] |= shade.colored << index % 8;
    }
    space->indexed = true;
}

static double read_palette(qpdf_data pdf, qpdf_oh object, mz_pdf_space *space)
{
    qpdf_oh table = mz_pdf_item(pdf, object, 3);
    double highest = mz_pdf_number(pdf, mz_pdf_item(pdf, object, 2), 0);
    mz_buffer data = {0};
    size_t length = 0;
    const char *bytes = "";
    if (qpdf_oh_is_string(pdf, table)) {
        bytes = qpdf_oh_get_binary_string_value(pdf, table, &length);
    } else if (mz_pdf_decode(pdf, table, &data)) {
        bytes = data.bytes;
        length = data.length;
    }
    set_palette(space, (const unsigned char *)bytes, length, highest);
    free(data.bytes);
    return LOOKUP_COST + (double)length;
}

/* Inks that are shown as grey on a screen, by `stand_in`, are taken for black. */
static void read_spots(qpdf_data pdf, qpdf_oh names, mz_pdf_family stand_in, mz_pdf_space *space)
{
    names = qpdf_oh_wrap_in_array(pdf, names);
    space->spots = mz_pdf_length(pdf, names);
    if (space->spots < 1 || space->spots > MZ_PDF_MOST_CHANNELS) {
        *space = (mz_pdf_space){.family = MZ_PDF_UNKNOWN_SPACE};
        return;
    }
    for (int i = 0; i < space->spots; i++) {
        const char *name = mz_pdf_name(pdf, mz_pdf_item(pdf, names, i));
        if (strcmp(name, "/None") == 0)
            continue;
        if (!strcmp(name, "/Black") || !strcmp(name, "/All") || stand_in == MZ_PDF_GRAY)
            space->black_spots |= 1U << i;
        else
            space->colored_spots |= 1U << i;
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static double read_space(qpdf_data pdf, qpdf_oh resources, qpdf_oh object, mz_pdf_space *space,
                         int depth)
{
    if (qpdf_oh_is_name(pdf, object) &&
        family_named(mz_pdf_name(pdf, object)) == MZ_PDF_UNKNOWN_SPACE) {
        qpdf_oh spaces = mz_pdf_key(pdf, resources, "/ColorSpace");
        object = mz_pdf_key(pdf, spaces, mz_pdf_name(pdf, object));
    }
    qpdf_oh kind = qpdf_oh_is_array(pdf, object) ? mz_pdf_item(pdf, object, 0) : object;
    qpdf_oh detail = mz_pdf_item(pdf, object, 1);
    *space = (mz_pdf_space){.family = family_named(mz_pdf_name(pdf, kind))};
    double cost = LOOKUP_COST;
    if (depth == DEEPEST_SPACE) {
        space->family = MZ_PDF_UNKNOWN_SPACE;
    } else if (qpdf_oh_is_name_and_equals(pdf, kind, "/ICCBased")) {
        double channels = mz_pdf_number_key(pdf, detail, "/N", 3);
        space->family = channels == 1 ? MZ_PDF_GRAY : channels == 4 ? MZ_PDF_CMYK : MZ_PDF_RGB;
    } else if (qpdf_oh_is_name_and_equals(pdf, kind, "/Indexed") ||
               qpdf_oh_is_name_and_equals(pdf, kind, "/I")) {
        cost += read_space(pdf, resources, detail, space, depth + 1);
        cost += read_palette(pdf, object, space);
    } else if (qpdf_oh_is_name_and_equals(pdf, kind, "/Pattern") && !qpdf_oh_is_null(pdf, detail)) {
        cost += read_space(pdf, resources, detail, space, depth + 1);
    } else if (space->family == MZ_PDF_SPOT) {
        mz_pdf_space stand_in;
        cost += read_space(pdf, resources, mz_pdf_item(pdf, object, 2), &stand_in, depth + 1);
        read_spots(pdf, detail, stand_in.family, space);
    } else if (space->family == MZ_PDF_LAB) {
        double range[4] = {-100, 100, -100, 100};
        mz_pdf_numbers(pdf, mz_pdf_key(pdf, detail, "/Range"), 4, range);
        for (int i = 0; i < 4; i++)
            space->lab_range[i] = (float)fmax(-1000, fmin(1000, range[i]));
    }
    return cost;
}

double mz_pdf_read_space(qpdf_data pdf, qpdf_oh resources, qpdf_oh object, mz_pdf_space *space)
{
    return read_space(pdf, resources, object, space, 0);
}

bool mz_pdf_may_be_colored(const mz_pdf_space *space)
{
    if (!space->indexed)
        return space->family == MZ_PDF_SPOT ? space->colored_spots : space->family != MZ_PDF_GRAY;
    for (size_t i = 0; i < sizeof space->colored; i++) {
        if (space->colored[i])
            return true;
    }
    return false;
}

const char *mz_pdf_space_name(const mz_pdf_space *space)
{
    static const char *const names[] = {
        "grey", "RGB", "CMYK", "Lab", "a spot colour", "an unknown colour space",
    };
    return names[space->family];
}

static uint32_t sample_at(const unsigned char *row, size_t index, int bits)
{
    if (bits == 8)
        return row[index];
    uint32_t value = 0;
    for (size_t bit = index * bits; bit < (index + 1) * bits; bit++)
        value = value << 1 | (row[bit / 8] >> (7 - bit % 8) & 1);
    return value;
}

bool mz_pdf_samples_are_gray(const mz_pdf_space *space, const mz_pdf_samples *samples)
{
    size_t channels = (size_t)mz_pdf_channels(space);
    double row_bytes = ceil(floor(samples->columns) * (double)channels * samples->bits / 8);
    if (!(samples->bits >= 1 && samples->bits <= 32 && samples->columns >= 1 &&
          samples->rows >= 1 &&
          row_bytes * samples->rows <= (double)(samples->bytes.end - samples->bytes.at)))
        return false;
    int bits = (int)samples->bits;
    double values[MZ_PDF_MOST_CHANNELS] = {0}, unit = 1 / (ldexp(1, bits) - 1);
    const double *ranges = samples->ranges;
    for (size_t y = 0; y < (size_t)samples->rows; y++) {
        const unsigned char *row = samples->bytes.at + y * (size_t)row_bytes;
        for (size_t x = 0; x < (size_t)samples->columns; x++) {
            for (size_t i = 0; i < channels; i++)
                values[i] = ranges[2 * i] + (ranges[2 * i + 1] - ranges[2 * i]) * unit *
                                                sample_at(row, x * channels + i, bits);
            if (mz_pdf_shade_of(space, values, samples->slack).colored)
                return false;
        }
    }
    return true;
}
