#include "clips.h"

/* In points. A mark that reaches less far into the clip only touches it. */
static const double GRAZE = 0.01;

typedef struct mz_pdf_clip_shape {
    size_t first, count; /* in the file's `clip_edges` */
    bool even_odd;
} mz_pdf_clip_shape;

static mz_pdf_shape clip_shape(const mz_pdf_file *file, size_t index)
{
    mz_pdf_clip_shape kept = file->clips.items[index];
    return (mz_pdf_shape){file->clip_edges.items + kept.first, kept.count, kept.even_odd};
}

static mz_pdf_shape box_shape(mz_pdf_edge edges[4], mz_box box)
{
    return mz_pdf_rectangle(edges, &MZ_PDF_IDENTITY,
                            (double[]){box.left, box.top, box.right, box.bottom});
}

void mz_pdf_clip_to(mz_pdf_reader *reader, mz_pdf_shape shape)
{
    mz_pdf_file *file = reader->file;
    mz_pdf_clip *clip = &reader->state.clip;
    clip->box = mz_pdf_intersect(clip->box, mz_pdf_shape_box(shape));
    if (mz_pdf_is_empty(clip->box) || mz_pdf_is_box(shape))
        return;
    /* Clips nest as states do, so any shapes past this clip's own are done with. */
    mz_pdf_clip_shape last = clip->end ? file->clips.items[clip->end - 1] : (mz_pdf_clip_shape){0};
    size_t first = last.first + last.count;
    file->clips.count = clip->end;
    file->clip_edges.count = first;
    if (!MZ_MAKE_ROOM(file->context, &file->clip_edges, shape.count) ||
        !MZ_APPEND(file->context, &file->clips,
                   (mz_pdf_clip_shape){first, shape.count, shape.even_odd})) {
        file->failed = true;
        return;
    }
    memcpy(file->clip_edges.items + first, shape.edges, shape.count * sizeof *shape.edges);
    file->budget -= 8 * (double)shape.count;
    clip->end++;
}

mz_pdf_shape mz_pdf_clip_outline(const mz_pdf_reader *reader, mz_pdf_edge edges[4])
{
    const mz_pdf_clip *clip = &reader->state.clip;
    return clip->first < clip->end ? clip_shape(reader->file, clip->end - 1)
                                   : box_shape(edges, clip->box);
}

/* The shapes that must all hold a point for it to show: a window, the mark, and the clip's. */
typedef struct overlap {
    mz_pdf_file *file;
    mz_box box;
    mz_pdf_shape window, mark;
    size_t first_clip, count;
} overlap;

static mz_pdf_shape shape_at(const overlap *o, size_t index)
{
    return index == 0   ? o->window
           : index == 1 ? o->mark
                        : clip_shape(o->file, o->first_clip + index - 2);
}

/* Tries a line beside an edge, on each side. With no effort left, the mark is taken to show. */
static bool shows_beside(const overlap *o, mz_point from, mz_point to)
{
    mz_pdf_cutter *cutter = &o->file->cutter;
    double length = mz_distance(from, to);
    cutter->effort--;
    if (cutter->effort <= 0)
        return true;
    mz_box near = mz_pdf_grown(mz_pdf_box_between(from, to), GRAZE, GRAZE);
    if (length == 0 || mz_pdf_is_empty(mz_pdf_intersect(near, o->box)))
        return false;
    mz_point along = mz_times(mz_minus(to, from), 1 / length);
    for (int side = -1; side <= 1; side += 2) {
        mz_point origin = mz_plus(from, mz_times((mz_point){-along.y, along.x}, side * GRAZE));
        cutter->crossings.count = 0;
        for (size_t i = 0; i < o->count; i++)
            mz_pdf_cut(cutter, shape_at(o, i), (mz_pdf_line){origin, along});
        if (mz_pdf_cuts_overlap(cutter, o->count))
            return true;
    }
    return false;
}

/* What the shapes have in common is bounded by their edges, so it lies beside one of them. */
bool mz_pdf_shows(mz_pdf_reader *reader, mz_box box, const mz_pdf_shape *shape)
{
    const mz_pdf_clip *clip = &reader->state.clip;
    if (mz_pdf_is_empty(mz_pdf_intersect(box, mz_pdf_grown(clip->box, -GRAZE, -GRAZE))))
        return false;
    if (mz_pdf_is_unclipped(clip, box) || (!shape && clip->first == clip->end))
        return true;
    mz_pdf_edge edges[4];
    box = mz_pdf_intersect(mz_pdf_grown(box, GRAZE, GRAZE), clip->box);
    mz_pdf_shape window = box_shape(edges, box);
    overlap o = {reader->file, box,
                 window,       shape ? *shape : window,
                 clip->first,  2 + clip->end - clip->first};
    if (shows_beside(&o, edges[0].from, edges[2].from))
        return true;
    for (size_t i = 0; i < o.count; i++) {
        mz_pdf_shape next = shape_at(&o, i);
        for (size_t edge = 0; edge < next.count; edge++) {
            if (shows_beside(&o, next.edges[edge].from, next.edges[edge].to))
                return true;
        }
    }
    return false;
}
