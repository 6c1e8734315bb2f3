/* Under `run --watch`, every thread and process of a run tells the watcher which files it uses.
 *
 * They add to the file that the variable MAZEFOLIO_FILE_LOG names, which util/watch.lua reads. An
 * entry is "r" or "w", the file's stamp, a space, its whole path and a zero byte. */
#ifndef MZ_FILE_LOG_H
#define MZ_FILE_LOG_H

#include <stdbool.h>
#include <sys/stat.h>

enum { MZ_STAMP_SIZE = 48 };

/* Text that changes whenever a file is written. */
void mz_file_stamp(const struct stat *status, char stamp[static MZ_STAMP_SIZE]);

/* Call it before the file is opened. It does nothing where there is no watcher. */
void mz_log_file(const char *path, bool written);

#endif
