#include "paths.h"

#include "inks.h"

enum { CURVE_STEPS = 8 };

static bool at_either(double value, double first, double second)
{
    return fabs(value - first) < 0.5 || fabs(value - second) < 0.5;
}

/* A crop mark carries on the line of a trimmed edge, outside the page. */
static bool is_crop_mark(mz_box line, mz_box trim)
{
    bool beside = line.right < trim.left || line.left > trim.right;
    bool beyond = line.bottom < trim.top || line.top > trim.bottom;
    double wide = line.right - line.left, tall = line.bottom - line.top;
    return (beside && tall < 0.01 && wide > 3 && at_either(line.top, trim.top, trim.bottom)) ||
           (beyond && wide < 0.01 && tall > 3 && at_either(line.left, trim.left, trim.right));
}

/* The state cannot change while a path is made, so its stroke can be measured as it goes. Square
 * caps count as round, and mitres as bevels. */
static void line_to(mz_pdf_reader *reader, double x, double y)
{
    mz_pdf_path *path = &reader->path;
    const mz_pdf_state *state = &reader->state;
    const mz_pdf_matrix *m = &state->matrix;
    mz_box line = MZ_EMPTY_BOX;
    mz_pdf_include(&line, m, path->at.x, path->at.y);
    mz_pdf_include(&line, m, x, y);
    path->crop_marks += path->crop_marks < 100 && is_crop_mark(line, reader->page->trim);
    mz_pdf_include(&path->inside, &MZ_PDF_IDENTITY, line.left, line.top);
    mz_pdf_include(&path->inside, &MZ_PDF_IDENTITY, line.right, line.bottom);

    double half = state->line_width / 2, across = 0, down = 0;
    double dx = x - path->at.x, dy = y - path->at.y, length = sqrt(dx * dx + dy * dy);
    if (!state->butt_caps) {
        across = half * sqrt(m->a * m->a + m->c * m->c);
        down = half * sqrt(m->b * m->b + m->d * m->d);
    } else if (length > 0) {
        across = fabs(dx * m->c - dy * m->a) * half / length;
        down = fabs(dx * m->d - dy * m->b) * half / length;
    }
    mz_pdf_include(&path->stroked, &MZ_PDF_IDENTITY, line.left - across, line.top - down);
    mz_pdf_include(&path->stroked, &MZ_PDF_IDENTITY, line.right + across, line.bottom + down);
    path->at = (mz_point){x, y};
}

/* `p` holds the two control points and the end. */
static void curve_to(mz_pdf_reader *reader, const double p[6])
{
    double x = reader->path.at.x, y = reader->path.at.y;
    for (int step = 1; step <= CURVE_STEPS; step++) {
        double t = (double)step / CURVE_STEPS, u = 1 - t;
        double w[] = {u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t};
        line_to(reader, w[0] * x + w[1] * p[0] + w[2] * p[2] + w[3] * p[4],
                w[0] * y + w[1] * p[1] + w[2] * p[3] + w[3] * p[5]);
    }
}

static void close_path(mz_pdf_reader *reader)
{
    if (!mz_pdf_is_empty(reader->path.inside))
        line_to(reader, reader->path.start.x, reader->path.start.y);
}

static void rectangle(mz_pdf_reader *reader, double x, double y, double width, double height)
{
    reader->path.at = reader->path.start = (mz_point){x, y};
    line_to(reader, x + width, y);
    line_to(reader, x + width, y + height);
    line_to(reader, x, y + height);
    close_path(reader);
    const mz_pdf_matrix *m = &reader->state.matrix;
    double wide = fabs(width) * hypot(m->a, m->b), tall = fabs(height) * hypot(m->c, m->d);
    if (fmax(wide, tall) >= MZ_PDF_SHORTEST_BAR && fmin(wide, tall) > 0)
        reader->path.thinnest_bar = fmin(reader->path.thinnest_bar, fmin(wide, tall));
}

static void end_path(mz_pdf_reader *reader, bool fill, bool stroke)
{
    mz_pdf_path *path = &reader->path;
    mz_pdf_state *state = &reader->state;
    mz_pdf_page *page = reader->page;
    bool drawn = !mz_pdf_is_empty(path->inside);
    if (drawn && fill && mz_pdf_paint(reader, &state->fill, path->inside, &page->art) && !stroke)
        page->thinnest_line = fmin(page->thinnest_line, path->thinnest_bar);
    if (drawn && stroke) {
        mz_pdf_paint(reader, &state->stroke, path->stroked, &page->art);
        double weight = state->line_width * sqrt(mz_pdf_area_scale(&state->matrix));
        page->thinnest_line = fmin(page->thinnest_line, weight);
        bool shows = !mz_pdf_is_empty(mz_pdf_intersect(path->stroked, state->clip));
        page->crop_marks += shows && page->crop_marks < 100 ? path->crop_marks : 0;
    }
    if (path->clips)
        state->clip = mz_pdf_intersect(state->clip, path->inside);
    *path = MZ_PDF_NO_PATH;
}

void mz_pdf_operate_path(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    double n[6];
    for (int i = 0; i < 6; i++)
        n[i] = mz_pdf_operand(operation, i);
    uint32_t code = operation->code;
    if (mz_pdf_is(code, "h") || mz_pdf_is(code, "s") || mz_pdf_is(code, "b") ||
        mz_pdf_is(code, "b*"))
        close_path(reader);
    if (mz_pdf_is(code, "m"))
        reader->path.at = reader->path.start = (mz_point){n[0], n[1]};
    else if (mz_pdf_is(code, "l"))
        line_to(reader, n[0], n[1]);
    else if (mz_pdf_is(code, "c"))
        curve_to(reader, n);
    else if (mz_pdf_is(code, "v"))
        curve_to(reader, (double[]){reader->path.at.x, reader->path.at.y, n[0], n[1], n[2], n[3]});
    else if (mz_pdf_is(code, "y"))
        curve_to(reader, (double[]){n[0], n[1], n[2], n[3], n[2], n[3]});
    else if (mz_pdf_is(code, "re"))
        rectangle(reader, n[0], n[1], n[2], n[3]);
    else if (mz_pdf_is(code, "W") || mz_pdf_is(code, "W*"))
        reader->path.clips = true;
    else if (mz_pdf_is(code, "n"))
        end_path(reader, false, false);
    else if (mz_pdf_is(code, "S") || mz_pdf_is(code, "s"))
        end_path(reader, false, true);
    else if (mz_pdf_is(code, "f") || mz_pdf_is(code, "F") || mz_pdf_is(code, "f*"))
        end_path(reader, true, false);
    else if (mz_pdf_is(code, "B") || mz_pdf_is(code, "B*") || mz_pdf_is(code, "b") ||
             mz_pdf_is(code, "b*"))
        end_path(reader, true, true);
    else if (mz_pdf_is(code, "w"))
        reader->state.line_width = fabs(n[0]);
    else if (mz_pdf_is(code, "J"))
        reader->state.butt_caps = n[0] == 0;
}
