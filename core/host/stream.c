/* The generator works on the middle of three rows, and the maze slides up through them. */
#include "stream.h"

#include "rows.h"
#include "services.h"

#include <string.h>

typedef struct window {
    mz_work work; /* first, so that a job's address is its window's */
    const mz_stream *stream;
    mz_graph graph;
    uint8_t *directions;
    char *line;
    uint64_t rows_begun, passages;
    bool finished;
} window;

static void lay_out(window *pane, bool first, bool last)
{
    uint32_t width = pane->stream->width;
    unsigned across = (unsigned)!first << MZ_NORTH | (unsigned)!last << MZ_SOUTH;
    for (uint32_t column = 0; column < width; column++) {
        unsigned along =
            (column > 0 ? 1U << MZ_WEST : 0) | (column + 1 < width ? 1U << MZ_EAST : 0);
        pane->directions[column] = (uint8_t)(!first << MZ_SOUTH);
        pane->directions[width + column] = (uint8_t)(along | across);
        pane->directions[2 * width + column] = (uint8_t)(!last << MZ_NORTH);
    }
}

static void send_line(window *pane)
{
    const mz_stream *stream = pane->stream;
    if (!stream->write(stream->reader, pane->line, 2 * (size_t)stream->width + 2))
        mz_work_fault(&pane->work, "the stream's reader has gone");
}

static char *fill_line(const window *pane)
{
    size_t length = 2 * (size_t)pane->stream->width + 1;
    pane->line[length] = '\n';
    return memset(pane->line, '#', length);
}

/* The middle row and the wall above it can no longer change. */
static void send_row(window *pane)
{
    uint32_t width = pane->stream->width;
    char *line = fill_line(pane);
    for (uint32_t column = 0; column < width; column++) {
        bool open = mz_is_open(&pane->work.job, 4 * column + MZ_SOUTH);
        line[2 * column + 1] = "# "[open];
        pane->passages += open;
    }
    if (pane->rows_begun == 1)
        line[1] = ' ';
    send_line(pane);

    for (uint32_t column = 0; column < width; column++) {
        bool open = mz_is_open(&pane->work.job, 4 * (width + column) + MZ_EAST);
        line[2 * column + 1] = ' ';
        line[2 * column + 2] = "# "[open];
        pane->passages += open;
    }
    send_line(pane);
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

static void close_maze(window *pane)
{
    uint32_t width = pane->stream->width;
    if (pane->work.plugin->promise == MZ_PROMISE_PERFECT &&
        pane->passages + 1 != pane->rows_begun * width)
        mz_work_fault(&pane->work, "it broke its promise of a perfect maze");
    fill_line(pane)[2 * width - 1] = ' ';
    send_line(pane);
    pane->finished = true;
}

static const mz_row *next_row(mz_job *job)
{
    window *pane = (window *)job;
    mz_row *row = &pane->work.row;
    uint32_t width = pane->stream->width;
    if (pane->finished)
        return NULL;
    mz_poll(job);
    if (pane->rows_begun > 0) {
        send_row(pane);
        slide(job, width);
    }
    if (row->last) {
        close_maze(pane);
        return NULL;
    }
    row->first = row->count = width;
    row->last = ++pane->rows_begun == pane->stream->rows;
    row->shift += width;
    if (pane->rows_begun <= 2 || row->last)
        lay_out(pane, pane->rows_begun == 1, row->last);
    mz_survey_row(&pane->work);
    return row;
}

static void join_nothing(mz_job *job)
{
    (void)job;
}

static mz_graph window_graph(uint32_t width, const uint8_t *directions)
{
    mz_graph graph = {.cell_count = 3 * width,
                      .edge_count = 3 * width - 1,
                      .edge_limit = 12 * width,
                      .max_degree = 4,
                      .rows = 3,
                      .columns = width,
                      .directions = directions};
    graph.offsets[MZ_EAST] = (mz_step){1, MZ_EAST};
    graph.offsets[MZ_SOUTH] = (mz_step){width, MZ_SOUTH};
    graph.offsets[MZ_WEST] = (mz_step){0U - 1, MZ_EAST - 4U};
    graph.offsets[MZ_NORTH] = (mz_step){0 - width, MZ_SOUTH - 4 * width};
    return graph;
}

static void run_in_window(mz_work *work)
{
    window *pane = (window *)work;
    mz_job *job = &work->job;
    uint32_t width = pane->stream->width;
    pane->directions = mz_scratch(job, width, 3);
    pane->line = mz_scratch(job, width + 1, 2);
    pane->graph = window_graph(width, pane->directions);
    job->graph = &pane->graph;
    job->open = mz_scratch_bits(job, pane->graph.edge_limit);
    mz_equip(work);
    work->host.next_row = next_row;
    work->host.join = join_nothing;
    work->plugin->run(job);
    if (!pane->finished)
        mz_work_fault(work, "it stopped before the last row");
}

bool mz_run_stream(mz_context *context, const mz_request *request, const mz_stream *stream)
{
    const mz_descriptor *plugin = &request->plugin->descriptor;
    if (!(plugin->traits & MZ_STREAMS))
        return mz_fail(context, "%s cannot stream", plugin->name);
    if (stream->width < 1 || stream->width > MZ_MAX_STREAM_WIDTH)
        return mz_fail(context, "a stream is from 1 to %d cells wide", MZ_MAX_STREAM_WIDTH);
    mz_result result = {0};
    window pane = {.work = {.context = context, .request = request, .result = &result},
                   .stream = stream};
    return mz_work_try(&pane.work, run_in_window);
}
