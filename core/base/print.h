/* Printing and reading numbers with a decimal point, whatever locale a script has set. */
#ifndef MZ_PRINT_H
#define MZ_PRINT_H

#include <locale.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* Puts this thread in the C locale, until the result is given to the second. */
locale_t mz_enter_c_locale(void);
void mz_leave_c_locale(locale_t before);

/* As snprintf and vsnprintf, in the C locale. */
int mz_print(char *text, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
int mz_vprint(char *text, size_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

/* Room for any number that the functions below print. */
enum { MZ_NUMBER_SIZE = 32 };

/* The shortest text that reads back as exactly this finite number. */
void mz_print_exact(char text[static MZ_NUMBER_SIZE], double number);

/* Prints units / 10^places with no trailing zeros, as "0.25" or "3", and returns where it ends. It
 * adds no NUL. This is for the millions of numbers in a large drawing or document. */
static inline char *mz_print_decimal(char *text, uint64_t units, int places)
{
    for (; places > 0 && units % 10 == 0; places--)
        units /= 10;

    char digits[MZ_NUMBER_SIZE];
    int count = 0;
    do {
        digits[count++] = (char)('0' + units % 10);
        units /= 10;
    } while (units > 0 || count <= places);

    while (count > 0) {
        if (places > 0 && count == places)
            *text++ = '.';
        *text++ = digits[--count];
    }
    return text;
}

#endif
