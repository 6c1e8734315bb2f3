/* The syntax of a page's content: operands, then an operator. Any bytes are safe to read.
 *
 * This is our own because qpdf's C API does not parse content, and the licences of Poppler and
 * MuPDF would bind the whole program. */
#ifndef MZ_PDF_TOKENS_H
#define MZ_PDF_TOKENS_H

#include "core/base/buffer.h"

#include <stdint.h>

typedef struct mz_pdf_bytes {
    const unsigned char *at, *end;
} mz_pdf_bytes;

typedef enum {
    MZ_PDF_END,
    MZ_PDF_NUMBER,
    MZ_PDF_NAME,
    MZ_PDF_STRING,
    MZ_PDF_HEX_STRING,
    MZ_PDF_ARRAY,
    MZ_PDF_OTHER, /* a dictionary, true, false or null */
    MZ_PDF_OPERATOR,
} mz_pdf_token_kind;

typedef struct mz_pdf_token {
    mz_pdf_token_kind kind;
    mz_pdf_bytes text; /* without its brackets or slash; an array's can be read for its items */
    double number;     /* always finite; 0 for other kinds */
} mz_pdf_token;

enum { MZ_PDF_MOST_OPERANDS = 40 };

typedef struct mz_pdf_operation {
    uint32_t code;             /* the operator's letters as one number; 0 for more than three */
    mz_pdf_bytes text;         /* from the end of the operation before to the end of this one */
    const unsigned char *word; /* where the operator begins in that text */
    int count;
    mz_pdf_token operands[MZ_PDF_MOST_OPERANDS];
} mz_pdf_operation;

/* Whether a code is that of the operator `name`. With a literal this is one comparison. */
static inline bool mz_pdf_is(uint32_t code, const char *name)
{
    return code == (uint32_t)(name[0] | name[1] << 8 | (name[1] ? name[2] << 16 : 0));
}

static inline mz_pdf_bytes mz_pdf_bytes_of(const mz_buffer *buffer)
{
    const unsigned char *start = (const unsigned char *)(buffer->bytes ? buffer->bytes : "");
    return (mz_pdf_bytes){start, start + buffer->length};
}

mz_pdf_token mz_pdf_next_token(mz_pdf_bytes *bytes);

/* False at the end. An inline image is the operator ID, with its keys and values as operands. */
bool mz_pdf_next_operation(mz_pdf_bytes *bytes, mz_pdf_operation *operation);

/* Operand `index` as a number, or 0. */
static inline double mz_pdf_operand(const mz_pdf_operation *operation, int index)
{
    return index < operation->count ? operation->operands[index].number : 0;
}

/* Takes the next byte from a string, or returns -1. */
int mz_pdf_next_byte(mz_pdf_token *string);

/* A name as qpdf spells it: with its slash, and with escapes undone. */
typedef struct mz_pdf_spelling {
    char text[128];
} mz_pdf_spelling;

mz_pdf_spelling mz_pdf_spell(const mz_pdf_token *name);

#endif
