#include "text.h"

#include <string.h>

static bool fail_at(mz_context *context, const char *source, const char *at, const char *problem)
{
    size_t line = 1;
    for (; source < at; source++)
        line += *source == '\n';
    return mz_fail(context, "not valid JSON at line %zu: %s", line, problem);
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

static void skip_space(mz_span *span)
{
    while (span->begin < span->end && is_space(*span->begin))
        span->begin++;
}

static bool take_letter(mz_span *span, char letter)
{
    skip_space(span);
    if (span->begin == span->end || *span->begin != letter)
        return false;
    span->begin++;
    return true;
}

/* Splits the next value off `rest` by its brackets and quotes alone. */
static bool take_value(mz_context *context, mz_span *rest, mz_span *value)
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
                return mz_fail(context, "the JSON is nested more than %d deep", MZ_JSON_DEEPEST);
        } else if (letter == ']' || letter == '}') {
            if (depth == 0)
                break;
            depth--;
        } else if (depth == 0 && (letter == ',' || letter == ':' || is_space(letter))) {
            break;
        }
    }
    *value = (mz_span){rest->begin, at, rest->source};
    if (depth > 0 || quoted)
        return mz_fail(context, "the JSON is cut off: it ends inside %s",
                       quoted ? "a string" : "a list or an object");
    if (at == rest->begin)
        return fail_at(context, rest->source, at, "a value is missing");
    rest->begin = at;
    return true;
}

bool mz_json_open(mz_context *context, const char *text, size_t length, mz_span *value)
{
    mz_span rest = {text, text + length, text};
    if (length >= 2 && (!memcmp(text, "\xff\xfe", 2) || !memcmp(text, "\xfe\xff", 2) ||
                        (text[0] == 0) != (text[1] == 0)))
        return mz_fail(context, "the text is UTF-16; save it as UTF-8");
    if (length >= 3 && !memcmp(text, "\xef\xbb\xbf", 3))
        rest.begin += 3;
    skip_space(&rest);
    if (rest.begin == rest.end)
        return mz_fail(context, "it is empty, where JSON was expected");
    if (!take_value(context, &rest, value))
        return false;
    skip_space(&rest);
    if (rest.begin == rest.end)
        return true;
    return mz_span_check(context, *value) &&
           fail_at(context, text, rest.begin, "there is more after the end of the value");
}

bool mz_span_reads(mz_span span, const char *text)
{
    size_t length = strlen(text);
    return span.begin && (size_t)(span.end - span.begin) == length &&
           !memcmp(span.begin, text, length);
}

bool mz_span_is_long(mz_span span)
{
    return (mz_span_is_list(span) || mz_span_is_object(span)) && span.end - span.begin > 4096;
}

json_t *mz_span_parse(mz_context *context, mz_span span)
{
    json_error_t error;
    size_t length = (size_t)(span.end - span.begin);
    json_t *value =
        json_loadb(span.begin, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    if (value)
        return value;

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
    fail_at(context, span.source, span.begin + (position < length ? position : length), problem);
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MZ_JSON_DEEPEST */
bool mz_span_check(mz_context *context, mz_span span)
{
    if (!mz_span_is_long(span)) {
        json_t *value = mz_span_parse(context, span);
        bool valid = value != NULL;
        json_decref(value);
        return valid;
    }
    mz_json_items walk = mz_json_items_of(span);
    while (mz_json_next(context, &walk)) {
        if ((walk.object && !mz_span_check(context, walk.key)) ||
            !mz_span_check(context, walk.value))
            return false;
    }
    return !walk.failed;
}

mz_json_items mz_json_items_of(mz_span span)
{
    return (mz_json_items){.rest = {span.begin + 1, span.end, span.source},
                           .object = *span.begin == '{'};
}

static bool take_item(mz_context *context, mz_json_items *walk)
{
    mz_span *rest = &walk->rest;
    if (walk->count > 0 && !take_letter(rest, ','))
        return fail_at(context, rest->source, rest->begin,
                       walk->object ? "',' or '}' expected" : "',' or ']' expected");
    if (walk->object) {
        if (!take_value(context, rest, &walk->key))
            return false;
        if (*walk->key.begin != '"' || !take_letter(rest, ':'))
            return fail_at(context, rest->source, walk->key.begin,
                           "a name in double quotes and ':' expected");
    }
    if (++walk->count % 4096 == 0 && mz_interrupted(context))
        return false;
    return take_value(context, rest, &walk->value);
}

bool mz_json_next(mz_context *context, mz_json_items *walk)
{
    mz_span *rest = &walk->rest;
    if (take_letter(rest, walk->object ? '}' : ']')) {
        if (rest->begin != rest->end)
            walk->failed = !fail_at(context, rest->source, rest->begin, "',' expected");
        return false;
    }
    walk->failed = !take_item(context, walk);
    return !walk->failed;
}

bool mz_span_members(mz_context *context, mz_span object, const char *const *names, size_t count,
                     mz_span *members)
{
    memset(members, 0, count * sizeof *members);
    mz_json_items walk = mz_json_items_of(object);
    while (mz_json_next(context, &walk)) {
        json_t *key = mz_span_parse(context, walk.key);
        if (!key)
            return false;
        size_t index = 0;
        while (index < count && strcmp(names[index], json_string_value(key)) != 0)
            index++;
        json_decref(key);
        if (index < count && members[index].begin)
            return mz_fail(context, "\"%s\" is given twice", names[index]);
        if (index < count)
            members[index] = walk.value;
        else if (!mz_span_check(context, walk.value))
            return false;
    }
    return !walk.failed;
}
