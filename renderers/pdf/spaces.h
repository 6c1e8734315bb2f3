/* Colour spaces: how dark a colour is, and whether black ink alone can print it. */
#ifndef MZ_PDF_SPACES_H
#define MZ_PDF_SPACES_H

#include "objects.h"

enum { MZ_PDF_MOST_CHANNELS = 32, MZ_PDF_MOST_INDEXED = 256 };

/* How far apart a grey's red, green and blue may be. Converting between profiles leaves as much. */
#define MZ_PDF_GRAY_SLACK 0.012

typedef enum {
    MZ_PDF_GRAY,
    MZ_PDF_RGB,
    MZ_PDF_CMYK,
    MZ_PDF_LAB,
    MZ_PDF_SPOT, /* Separation and DeviceN */
    MZ_PDF_UNKNOWN_SPACE,
} mz_pdf_family;

/* All zeros is DeviceGray. An indexed space or a pattern has the family of the space beneath. */
typedef struct mz_pdf_space {
    mz_pdf_family family;
    bool indexed;
    int spots;
    uint32_t black_spots, colored_spots; /* a bit for each channel; /None is in neither */
    float lab_range[4];
    unsigned char tints[MZ_PDF_MOST_INDEXED], colored[MZ_PDF_MOST_INDEXED / 8];
} mz_pdf_space;

typedef struct mz_pdf_shade {
    double tint; /* 0 for white, 1 for black or unknown */
    bool colored;
} mz_pdf_shade;

/* By the weights that the PDF standard gives. */
static inline double mz_pdf_gray(double red, double green, double blue)
{
    return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/* Reads a space, or the name of one. Returns about how many bytes' worth of work that was. */
double mz_pdf_read_space(qpdf_data pdf, qpdf_oh resources, qpdf_oh object, mz_pdf_space *space);

int mz_pdf_channels(const mz_pdf_space *space);

/* The least and the most value of each channel in turn, for samples of so many bits. */
void mz_pdf_space_ranges(const mz_pdf_space *space, int bits, double *ranges);

/* `values` has one for each channel. */
mz_pdf_shade mz_pdf_shade_of(const mz_pdf_space *space, const double *values, double slack);

/* False if every colour of the space is a grey. */
bool mz_pdf_may_be_colored(const mz_pdf_space *space);

/* For a message, as "RGB". */
const char *mz_pdf_space_name(const mz_pdf_space *space);

/* Colours packed into rows of bits, as a picture or a sampled function has them. */
typedef struct mz_pdf_samples {
    mz_pdf_bytes bytes;
    double columns, rows, bits;
    double ranges[2 * MZ_PDF_MOST_CHANNELS];
    double slack;
} mz_pdf_samples;

/* False also if there are fewer bytes than the samples need. */
bool mz_pdf_samples_are_gray(const mz_pdf_space *space, const mz_pdf_samples *samples);

#endif
