/* Drawing on Cairo's surfaces, and reading them back. */
#ifndef MZ_SURFACES_H
#define MZ_SURFACES_H

#include "core/base/buffer.h"

#include <cairo.h>
#include <math.h>
#include <stdint.h>

/* A context that owns the surface, so that destroying it destroys both. */
static inline cairo_t *mz_cairo_on(cairo_surface_t *surface)
{
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

/* Fails with "`what`: the cause" unless all is well. */
static inline bool mz_check_cairo(mz_context *context, cairo_status_t status, const char *what)
{
    return status == CAIRO_STATUS_SUCCESS ||
           mz_fail(context, "%s: %s", what, cairo_status_to_string(status));
}

/* The length of a vector of user space, in points on a PDF or an SVG and in pixels on an image. */
static inline double mz_device_length(cairo_t *cairo, double across, double down)
{
    cairo_user_to_device_distance(cairo, &across, &down);
    return hypot(across, down);
}

/* A cairo_write_func_t whose closure is an mz_buffer. */
static inline cairo_status_t mz_write_buffer(void *buffer, const uint8_t *bytes, unsigned length)
{
    bool written = mz_append(&(mz_context){0}, buffer, bytes, length);
    return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}

/* An image surface, or a part of one. Its pixels are premultiplied ARGB. */
typedef struct mz_pixels {
    const uint32_t *first;
    int width, height;
    size_t stride; /* in pixels */
} mz_pixels;

static inline mz_pixels mz_pixels_of(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    return (mz_pixels){(const void *)cairo_image_surface_get_data(image),
                       cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
                       (size_t)cairo_image_surface_get_stride(image) / sizeof(uint32_t)};
}

static inline const uint32_t *mz_pixel_row(const mz_pixels *image, int y)
{
    return image->first + (size_t)y * image->stride;
}

#endif
