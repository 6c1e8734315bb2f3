/* Printing and reading numbers with a decimal point, whatever locale a script has set. */
#ifndef MZ_PRINT_H
#define MZ_PRINT_H

#include <locale.h>
#include <stdarg.h>
#include <stddef.h>

/* Puts this thread in the C locale, until the result is given to the second. */
locale_t mz_enter_c_locale(void);
void mz_leave_c_locale(locale_t before);

/* As snprintf and vsnprintf, in the C locale. */
int mz_print(char *text, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
int mz_vprint(char *text, size_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

#endif
