/* What C and C++ spell differently. These headers compile as C11 and as C++11 or later. */
#ifndef MAZEFOLIO_LANGUAGE_H
#define MAZEFOLIO_LANGUAGE_H

/* A struct from all of its members, in order. */
#ifdef __cplusplus
#define MZ_STRUCT(type, ...) (type{__VA_ARGS__})
#else
#define MZ_STRUCT(type, ...) ((type){__VA_ARGS__})
#endif

#endif
