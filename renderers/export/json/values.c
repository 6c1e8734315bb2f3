#include "values.h"

#include "core/base/limits.h"
#include "core/base/print.h"

#include <math.h>
#include <string.h>

/* No grid within the limit has more edges or corners than this. */
#define LONGEST_LIST ((size_t)MZ_MAX_CELLS * 8)

bool mz_json_refuse(const mz_json *value, const char *format, ...)
{
    mz_context *context = value->context;
    va_list arguments;
    va_start(arguments, format);
    context->message[0] = ' ';
    mz_vprint(context->message + 1, sizeof context->message - 1, format, arguments);
    va_end(arguments);
    for (; value->parent; value = value->parent) {
        const char *dot = value->parent->parent ? "." : "";
        if (value->name)
            mz_fail(context, "%s%s%s", dot, value->name, context->message);
        else
            mz_fail(context, "[%zu]%s", value->index, context->message);
    }
    return false;
}

bool mz_json_reads(const mz_json *value, const char *text)
{
    size_t length = strlen(text);
    return value->begin && (size_t)(value->end - value->begin) == length &&
           !memcmp(value->begin, text, length);
}

bool mz_json_is_given(const mz_json *value)
{
    return value->begin && !mz_json_reads(value, "null");
}

/* An unknown name gives the member after the last, which has no name. */
const mz_json *mz_json_member(const mz_json_object *object, const char *name)
{
    size_t index = 0;
    while (object->names[index] && strcmp(object->names[index], name) != 0)
        index++;
    return &object->members[index];
}

bool mz_json_read_object(const mz_json *value, mz_json_object *object)
{
    if (!mz_json_is_object(value))
        return mz_json_refuse(value, value->begin ? "must be an object" : "is missing");
    mz_json_cursor at = mz_json_enter(value);
    for (size_t index = 0; index < MZ_JSON_MOST_MEMBERS; index++) {
        object->members[index] = at.item;
        object->members[index].name = object->names[index];
    }
    while (mz_json_next(&at)) {
        json_t *key = mz_json_parse(&at.key);
        if (!key)
            return false;
        mz_json *member = (mz_json *)mz_json_member(object, json_string_value(key));
        json_decref(key);
        if (member->begin)
            return mz_fail(value->context, "\"%s\" is given twice", member->name);
        if (member->name) {
            member->begin = at.item.begin;
            member->end = at.item.end;
        } else if (!mz_json_check(&at.item)) {
            return false;
        }
    }
    return !at.failed;
}

/* Parses a value that ought to be short. A long one gives no tree, and so has no type. */
static bool parse_short(const mz_json *value, json_t **tree)
{
    *tree = NULL;
    if (!value->begin)
        return mz_json_refuse(value, "is missing");
    return mz_json_is_long(value) || (*tree = mz_json_parse(value));
}

bool mz_json_read_word(const mz_json *value, char word[static 32])
{
    json_t *tree;
    if (!parse_short(value, &tree))
        return false;
    const char *text = json_is_string(tree) ? json_string_value(tree) : "";
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    bool plain = length > 0 && length < 32 && !text[length];
    if (plain)
        memcpy(word, text, length + 1);
    json_decref(tree);
    return plain || mz_json_refuse(value, "must be a name in lower case");
}

bool mz_json_read_numbers(const mz_json *value, size_t width, mz_json_range range, double *numbers)
{
    json_t *tree;
    if (!parse_short(value, &tree))
        return false;
    size_t count = width ? width : 1;
    bool shaped = width == 0 || json_array_size(tree) == width;
    for (size_t item = 0; shaped && item < count; item++) {
        json_t *number = width ? json_array_get(tree, item) : tree;
        numbers[item] = json_number_value(number);
        shaped = json_is_number(number) && (!range.whole || numbers[item] == floor(numbers[item]));
    }
    json_decref(tree);

    const char *noun = range.whole ? "whole number" : "number";
    if (!shaped)
        return width ? mz_json_refuse(value, "must be a list of %zu %ss", width, noun)
                     : mz_json_refuse(value, "must be a %s", noun);
    for (size_t item = 0; item < count; item++) {
        if (numbers[item] < range.least || numbers[item] > range.most)
            return mz_json_refuse(value, "is out of range: %.15g is not from %.15g to %.15g",
                                  numbers[item], range.least, range.most);
    }
    return true;
}

bool mz_json_read_length(const mz_json *list, size_t most, size_t *length)
{
    *length = 0;
    if (!list->begin)
        return mz_json_refuse(list, "is missing");
    if (!mz_json_is_list(list))
        return mz_json_check(list) && mz_json_refuse(list, "must be a list");
    mz_json_cursor at = mz_json_enter(list);
    while (mz_json_next(&at)) {
        if (at.count > most)
            return mz_json_refuse(list, "has more items than the limit of %zu", most);
    }
    *length = at.count;
    return !at.failed;
}

void *mz_json_read_list(const mz_json *list, size_t width, mz_json_range range, mz_arena *arena,
                        size_t *length)
{
    if (!mz_json_read_length(list, LONGEST_LIST, length))
        return NULL;
    size_t each = width ? width : 1;
    void *stored = mz_take(arena, *length * each, range.whole ? sizeof(uint32_t) : sizeof(double));
    mz_json_cursor at = mz_json_enter(list);
    for (size_t index = 0; stored && index < *length; index++) {
        double numbers[2] = {0};
        if (!mz_json_next(&at) || !mz_json_read_numbers(&at.item, width, range, numbers))
            return NULL;
        for (size_t part = 0; part < each; part++) {
            if (range.whole)
                ((uint32_t *)stored)[index * each + part] = (uint32_t)numbers[part];
            else
                ((double *)stored)[index * each + part] = numbers[part];
        }
    }
    return stored;
}
