#include "figure.h"

#include <stdlib.h>

mz_path *mz_figure_add(mz_context *context, mz_figure *figure, mz_part part, mz_pen pen)
{
    mz_layer *layer = mz_allocate(context, 1, sizeof *layer);
    if (!layer)
        return NULL;
    *layer = (mz_layer){.part = part, .pen = pen, .path.context = context};
    *(figure->last ? &figure->last->next : &figure->first) = layer;
    figure->last = layer;
    return &layer->path;
}

bool mz_figure_complete(mz_context *context, mz_figure *figure)
{
    if (!figure->postponed)
        return true;
    mz_figure *beneath = figure->postponed->draw(context, figure->postponed);
    if (!beneath)
        return false;
    figure->postponed->release(figure->postponed);
    figure->postponed = NULL;
    if (beneath->first) {
        beneath->last->next = figure->first;
        figure->first = beneath->first;
        figure->last = figure->last ? figure->last : beneath->last;
    }
    free(beneath);
    return true;
}

size_t mz_figure_bytes(const mz_figure *figure)
{
    size_t bytes = 0;
    for (const mz_layer *layer = figure->first; layer; layer = layer->next)
        bytes += layer->path.verb_capacity + layer->path.point_capacity * sizeof(mz_point);
    return bytes;
}

void mz_figure_free(mz_figure *figure)
{
    for (mz_layer *layer = figure ? figure->first : NULL, *next; layer; layer = next) {
        next = layer->next;
        mz_path_clear(&layer->path);
        free(layer);
    }
    if (figure && figure->postponed)
        figure->postponed->release(figure->postponed);
    free(figure);
}
