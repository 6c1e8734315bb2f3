#include "print.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

locale_t mz_enter_c_locale(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : (locale_t)0;
}

void mz_leave_c_locale(locale_t before)
{
    if (before)
        freelocale(uselocale(before));
}

int mz_vprint(char *text, size_t size, const char *format, va_list arguments)
{
    locale_t before = mz_enter_c_locale();
    int length = vsnprintf(text, size, format, arguments);
    mz_leave_c_locale(before);
    return length;
}

int mz_print(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = mz_vprint(text, size, format, arguments);
    va_end(arguments);
    return length;
}

void mz_print_exact(char text[static MZ_NUMBER_SIZE], double number)
{
    /* Without the point it would be read as an integer, which has no sign at 0. */
    if (number == 0 && signbit(number)) {
        (void)snprintf(text, MZ_NUMBER_SIZE, "-0.0");
        return;
    }
    locale_t before = mz_enter_c_locale();
    for (int digits = 15; digits <= 17; digits++) {
        (void)snprintf(text, MZ_NUMBER_SIZE, "%.*g", digits, number);
        if (strtod(text, NULL) == number)
            break;
    }
    mz_leave_c_locale(before);
}
