/* The labels of a sequence, from the text that names it: A-Z, 20-1, 3x, a word, or a list. */
#ifndef LABELS_H
#define LABELS_H

#include <mazefolio/plugin.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LABELS = 200, LONGEST_LABEL = 48 };

typedef struct label_list {
    uint32_t count;
    const char *texts[MOST_LABELS];
    bool regular; /* the first few show how it goes on */
} label_list;

static inline void add_label(mz_job *job, label_list *list, const char *text, size_t length)
{
    if (list->count == MOST_LABELS)
        mz_refuse(job, "a sequence of at most 200 labels");
    if (length > LONGEST_LABEL)
        mz_refuse(job, "labels that are short enough for a cell");
    list->texts[list->count++] = memcpy(mz_scratch(job, length + 1, 1), text, length);
}

/* The code point at the start of some UTF-8, and in `end` where the next begins. */
static inline uint32_t decode(const char *text, const char **end)
{
    uint32_t first = (uint8_t)*text++;
    uint32_t code = first & (first < 0x80 ? 0x7f : first < 0xe0 ? 0x1f : first < 0xf0 ? 0xf : 7);
    while (first >= 0x80 && ((uint8_t)*text & 0xc0) == 0x80)
        code = code << 6 | ((uint8_t)*text++ & 0x3f);
    *end = text;
    return code;
}

static inline bool is_space(uint32_t code)
{
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xa0 || code == 0x3000;
}

/* Accents, vowel signs, variation selectors, skin tones and joiners belong to the character before.
 * The scripts of India, from Devanagari to Malayalam, have their signs at the same places. */
static inline bool clings(uint32_t code)
{
    static const uint32_t ranges[][2] = {
        {0x300, 0x36f},   {0x591, 0x5bd},   {0x5bf, 0x5c2},   {0x64b, 0x65f},
        {0x900, 0x903},   {0x93a, 0x93c},   {0x93e, 0x94f},   {0x951, 0x957},
        {0x962, 0x963},   {0xe31, 0xe31},   {0xe33, 0xe3a},   {0xe47, 0xe4e},
        {0x200c, 0x200d}, {0x3099, 0x309a}, {0xfe00, 0xfe0f}, {0x1f3fb, 0x1f3ff}};
    code = code >= 0x980 && code < 0xd80 ? 0x900 + code % 0x80 : code;
    for (size_t index = 0; index < sizeof ranges / sizeof *ranges; index++) {
        if (code >= ranges[index][0] && code <= ranges[index][1])
            return true;
    }
    return false;
}

static inline const char *after_spaces(const char *text)
{
    for (const char *next; *text && is_space(decode(text, &next));)
        text = next;
    return text;
}

/* The marks that stand between the ends of a range: hyphens, dashes, and an ellipsis. */
static inline bool is_dash(uint32_t code)
{
    return code == '-' || (code >= 0x2010 && code <= 0x2014) || code == 0x2026;
}

/* What follows such a mark, or dots, or the word "to", at the start of a text; or NULL. */
static inline const char *after_dash(const char *text)
{
    const char *mark = after_spaces(text);
    size_t dots = strspn(mark, ".");
    if (dots >= 2)
        return after_spaces(mark + dots);
    if (strncmp(mark, "to", 2) == 0 && (mark > text || (mark[2] >= '0' && mark[2] <= '9')))
        return after_spaces(mark + 2);
    return *mark && is_dash(decode(mark, &mark)) ? after_spaces(mark) : NULL;
}

static inline bool is_times(uint32_t code)
{
    return code == 'x' || code == 'X' || code == 0xd7;
}

/* What follows a whole number of up to six digits at the start of a text, or NULL. */
static inline const char *after_number(const char *text, long *number)
{
    size_t digits = text ? strspn(text, "0123456789") : 0;
    if (digits == 0 || digits > 6)
        return NULL;
    *number = strtol(text, NULL, 10);
    return text + digits;
}

/* "1-20" and "20-1"; "3x" or "x3" for 3 to 36, and "3x20" for 3 to 60. */
static inline bool read_numbers(mz_job *job, label_list *list, const char *text)
{
    long first, last = 12, step;
    const char *rest;
    bool leading = is_times(decode(text, &rest));
    text = after_number(leading ? after_spaces(rest) : text, &first);
    if (!text || !(leading || *after_spaces(text)))
        return false;
    rest = text;
    if (leading) {
        step = first;
    } else if (is_times(decode(after_spaces(text), &rest))) {
        rest = after_spaces(rest);
        rest = *rest ? after_number(rest, &last) : rest;
        step = first;
    } else {
        rest = after_number(after_dash(text), &last);
        step = last < first ? -1 : 1;
        last = labs(last - first) + 1;
    }
    if (!rest || *after_spaces(rest))
        return false;
    for (long index = 0; index < last; index++) {
        char digits[24];
        int length = snprintf(digits, sizeof digits, "%ld", first + index * step);
        add_label(job, list, digits, (size_t)length);
    }
    return true;
}

/* "A-Z", "z-a" or "А-Я". Greek has a gap among its capitals, and a second sigma. */
static inline bool read_letters(mz_job *job, label_list *list, const char *text)
{
    uint32_t first = decode(text, &text);
    text = after_dash(text);
    uint32_t last = text && *text ? decode(text, &text) : 0;
    if (last == 0 || *after_spaces(text) || first >= 0x800 || last >= 0x800)
        return false;
    if ((first < 0x80) != (last < 0x80) || (first < 0x80 && first / 32 != last / 32))
        mz_refuse(job, "a range within one alphabet and one case, as in of=A-Z or of=a-z; write "
                       "other letters out, as in of=LMNÑO");
    for (uint32_t code = first;; code += first < last ? 1 : UINT32_MAX) {
        const char bytes[] = {(char)(code < 0x80 ? code : 0xc0 | code >> 6),
                              (char)(0x80 | (code & 0x3f))};
        if (code != 0x3a2 && code != 0x3c2)
            add_label(job, list, bytes, code < 0x80 ? 1 : 2);
        if (code == last)
            return true;
    }
}

/* "do,re,mi", or with / between the labels. */
static inline void read_list(mz_job *job, label_list *list, const char *text)
{
    while (*(text = after_spaces(text))) {
        size_t length = strcspn(text, ",/"), kept = length;
        while (kept > 0 && text[kept - 1] == ' ')
            kept--;
        if (kept > 0)
            add_label(job, list, text, kept);
        text += length + (text[length] != '\0');
    }
}

static inline void spell(mz_job *job, label_list *list, const char *text)
{
    while (*(text = after_spaces(text))) {
        const char *end, *next;
        uint32_t first = decode(text, &end);
        if (is_dash(first) || first == '.')
            mz_refuse(job, "a range such as of=A-Z or of=1-20, a word with no dash or dot, or "
                           "labels with / between them, as in of=10/20/30/40");
        for (uint32_t last = decode(text, &end); *end; end = next) {
            uint32_t code = decode(end, &next);
            if (!clings(code) && last != 0x200d)
                break;
            last = code;
        }
        add_label(job, list, text, (size_t)(end - text));
        text = end;
    }
}

static inline void read_labels(mz_job *job, label_list *list, const char *text)
{
    text = after_spaces(text);
    list->regular = *text && (read_numbers(job, list, text) || read_letters(job, list, text));
    if (!list->regular)
        (strpbrk(text, ",/") ? read_list : spell)(job, list, text);
}

#endif
