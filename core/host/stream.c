/* The generator works on the middle row of a lattice of three, and the maze slides up through it.
 */
#include "stream.h"

#include "work.h"

#include <stdlib.h>
#include <string.h>

typedef struct window {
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
        unsigned along = (unsigned)(column > 0) << MZ_WEST | (unsigned)(column + 1 < width)
                                                                 << MZ_EAST;
        pane->directions[column] = (uint8_t)(!first << MZ_SOUTH);
        pane->directions[width + column] = (uint8_t)(along | across);
        pane->directions[2 * width + column] = (uint8_t)(!last << MZ_NORTH);
    }
}

static void send_line(mz_work *work, const window *pane)
{
    const mz_stream *stream = pane->stream;
    if (!stream->write(stream->reader, pane->line, 2 * (size_t)stream->width + 2))
        mz_work_fault(work, "the stream's reader has gone");
}

static char *fill_line(const window *pane)
{
    size_t length = 2 * (size_t)pane->stream->width + 1;
    pane->line[length] = '\n';
    return memset(pane->line, '#', length);
}

/* The middle row and the wall above it can no longer change. */
static void send_row(mz_work *work, window *pane)
{
    uint32_t width = pane->stream->width;
    char *line = fill_line(pane);
    for (uint32_t column = 0; column < width; column++) {
        bool open = mz_is_open(&work->job, 4 * column + MZ_SOUTH);
        line[2 * column + 1] = "# "[open];
        pane->passages += open;
    }
    if (pane->rows_begun == 1)
        line[1] = ' ';
    send_line(work, pane);

    for (uint32_t column = 0; column < width; column++) {
        bool open = mz_is_open(&work->job, 4 * (width + column) + MZ_EAST);
        line[2 * column + 1] = ' ';
        line[2 * column + 2] = "# "[open];
        pane->passages += open;
    }
    send_line(work, pane);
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

static void close_maze(mz_work *work, window *pane)
{
    uint32_t width = pane->stream->width;
    if (work->request->plugin->descriptor.promise == MZ_PROMISE_PERFECT &&
        pane->passages + 1 != pane->rows_begun * width)
        mz_work_fault(work, "it broke its promise of a perfect maze");
    fill_line(pane)[2 * width - 1] = ' ';
    send_line(work, pane);
    pane->finished = true;
}

static const mz_row *next_row(mz_job *job)
{
    mz_work *work = mz_work_of(job);
    window *pane = work->stream;
    mz_row *row = &work->row;
    uint32_t width = pane->stream->width;
    if (pane->finished)
        return NULL;
    mz_poll(job);
    if (pane->rows_begun > 0) {
        send_row(work, pane);
        slide(job, width);
    }
    if (row->last) {
        close_maze(work, pane);
        return NULL;
    }
    pane->rows_begun++;
    *row = (mz_row){.first = width,
                    .count = width,
                    .last = pane->rows_begun == pane->stream->rows,
                    .slots = mz_slots_for(2 * width),
                    .shift = row->shift + width};
    if (pane->rows_begun <= 2 || row->last)
        lay_out(pane, pane->rows_begun == 1, row->last);
    mz_survey_row(work);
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

bool mz_run_stream(mz_context *context, const mz_request *request, const mz_stream *stream)
{
    const mz_descriptor *plugin = &request->plugin->descriptor;
    size_t width = stream->width;
    if (!(plugin->traits & MZ_STREAMS))
        return mz_fail(context, "%s cannot stream", plugin->name);
    if (width < 1 || width > MZ_MAX_STREAM_WIDTH)
        return mz_fail(context, "a stream is from 1 to %d cells wide", MZ_MAX_STREAM_WIDTH);

    mz_result result = {0};
    window pane = {.stream = stream};
    pane.directions = mz_allocate(context, 3 * width, 1);
    pane.line = mz_allocate(context, 2 * width + 2, 1);
    pane.graph = window_graph(stream->width, pane.directions);
    uint64_t *open = mz_allocate(context, mz_bit_words(pane.graph.edge_limit), sizeof *open);
    mz_work *work = mz_work_new(context, request, &result);
    bool done = pane.directions && pane.line && open && work;
    if (done) {
        work->stream = &pane;
        work->host.next_row = next_row;
        work->host.join = join_nothing;
        work->job.graph = &pane.graph;
        work->job.open = open;
        done =
            mz_work_call(work) &&
            (pane.finished || mz_fail(context, "%s: it stopped before the last row", plugin->name));
    }
    mz_work_free(work);
    free(open);
    free(pane.line);
    free(pane.directions);
    return done;
}
