#include "tokens.h"

#include <string.h>

enum { REGULAR, SPACE, DELIMITER };

static const unsigned char classes[256] = {
    [0] = SPACE,       ['\t'] = SPACE,    ['\n'] = SPACE,    ['\f'] = SPACE,
    ['\r'] = SPACE,    [' '] = SPACE,     ['('] = DELIMITER, [')'] = DELIMITER,
    ['<'] = DELIMITER, ['>'] = DELIMITER, ['['] = DELIMITER, [']'] = DELIMITER,
    ['{'] = DELIMITER, ['}'] = DELIMITER, ['/'] = DELIMITER, ['%'] = DELIMITER,
};

static int hex_value(int digit)
{
    int letter = digit | 32;
    return digit >= '0' && digit <= '9'     ? digit - '0'
           : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10
                                            : -1;
}

static void skip_space(mz_pdf_bytes *bytes)
{
    for (bool comment = false; bytes->at < bytes->end; bytes->at++) {
        unsigned char next = *bytes->at;
        comment = next == '%' || (comment && next != '\n' && next != '\r');
        if (!comment && classes[next] != SPACE)
            return;
    }
}

static mz_pdf_bytes take_word(mz_pdf_bytes *bytes)
{
    const unsigned char *start = bytes->at;
    while (bytes->at < bytes->end && classes[*bytes->at] == REGULAR)
        bytes->at++;
    return (mz_pdf_bytes){start, bytes->at};
}

/* These three begin after the opening bracket, and leave the closing one behind them. */
static mz_pdf_bytes take_string(mz_pdf_bytes *bytes)
{
    const unsigned char *start = bytes->at;
    for (size_t depth = 1; bytes->at < bytes->end;) {
        unsigned char next = *bytes->at++;
        if (next == '\\' && bytes->at < bytes->end)
            bytes->at++;
        else if (next == '(')
            depth++;
        else if (next == ')' && --depth == 0)
            return (mz_pdf_bytes){start, bytes->at - 1};
    }
    return (mz_pdf_bytes){start, bytes->end};
}

static mz_pdf_bytes take_hex_string(mz_pdf_bytes *bytes)
{
    const unsigned char *close = memchr(bytes->at, '>', (size_t)(bytes->end - bytes->at));
    mz_pdf_bytes text = {bytes->at, close ? close : bytes->end};
    bytes->at = close ? close + 1 : bytes->end;
    return text;
}

static mz_pdf_bytes take_nested(mz_pdf_bytes *bytes, size_t depth)
{
    const unsigned char *start = bytes->at;
    for (skip_space(bytes); bytes->at < bytes->end; skip_space(bytes)) {
        unsigned char next = *bytes->at++;
        if (next == '(')
            take_string(bytes);
        else if (next == '[' || next == '<')
            depth++;
        else if ((next == ']' || next == '>') && --depth == 0)
            return (mz_pdf_bytes){start, bytes->at - 1};
    }
    return (mz_pdf_bytes){start, bytes->end};
}

static bool read_number(mz_pdf_bytes word, double *number)
{
    bool negative = *word.at == '-', point = false, digits = false;
    word.at += negative || *word.at == '+';
    double value = 0, divisor = 1;
    for (; word.at < word.end; word.at++) {
        if (*word.at == '.' && !point) {
            point = true;
        } else if (*word.at < '0' || *word.at > '9') {
            return false;
        } else if (value < 1e15 && divisor < 1e15) {
            value = value * 10 + (*word.at - '0');
            divisor *= point ? 10 : 1;
            digits = true;
        }
    }
    *number = (negative ? -value : value) / divisor;
    return digits;
}

static bool is_word(mz_pdf_bytes text, const char *word)
{
    return (size_t)(text.end - text.at) == strlen(word) && !memcmp(text.at, word, strlen(word));
}

mz_pdf_token mz_pdf_next_token(mz_pdf_bytes *bytes)
{
    for (skip_space(bytes); bytes->at < bytes->end; skip_space(bytes)) {
        if (classes[*bytes->at] == REGULAR) {
            mz_pdf_token token = {MZ_PDF_NUMBER, take_word(bytes), 0};
            if (!read_number(token.text, &token.number)) {
                bool constant = is_word(token.text, "true") || is_word(token.text, "false") ||
                                is_word(token.text, "null");
                token.kind = constant ? MZ_PDF_OTHER : MZ_PDF_OPERATOR;
            }
            return token;
        }
        switch (*bytes->at++) {
        case '/':
            return (mz_pdf_token){MZ_PDF_NAME, take_word(bytes), 0};
        case '(':
            return (mz_pdf_token){MZ_PDF_STRING, take_string(bytes), 0};
        case '[':
            return (mz_pdf_token){MZ_PDF_ARRAY, take_nested(bytes, 1), 0};
        case '<':
            if (bytes->at < bytes->end && *bytes->at == '<') {
                bytes->at++;
                return (mz_pdf_token){MZ_PDF_OTHER, take_nested(bytes, 2), 0};
            }
            return (mz_pdf_token){MZ_PDF_HEX_STRING, take_hex_string(bytes), 0};
        default: /* a stray closing bracket, which viewers also pass over */
            break;
        }
    }
    return (mz_pdf_token){MZ_PDF_END, *bytes, 0};
}

/* An inline image has no length. It ends at an EI that stands alone and is followed by text. */
static void skip_inline_image(mz_pdf_bytes *bytes)
{
    for (const unsigned char *at = bytes->at; bytes->end - at >= 3; at++) {
        if ((classes[at[0]] != SPACE && at[0] != '>') || at[1] != 'E' || at[2] != 'I')
            continue;
        bool text = at + 3 == bytes->end || classes[at[3]] == SPACE;
        for (ptrdiff_t i = 3; i < 10 && i < bytes->end - at; i++)
            text = text && at[i] != 0 && at[i] < 127 && (at[i] >= ' ' || classes[at[i]] == SPACE);
        if (text) {
            bytes->at = at + 3;
            return;
        }
    }
    bytes->at = bytes->end;
}

bool mz_pdf_next_operation(mz_pdf_bytes *bytes, mz_pdf_operation *operation)
{
    operation->text.at = bytes->at;
    operation->count = 0;
    mz_pdf_token token;
    while ((token = mz_pdf_next_token(bytes)).kind != MZ_PDF_OPERATOR) {
        if (token.kind == MZ_PDF_END)
            return false;
        if (operation->count < MZ_PDF_MOST_OPERANDS)
            operation->operands[operation->count++] = token;
    }
    ptrdiff_t length = token.text.end - token.text.at;
    operation->word = token.text.at;
    operation->code = 0;
    for (ptrdiff_t i = 0; length <= 3 && i < length; i++)
        operation->code |= (uint32_t)token.text.at[i] << 8 * i;
    if (mz_pdf_is(operation->code, "ID"))
        skip_inline_image(bytes);
    operation->text.end = bytes->at;
    return true;
}

static int next_hex_digit(mz_pdf_bytes *text)
{
    int value = -1;
    while (value < 0 && text->at < text->end)
        value = hex_value(*text->at++);
    return value;
}

static int next_escape(mz_pdf_bytes *text)
{
    static const char letters[] = "nrtbf", meanings[] = "\n\r\t\b\f";
    int value = 0, digits = 0;
    for (; digits < 3 && text->at < text->end && *text->at >= '0' && *text->at <= '7'; digits++)
        value = value * 8 + (*text->at++ - '0');
    if (digits > 0)
        return value & 255;
    value = *text->at++;
    const char *letter = memchr(letters, value, sizeof letters - 1);
    return letter ? meanings[letter - letters] : value;
}

int mz_pdf_next_byte(mz_pdf_token *string)
{
    mz_pdf_bytes *text = &string->text;
    if (string->kind == MZ_PDF_HEX_STRING) {
        int high = next_hex_digit(text), low = next_hex_digit(text);
        return high < 0 ? -1 : high * 16 + (low < 0 ? 0 : low);
    }
    while (string->kind == MZ_PDF_STRING && text->at < text->end) {
        int next = *text->at++;
        if (next != '\\' || text->at == text->end)
            return next;
        if (*text->at != '\n' && *text->at != '\r')
            return next_escape(text);
        text->at += text->end - text->at > 1 && !memcmp(text->at, "\r\n", 2) ? 2 : 1;
    }
    return -1;
}

mz_pdf_spelling mz_pdf_spell(const mz_pdf_token *name)
{
    mz_pdf_spelling spelt = {"/"};
    const unsigned char *at = name->text.at, *end = name->text.end;
    for (size_t i = 1; name->kind == MZ_PDF_NAME && at < end && i < sizeof spelt.text - 1; i++) {
        bool escaped = end - at > 2 && *at == '#' && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
        spelt.text[i] = (char)(escaped ? hex_value(at[1]) * 16 + hex_value(at[2]) : *at);
        at += escaped ? 3 : 1;
    }
    return spelt;
}
