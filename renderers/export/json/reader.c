#include "reader.h"

#include <string.h>

static bool fail_at(const mz_json *within, const char *at, const char *problem)
{
    size_t line = 1;
    for (const char *letter = within->source; letter < at; letter++)
        line += *letter == '\n';
    return mz_fail(within->context, "not valid JSON at line %zu: %s", line, problem);
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

static void skip_space(mz_json *rest)
{
    while (rest->begin < rest->end && is_space(*rest->begin))
        rest->begin++;
}

static bool take_letter(mz_json *rest, char letter)
{
    skip_space(rest);
    if (rest->begin == rest->end || *rest->begin != letter)
        return false;
    rest->begin++;
    return true;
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
                return mz_fail(rest->context, "the JSON is nested more than %d deep",
                               MZ_JSON_DEEPEST);
        } else if (letter == ']' || letter == '}') {
            if (depth == 0)
                break;
            depth--;
        } else if (depth == 0 && (letter == ',' || letter == ':' || is_space(letter))) {
            break;
        }
    }
    if (depth > 0 || quoted)
        return mz_fail(rest->context, "the JSON is cut off: it ends inside %s",
                       quoted ? "a string" : "a list or an object");
    if (at == rest->begin)
        return fail_at(rest, at, "a value is missing");
    value->begin = rest->begin;
    value->end = rest->begin = at;
    return true;
}

bool mz_json_open(mz_context *context, const char *text, size_t length, mz_json *value)
{
    mz_json rest = *value =
        (mz_json){.context = context, .source = text, .begin = text, .end = text + length};
    if (length >= 2 && (!memcmp(text, "\xff\xfe", 2) || !memcmp(text, "\xfe\xff", 2) ||
                        (text[0] == 0) != (text[1] == 0)))
        return mz_fail(context, "the text is UTF-16; save it as UTF-8");
    if (length >= 3 && !memcmp(text, "\xef\xbb\xbf", 3))
        rest.begin += 3;
    skip_space(&rest);
    if (rest.begin == rest.end)
        return mz_fail(context, "it is empty, where JSON was expected");
    if (!take_value(&rest, value))
        return false;
    skip_space(&rest);
    if (rest.begin == rest.end)
        return true;
    return mz_json_check(value) &&
           fail_at(value, rest.begin, "there is more after the end of the value");
}

json_t *mz_json_parse(const mz_json *value)
{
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
bool mz_json_check(const mz_json *value)
{
    if (!mz_json_is_long(value)) {
        json_t *tree = mz_json_parse(value);
        bool valid = tree != NULL;
        json_decref(tree);
        return valid;
    }
    mz_json_cursor at = mz_json_enter(value);
    while (mz_json_next(&at)) {
        if ((at.object && !mz_json_check(&at.key)) || !mz_json_check(&at.item))
            return false;
    }
    return !at.failed;
}

mz_json_cursor mz_json_enter(const mz_json *value)
{
    mz_json child = {.context = value->context, .source = value->source, .parent = value};
    mz_json_cursor at = {*value, child, child, .object = mz_json_is_object(value)};
    at.rest.begin++;
    return at;
}

static bool take_item(mz_json_cursor *at)
{
    mz_json *rest = &at->rest;
    if (at->count > 0 && !take_letter(rest, ','))
        return fail_at(rest, rest->begin,
                       at->object ? "',' or '}' expected" : "',' or ']' expected");
    if (at->object) {
        if (!take_value(rest, &at->key))
            return false;
        if (*at->key.begin != '"' || !take_letter(rest, ':'))
            return fail_at(rest, at->key.begin, "a name in double quotes and ':' expected");
    }
    at->item.index = at->count++;
    if (at->count % 4096 == 0 && mz_interrupted(rest->context))
        return false;
    return take_value(rest, &at->item);
}

bool mz_json_next(mz_json_cursor *at)
{
    mz_json *rest = &at->rest;
    if (take_letter(rest, at->object ? '}' : ']')) {
        if (rest->begin != rest->end)
            at->failed = !fail_at(rest, rest->begin, "',' expected");
        return false;
    }
    at->failed = !take_item(at);
    return !at->failed;
}
