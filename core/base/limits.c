#include "limits.h"

bool mz_check_cells(mz_context *context, double cells, const char *what)
{
    if (cells <= MZ_MAX_CELLS)
        return true;
    return mz_fail(context, "%.0f cells are past the limit of %d million for a maze %s", cells,
                   MZ_MAX_CELLS / 1000000, what);
}

bool mz_check_picture(mz_context *context, double width, double height)
{
    if (width <= MZ_MAX_PICTURE_SIDE && height <= MZ_MAX_PICTURE_SIDE &&
        width * height <= MZ_MAX_PICTURE_PIXELS)
        return true;
    return mz_fail(context,
                   "a picture of %.0f x %.0f pixels is past the limit of %d a side and %d million "
                   "in all",
                   width, height, MZ_MAX_PICTURE_SIDE, MZ_MAX_PICTURE_PIXELS / 1000000);
}
