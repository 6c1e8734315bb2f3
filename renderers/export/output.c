#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(mz_context *context, const mz_output *output, int cause)
{
    const char *why = cause == ENOENT ? "its folder does not exist" : strerror(cause);
    return mz_fail(context, "cannot write %s: %s", output->path, why);
}

/* A hidden file beside the target, since a rename cannot cross file systems. Unlike mkstemp, open
 * lets the umask decide the mode. The output's address tells apart the many that may be held. */
static int create_temporary(mz_output *output)
{
    const char *slash = strrchr(output->target, '/');
    int folder = slash ? (int)(slash + 1 - output->target) : 0;
    for (unsigned attempt = (unsigned)(uintptr_t)output;; attempt++) {
        char *name;
        if (asprintf(&name, "%.*s.mazefolio-%ld-%u.part", folder, output->target, (long)getpid(),
                     attempt) < 0)
            return -1;
        int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        int cause = errno;
        if (file >= 0) {
            output->temporary = name;
            return file;
        }
        free(name);
        errno = cause;
        if (cause != EEXIST)
            return -1;
    }
}

static FILE *open_stream(mz_output *output)
{
    struct stat old;
    bool exists = stat(output->path, &old) == 0;
    if (!exists && errno != ENOENT)
        return NULL;
    if (exists && !S_ISREG(old.st_mode))
        return fopen(output->path, "wbe");
    if (exists && access(output->path, W_OK) != 0)
        return NULL;

    output->target = exists ? realpath(output->path, NULL) : strdup(output->path);
    int file = output->target ? create_temporary(output) : -1;
    if (file < 0)
        return NULL;
    if (exists)
        fchmod(file, old.st_mode & 0777);
    FILE *stream = fdopen(file, "wb");
    if (!stream)
        close(file);
    return stream;
}

void mz_output_abandon_all(const mz_output *list)
{
    for (; list; list = list->next) {
        if (list->temporary)
            unlink(list->temporary);
    }
}

mz_output *mz_output_open(mz_context *context, const char *path, mz_output **list)
{
    size_t size = strlen(path) + 1;
    mz_output *output = mz_allocate(context, 1, sizeof *output + size);
    if (!output)
        return NULL;
    memcpy(output->path, path, size);
    if (list) {
        output->link = list;
        output->next = *list;
        if (output->next)
            output->next->link = &output->next;
        *list = output;
    }
    output->stream = open_stream(output);
    if (output->stream)
        return output;
    cannot_write(context, output, errno);
    mz_output_free(output);
    return NULL;
}

mz_output *mz_output_in_memory(mz_context *context)
{
    static const char name[] = "the output";
    mz_output *output = mz_allocate(context, 1, sizeof *output + sizeof name);
    if (!output)
        return NULL;
    memcpy(output->path, name, sizeof name);
    output->stream = open_memstream(&output->bytes, &output->length);
    if (output->stream)
        return output;
    cannot_write(context, output, errno);
    free(output);
    return NULL;
}

static bool finish(mz_context *context, mz_output *output)
{
    FILE *stream = output->stream;
    if (!stream)
        return mz_fail(context, "%s is already closed", output->path);
    output->stream = NULL;

    /* A stream remembers that a write failed but not why, so one more write finds the cause. */
    int cause = 0;
    if (ferror(stream))
        cause = write(fileno(stream), "", 1) < 0 ? errno : EIO;
    if (fclose(stream) != 0 && cause == 0)
        cause = errno;
    if (cause != 0)
        return cannot_write(context, output, cause);
    return !mz_interrupted(context);
}

bool mz_output_rename(mz_context *context, mz_output *output)
{
    if (output->temporary && rename(output->temporary, output->target) != 0)
        return cannot_write(context, output, errno);
    char *temporary = output->temporary;
    output->temporary = NULL;
    free(temporary);
    return true;
}

bool mz_output_commit(mz_context *context, mz_output *output)
{
    return finish(context, output) && mz_output_rename(context, output);
}

mz_output *mz_output_set_aside(mz_context *context, mz_output *output)
{
    if (!finish(context, output))
        return NULL;
    output->set_aside = true;
    return output;
}

void mz_output_free(mz_output *output)
{
    if (!output)
        return;
    if (output->set_aside) {
        output->set_aside = false;
        return;
    }
    if (output->stream)
        fclose(output->stream);
    if (output->temporary)
        unlink(output->temporary);
    if (output->link)
        *output->link = output->next;
    if (output->next)
        output->next->link = output->link;
    free(output->bytes);
    free(output->target);
    free(output->temporary);
    free(output);
}
