#include "values.h"

#include "core/base/print.h"

#include <math.h>
#include <string.h>

void mz_json_refuse(const mz_json *value, const char *format, ...)
{
    if (value->arena->failed)
        return;
    char problem[256];
    va_list arguments;
    va_start(arguments, format);
    mz_vprint(problem, sizeof problem, format, arguments);
    va_end(arguments);
    mz_json_fail(value, " %s", problem);
    for (mz_context *context = value->arena->context; value->parent; value = value->parent) {
        const char *dot = value->parent->parent ? "." : "";
        if (value->name)
            mz_fail(context, "%s%s%s", dot, value->name, context->message);
        else
            mz_fail(context, "[%zu]%s", value->index, context->message);
    }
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

void mz_json_read_object(const mz_json *value, mz_json_object *object)
{
    if (!mz_json_is_object(value))
        mz_json_refuse(value, value->begin ? "must be an object" : "is missing");
    mz_json_cursor at = mz_json_enter(value);
    for (size_t index = 0; index < MZ_JSON_MOST_MEMBERS; index++) {
        object->members[index] = at.item;
        object->members[index].name = object->names[index];
    }
    for (json_t *key; mz_json_next(&at) && (key = mz_json_parse(&at.key)); json_decref(key)) {
        mz_json *member = (mz_json *)mz_json_member(object, json_string_value(key));
        if (member->begin) {
            mz_json_fail(value, "\"%s\" is given twice", member->name);
        } else if (member->name) {
            member->begin = at.item.begin;
            member->end = at.item.end;
        } else {
            mz_json_check(&at.item);
        }
    }
}

/* Parses a value that ought to be short. A long one gives no tree, and so has no type. */
static json_t *parse_short(const mz_json *value)
{
    if (!value->begin)
        mz_json_refuse(value, "is missing");
    return mz_json_is_long(value) ? NULL : mz_json_parse(value);
}

const char *mz_json_read_word(const mz_json *value)
{
    json_auto_t *tree = parse_short(value);
    const char *text = json_is_string(tree) ? json_string_value(tree) : "";
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || length >= 32 || text[length])
        mz_json_refuse(value, "must be a name in lower case");
    char *word = mz_take(value->arena, length + 1, 1);
    return word ? memcpy(word, text, length) : "";
}

void mz_json_read_numbers(const mz_json *value, size_t width, mz_json_range range, double *numbers)
{
    json_auto_t *tree = parse_short(value);
    size_t count = width ? width : 1;
    bool shaped = width == 0 || json_array_size(tree) == width;
    for (size_t item = 0; item < count; item++) {
        json_t *number = width ? json_array_get(tree, item) : tree;
        numbers[item] = json_number_value(number);
        shaped &= json_is_number(number) && (!range.whole || numbers[item] == floor(numbers[item]));
    }

    const char *noun = range.whole ? "whole number" : "number";
    if (!shaped && width)
        mz_json_refuse(value, "must be a list of %zu %ss", width, noun);
    else if (!shaped)
        mz_json_refuse(value, "must be a %s", noun);
    for (size_t item = 0; item < count; item++) {
        if (numbers[item] < range.least || numbers[item] > range.most)
            mz_json_refuse(value, "is out of range: %.15g is not from %.15g to %.15g",
                           numbers[item], range.least, range.most);
        if (value->arena->failed)
            numbers[item] = 0;
    }
}

uint32_t mz_json_read_id(const mz_json *value, size_t count)
{
    double id;
    mz_json_read_numbers(value, 0, mz_ids_below(count), &id);
    return (uint32_t)id;
}

size_t mz_json_read_length(const mz_json *list, size_t most)
{
    if (!list->begin) {
        mz_json_refuse(list, "is missing");
    } else if (!mz_json_is_list(list)) {
        mz_json_check(list);
        mz_json_refuse(list, "must be a list");
    }
    mz_json_cursor at = mz_json_enter(list);
    while (mz_json_next(&at)) {
        if (at.count > most)
            mz_json_refuse(list, "has more items than the limit of %zu", most);
    }
    return list->arena->failed ? 0 : at.count;
}

void *mz_json_read_list(const mz_json *list, size_t width, mz_json_range range, size_t *length)
{
    size_t each = width ? width : 1, count = mz_json_read_length(list, MZ_JSON_LONGEST);
    void *stored =
        mz_take(list->arena, count, each * (range.whole ? sizeof(uint32_t) : sizeof(double)));
    for (mz_json_cursor at = mz_json_enter(list); mz_json_next(&at);) {
        double numbers[2];
        mz_json_read_numbers(&at.item, width, range, numbers);
        for (size_t part = 0; part < each; part++) {
            if (range.whole)
                ((uint32_t *)stored)[at.item.index * each + part] = (uint32_t)numbers[part];
            else
                ((double *)stored)[at.item.index * each + part] = numbers[part];
        }
    }
    *length = list->arena->failed ? 0 : count;
    return stored;
}
