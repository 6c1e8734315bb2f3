#include "writer.h"

#include "core/base/print.h"

static void put(mz_json_writer *out, const char *text)
{
    while (*text)
        putc_unlocked(*text++, out->stream);
}

static void put_quoted(mz_json_writer *out, const char *text)
{
    static const char escapes[256] = {['"'] = '"', ['\\'] = '\\', ['\n'] = 'n', ['\t'] = 't'};
    put(out, "\"");
    for (const unsigned char *letter = (const unsigned char *)text; *letter; letter++) {
        if (escapes[*letter])
            (void)fprintf(out->stream, "\\%c", escapes[*letter]);
        else if (*letter < ' ' || *letter == 127)
            (void)fprintf(out->stream, "\\u%04x", *letter);
        else
            putc_unlocked(*letter, out->stream);
    }
    put(out, "\"");
}

static void break_line(mz_json_writer *out)
{
    put(out, "\n");
    for (int level = 0; level < out->depth; level++)
        put(out, "  ");
    out->failed |= mz_interrupted(out->context);
}

/* Writes all that comes between the last value and the next. */
static void introduce(mz_json_writer *out, const char *key)
{
    mz_json_level *level = &out->levels[out->depth];
    bool breaks = level->per_line > 0 && level->count % level->per_line == 0;
    if (level->count++ > 0)
        put(out, level->spacing == MZ_JSON_SPACED && !breaks ? ", " : ",");
    if (breaks)
        break_line(out);
    if (key) {
        put_quoted(out, key);
        put(out, level->spacing == MZ_JSON_SPACED ? ": " : ":");
    }
}

void mz_json_string(mz_json_writer *out, const char *key, const char *text)
{
    introduce(out, key);
    put_quoted(out, text);
}

void mz_json_literal(mz_json_writer *out, const char *key, const char *json)
{
    introduce(out, key);
    put(out, json);
}

void mz_json_exact(mz_json_writer *out, const char *key, double finite)
{
    char text[MZ_NUMBER_SIZE];
    mz_print_exact(text, finite);
    mz_json_literal(out, key, text);
}

void mz_json_decimal(mz_json_writer *out, const char *key, int64_t units, int places)
{
    char text[MZ_NUMBER_SIZE] = "-";
    uint64_t size = units < 0 ? -(uint64_t)units : (uint64_t)units;
    *mz_print_decimal(text + (units < 0), size, places) = 0;
    mz_json_literal(out, key, text);
}

void mz_json_begin(mz_json_writer *out, const char *key, const char *brackets, size_t per_line,
                   mz_json_spacing spacing)
{
    introduce(out, key);
    putc_unlocked(brackets[0], out->stream);
    out->levels[++out->depth] = (mz_json_level){0, per_line, spacing, brackets[1]};
}

void mz_json_end(mz_json_writer *out)
{
    const mz_json_level *level = &out->levels[out->depth--];
    if (level->per_line > 0 && level->count > 0)
        break_line(out);
    putc_unlocked(level->closer, out->stream);
}
