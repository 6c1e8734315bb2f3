#include "file_log.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void mz_file_stamp(const struct stat *status, char stamp[static MZ_STAMP_SIZE])
{
    snprintf(stamp, MZ_STAMP_SIZE, "%lld.%ld", (long long)status->st_ctim.tv_sec,
             status->st_ctim.tv_nsec);
}

void mz_log_file(const char *path, bool written)
{
    const char *log_path = getenv("MAZEFOLIO_FILE_LOG");
    if (!log_path)
        return;
    char stamp[MZ_STAMP_SIZE] = "", folder[PATH_MAX] = "", entry[3 * PATH_MAX];
    struct stat status;
    if (stat(path, &status) == 0)
        mz_file_stamp(&status, stamp);
    if (path[0] != '/' && !getcwd(folder, sizeof folder))
        return;
    int length = snprintf(entry, sizeof entry, "%c%s %s%s%s", written ? 'w' : 'r', stamp, folder,
                          folder[0] ? "/" : "", path);

    /* One write to a file that is open for adding is never mixed with another. A file that goes
     * unlogged is only not watched, which is no reason to fail the script. */
    int log = length < (int)sizeof entry ? open(log_path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (log >= 0) {
        (void)!write(log, entry, (size_t)length + 1);
        close(log);
    }
}
