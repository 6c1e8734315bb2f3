#include "writing.h"

#include "core/base/workers.h"

#include <fcntl.h>
#include <unistd.h>

static bool write_objects(mz_context *context, qpdf_data pdf, QPDF_ERROR_CODE opened)
{
    if (!mz_pdf_succeeded(context, pdf, opened))
        return false;
    qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
    return mz_pdf_succeeded(context, pdf, qpdf_write(pdf));
}

bool mz_pdf_write_to_buffer(mz_context *context, qpdf_data pdf, mz_buffer *buffer)
{
    bool ok = write_objects(context, pdf, qpdf_init_write_memory(pdf)) &&
              mz_append(context, buffer, qpdf_get_buffer(pdf), qpdf_get_buffer_length(pdf));
    mz_pdf_free(pdf);
    return ok;
}

typedef struct relay {
    int pipe[2];
    FILE *stream;
} relay;

static void *pass_on(void *argument)
{
    const relay *own = argument;
    char block[65536];
    for (ssize_t length; (length = read(own->pipe[0], block, sizeof block)) > 0;)
        (void)fwrite(block, 1, (size_t)length, own->stream);
    return NULL;
}

/* qpdf writes only to memory, where it makes several copies of the whole, or to a file by its name,
 * where it may not notice a full disk. So it is given the name of a pipe. */
bool mz_pdf_write_to_stream(mz_context *context, qpdf_data pdf, FILE *stream)
{
    relay own = {{-1, -1}, stream};
    pthread_t thread;
    bool started = pipe2(own.pipe, O_CLOEXEC) == 0 && mz_start_thread(&thread, pass_on, &own);
    char name[32];
    (void)snprintf(name, sizeof name, "/proc/self/fd/%d", own.pipe[1]);
    bool ok = started
                  ? write_objects(context, pdf, qpdf_init_write(pdf, name))
                  : mz_fail(context, "cannot finish the PDF: too many files or threads are open");
    mz_pdf_free(pdf);
    close(own.pipe[1]);
    if (started)
        pthread_join(thread, NULL);
    close(own.pipe[0]);
    return ok && !mz_interrupted(context);
}
