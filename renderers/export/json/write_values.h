/* The small values of which a maze's document is made. */
#ifndef MZ_JSON_WRITE_VALUES_H
#define MZ_JSON_WRITE_VALUES_H

#include "core/base/geometry.h"
#include "writer.h"

#include <mazefolio/graph.h>

static inline void mz_begin_list(mz_json_writer *out, const char *key, size_t per_line)
{
    mz_json_begin(out, key, "[]", per_line, MZ_JSON_TIGHT);
}

static inline void mz_write_id(mz_json_writer *out, const char *key, uint32_t id)
{
    mz_json_decimal(out, key, id, 0);
}

static inline void mz_write_pair(mz_json_writer *out, const char *key, mz_pair pair)
{
    mz_begin_list(out, key, 0);
    mz_write_id(out, NULL, pair.a);
    mz_write_id(out, NULL, pair.b);
    mz_json_end(out);
}

static inline void mz_write_point(mz_json_writer *out, const char *key, mz_point point)
{
    mz_begin_list(out, key, 0);
    mz_json_exact(out, NULL, point.x);
    mz_json_exact(out, NULL, point.y);
    mz_json_end(out);
}

#endif
