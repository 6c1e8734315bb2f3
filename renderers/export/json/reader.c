#include "reader.h"

#include "core/base/print.h"

#include <string.h>

bool mz_json_fail(const mz_json *value, const char *format, ...)
{
    mz_context *context = value->arena->context;
    va_list arguments;
    va_start(arguments, format);
    if (!value->arena->failed)
        mz_vprint(context->message, sizeof context->message, format, arguments);
    va_end(arguments);
    value->arena->failed = true;
    return false;
}

static bool fail_at(const mz_json *within, const char *at, const char *problem)
{
    size_t line = 1;
    for (const char *letter = within->source; letter < at; letter++)
        line += *letter == '\n';
    return mz_json_fail(within, "not valid JSON at line %zu: %s", line, problem);
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/* Returns whether anything follows. */
static bool skip_space(mz_json *rest)
{
    while (rest->begin != rest->end && is_space(*rest->begin))
        rest->begin++;
    return rest->begin != rest->end;
}

static bool take_letter(mz_json *rest, char letter)
{
    bool found = skip_space(rest) && *rest->begin == letter;
    rest->begin += found;
    return found;
}

/* Splits the next value off `rest` by its brackets and quotes alone. */
static bool take_value(mz_json *rest, mz_json *value)
{
    skip_space(rest);
    const char *at = rest->begin;
    int depth = 0;
    bool quoted = false;
    for (; at < rest->end; at++) {
        char letter = *at;
        if (quoted) {
            at += letter == '\\' && at + 1 < rest->end;
            quoted = letter != '"';
        } else if (letter == '"') {
            quoted = true;
        } else if (letter == '[' || letter == '{') {
            if (++depth > MZ_JSON_DEEPEST)
                return mz_json_fail(rest, "the JSON is nested more than %d deep", MZ_JSON_DEEPEST);
        } else if (letter == ']' || letter == '}') {
            if (depth == 0)
                break;
            depth--;
        } else if (depth == 0 && (letter == ',' || letter == ':' || is_space(letter))) {
            break;
        }
    }
    if (depth > 0 || quoted)
        return mz_json_fail(rest, "the JSON is cut off: it ends inside %s",
                            quoted ? "a string" : "a list or an object");
    if (at == rest->begin)
        return fail_at(rest, at, "a value is missing");
    value->begin = rest->begin;
    value->end = rest->begin = at;
    return true;
}

mz_json mz_json_open(mz_arena *arena, const char *text, size_t length)
{
    mz_json rest = {.arena = arena, .source = text, .begin = text, .end = text + length};
    mz_json value = {.arena = arena, .source = text};
    if (length >= 2 && (!memcmp(text, "\xff\xfe", 2) || !memcmp(text, "\xfe\xff", 2) ||
                        (text[0] == 0) != (text[1] == 0)))
        mz_json_fail(&rest, "the text is UTF-16; save it as UTF-8");
    if (length >= 3 && !memcmp(text, "\xef\xbb\xbf", 3))
        rest.begin += 3;
    if (!skip_space(&rest))
        mz_json_fail(&rest, "it is empty, where JSON was expected");
    if (take_value(&rest, &value) && skip_space(&rest)) {
        mz_json_check(&value);
        fail_at(&rest, rest.begin, "there is more after the end of the value");
    }
    return value;
}

json_t *mz_json_parse(const mz_json *value)
{
    if (value->arena->failed)
        return NULL;
    json_error_t error;
    size_t length = (size_t)(value->end - value->begin);
    json_t *tree =
        json_loadb(value->begin, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    if (tree)
        return tree;

    /* Jansson quotes the text, which must not be able to steer a terminal. */
    for (char *letter = error.text; *letter; letter++) {
        if (*letter < ' ' || *letter > '~')
            *letter = '?';
    }
    const char *problem = error.text[0] ? error.text : "out of memory";
    if (strstr(problem, "'NaN") || strstr(problem, "'nan") || strstr(problem, "'Inf"))
        problem = "NaN and Infinity are not numbers in JSON";
    else if (json_error_code(&error) == json_error_null_character)
        problem = "a string holds the character \\u0000";
    size_t position = error.position > 0 ? (size_t)error.position : 0;
    fail_at(value, value->begin + (position < length ? position : length), problem);
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MZ_JSON_DEEPEST */
void mz_json_check(const mz_json *value)
{
    if (!mz_json_is_long(value)) {
        json_decref(mz_json_parse(value));
        return;
    }
    for (mz_json_cursor at = mz_json_enter(value); mz_json_next(&at);) {
        if (at.object)
            mz_json_check(&at.key);
        mz_json_check(&at.item);
    }
}

mz_json_cursor mz_json_enter(const mz_json *value)
{
    mz_json child = {.arena = value->arena, .source = value->source, .parent = value};
    mz_json_cursor at = {*value, child, child, .object = mz_json_is_object(value)};
    if (value->begin)
        at.rest.begin++;
    return at;
}

bool mz_json_next(mz_json_cursor *at)
{
    mz_json *rest = &at->rest;
    mz_arena *arena = rest->arena;
    arena->failed = arena->failed || (at->count % 4096 == 4095 && mz_interrupted(arena->context));
    if (arena->failed)
        return false;
    if (take_letter(rest, at->object ? '}' : ']'))
        return rest->begin == rest->end ? false : fail_at(rest, rest->begin, "',' expected");
    if (at->count > 0 && !take_letter(rest, ','))
        return fail_at(rest, rest->begin,
                       at->object ? "',' or '}' expected" : "',' or ']' expected");
    if (at->object && take_value(rest, &at->key) &&
        (*at->key.begin != '"' || !take_letter(rest, ':')))
        return fail_at(rest, at->key.begin, "a name in double quotes and ':' expected");
    at->item.index = at->count++;
    return !arena->failed && take_value(rest, &at->item);
}
