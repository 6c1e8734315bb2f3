/* The generator works on the middle of three rows, and the maze slides up through them. */
#include "stream.h"

#include "rows.h"
#include "services.h"

#include <string.h>

typedef struct sliding_window {
    mz_work work; /* first, so that a job's address is its window's */
    const mz_stream *stream;
    mz_graph graph;
    uint8_t *directions;
    char *line;
    uint64_t rows_begun, passages;
    bool finished;
} sliding_window;

static void lay_out(sliding_window *window, bool first, bool last)
{
    uint32_t width = window->stream->width;
    unsigned across = (unsigned)!first << MZ_NORTH | (unsigned)!last << MZ_SOUTH;
    for (uint32_t column = 0; column < width; column++) {
        unsigned along =
            (column > 0 ? 1U << MZ_WEST : 0) | (column + 1 < width ? 1U << MZ_EAST : 0);
        window->directions[column] = (uint8_t)(!first << MZ_SOUTH);
        window->directions[width + column] = (uint8_t)(along | across);
        window->directions[2 * width + column] = (uint8_t)(!last << MZ_NORTH);
    }
}

static void send_line(sliding_window *window)
{
    const mz_stream *stream = window->stream;
    if (!stream->write(stream->reader, window->line, 2 * (size_t)stream->width + 2))
        mz_work_fault(&window->work, "the stream's reader has gone");
}

static char *fill_line(const sliding_window *window)
{
    size_t length = 2 * (size_t)window->stream->width + 1;
    window->line[length] = '\n';
    return memset(window->line, '#', length);
}

/* The middle row and the wall above it can no longer change. */
static void send_row(sliding_window *window)
{
    uint32_t width = window->stream->width;
    char *line = fill_line(window);
    for (uint32_t column = 0; column < width; column++) {
        bool open = mz_is_open(&window->work.job, 4 * column + MZ_SOUTH);
        line[2 * column + 1] = "# "[open];
        window->passages += open;
    }
    if (window->rows_begun == 1)
        line[1] = ' ';
    send_line(window);

    for (uint32_t column = 0; column < width; column++) {
        bool open = mz_is_open(&window->work.job, 4 * (width + column) + MZ_EAST);
        line[2 * column + 1] = ' ';
        line[2 * column + 2] = "# "[open];
        window->passages += open;
    }
    send_line(window);
}

/* Keeps only the passages that lead down from the middle row, a row higher. */
static void slide(mz_job *job, uint32_t width)
{
    for (uint32_t column = 0; column < width; column++) {
        mz_edge top = 4 * column + MZ_SOUTH, middle = top + 4 * width;
        mz_clear_bit(job->open, top);
        job->open[top / 64] |= (uint64_t)mz_is_open(job, middle) << top % 64;
        mz_clear_bit(job->open, middle);
        mz_clear_bit(job->open, middle - MZ_SOUTH + MZ_EAST);
    }
}

static void close_maze(sliding_window *window)
{
    uint32_t width = window->stream->width;
    if (window->work.plugin->promise == MZ_PROMISE_PERFECT &&
        window->passages + 1 != window->rows_begun * width)
        mz_work_fault(&window->work, "it broke its promise of a perfect maze");
    fill_line(window)[2 * width - 1] = ' ';
    send_line(window);
    window->finished = true;
}

static const mz_row *next_row(mz_job *job)
{
    sliding_window *window = (sliding_window *)job;
    mz_row *row = &window->work.row;
    uint32_t width = window->stream->width;
    if (window->finished)
        return NULL;
    mz_poll(job);
    if (window->rows_begun > 0) {
        send_row(window);
        slide(job, width);
    }
    if (row->last) {
        close_maze(window);
        return NULL;
    }
    row->first = row->count = width;
    row->last = ++window->rows_begun == window->stream->rows;
    row->shift += width;
    if (window->rows_begun <= 2 || row->last)
        lay_out(window, window->rows_begun == 1, row->last);
    mz_survey_row(&window->work);
    return row;
}

static void run_in_window(mz_work *work)
{
    sliding_window *window = (sliding_window *)work;
    mz_job *job = &work->job;
    uint32_t width = window->stream->width;
    window->directions = mz_scratch(job, width, 3);
    window->line = mz_scratch(job, width + 1, 2);
    window->graph = mz_lattice_graph(width, 3, window->directions);
    window->graph.edge_count = 3 * width - 1;
    window->graph.max_degree = 4;
    job->graph = &window->graph;
    job->open = mz_scratch_bits(job, window->graph.edge_limit);
    mz_equip(work);
    work->host.next_row = next_row;
    work->plugin->run(job);
    if (!window->finished)
        mz_work_fault(work, "it stopped before the last row");
}

bool mz_run_stream(mz_context *context, const mz_request *request, const mz_stream *stream)
{
    const mz_descriptor *plugin = &request->plugin->descriptor;
    if (!(plugin->traits & MZ_STREAMS))
        return mz_fail(context, "%s cannot stream", plugin->name);
    mz_result result = {0};
    sliding_window window = {.work = {.context = context, .request = request, .result = &result},
                             .stream = stream};
    return mz_work_try(&window.work, run_in_window);
}
