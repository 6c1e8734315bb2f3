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

/* The rest are for the millions of numbers in a large drawing or document. Each returns where its
 * text ends, and adds no NUL. Inline, with `places` a constant, they need no division. */

static inline uint64_t mz_power_of_ten(int exponent)
{
    uint64_t power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

static inline char *mz_print_whole(char *text, uint64_t number)
{
    char *end = text + 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > text; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

/* Prints units / 10^places, which is below 1, as ".25". For 0 it prints nothing. */
static inline char *mz_print_fraction(char *text, uint64_t units, int places)
{
    uint64_t tenth = mz_power_of_ten(places - 1);
    if (units > 0)
        *text++ = '.';
    for (; units > 0; units = units % tenth * 10)
        *text++ = (char)('0' + units / tenth);
    return text;
}

/* Prints units / 10^places with no trailing zeros, as "0.25" or "3". */
static inline char *mz_print_decimal(char *text, uint64_t units, int places)
{
    uint64_t one = mz_power_of_ten(places);
    return mz_print_fraction(mz_print_whole(text, units / one), units % one, places);
}

#endif
