#include "print.h"

#include <stdio.h>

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
