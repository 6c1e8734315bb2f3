#include "gif.h"

#include <gif_lib.h>
#include <string.h>

#define UNCHANGED MZ_GIF_COLORS

struct mz_gif {
    mz_arena *arena;
    GifFileType *file;
    int width, height;

    /* A frame's delay is written before its pixels, so it waits here until the next one differs. */
    uint8_t *waiting;
    int left, top, right, bottom, delay;

    uint8_t shown[]; /* the picture as the viewer has it, and then room for the waiting one */
};

/* A fault of the stream is left for whoever closes it, who can name the file and the cause. */
static int write_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    (void)fwrite(bytes, 1, (size_t)count, file->UserData);
    return count;
}

static void fail(mz_arena *arena, int code)
{
    const char *cause = GifErrorString(code);
    mz_fail(arena->context, "cannot write the GIF: %s", cause ? cause : "out of memory");
    arena->failed = true;
}

mz_gif *mz_gif_open(mz_arena *arena, FILE *stream, int width, int height,
                    const uint32_t colors[MZ_GIF_COLORS])
{
    size_t pixels = (size_t)width * (size_t)height;
    mz_gif *gif = mz_take(arena, 1, sizeof *gif + 2 * pixels);
    if (!gif)
        return NULL;
    *gif = (mz_gif){arena, .width = width, .height = height, .waiting = gif->shown + pixels};
    memset(gif->shown, UNCHANGED, pixels);

    GifColorType entries[MZ_GIF_COLORS + 1] = {0};
    for (int index = 0; index < MZ_GIF_COLORS; index++) {
        uint32_t color = colors[index];
        entries[index] = (GifColorType){color >> 16 & 255, color >> 8 & 255, color & 255};
    }
    ColorMapObject palette = {
        .ColorCount = MZ_GIF_COLORS + 1, .BitsPerPixel = 6, .Colors = entries};
    int code = 0;
    if (!(gif->file = EGifOpen(stream, write_bytes, &code))) {
        fail(arena, code);
        return NULL;
    }
    EGifSetGifVersion(gif->file, true);
    if (!EGifPutScreenDesc(gif->file, width, height, 8, 0, &palette))
        fail(arena, gif->file->Error);
    return gif;
}

static void write_waiting(mz_gif *gif)
{
    if (gif->bottom == 0 || gif->arena->failed)
        return;
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = gif->delay, .TransparentColor = UNCHANGED};
    GifByteType extension[4];
    int length = (int)EGifGCBToExtension(&control, extension), width = gif->right - gif->left;
    bool good = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, extension) &&
                EGifPutImageDesc(gif->file, gif->left, gif->top, width, gif->bottom - gif->top,
                                 false, NULL);
    for (int y = gif->top; good && y < gif->bottom; y++)
        good = EGifPutLine(gif->file, gif->waiting + (size_t)y * gif->width + gif->left, width);
    if (!good)
        fail(gif->arena, gif->file->Error);
}

void mz_gif_add(mz_gif *gif, const uint8_t *pixels, int hundredths)
{
    size_t width = (size_t)gif->width, size = width * (size_t)gif->height;
    if (memcmp(pixels, gif->shown, size) == 0) {
        gif->delay += hundredths;
        return;
    }
    write_waiting(gif);

    gif->left = gif->width;
    gif->right = gif->bottom = 0;
    gif->delay = hundredths;
    memset(gif->waiting, UNCHANGED, size);
    for (int y = 0; y < gif->height; y++) {
        size_t row = y * width;
        if (memcmp(pixels + row, gif->shown + row, width) == 0)
            continue;
        gif->top = gif->bottom ? gif->top : y;
        gif->bottom = y + 1;
        for (int x = 0; x < gif->width; x++) {
            if (pixels[row + x] != gif->shown[row + x]) {
                gif->waiting[row + x] = gif->shown[row + x] = pixels[row + x];
                gif->left = x < gif->left ? x : gif->left;
                gif->right = x >= gif->right ? x + 1 : gif->right;
            }
        }
    }
}

void mz_gif_close(mz_gif *gif)
{
    write_waiting(gif);
    EGifCloseFile(gif->file, NULL); /* only a file that giflib opened itself can fail to close */
}
