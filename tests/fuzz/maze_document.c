/* Any bytes are either refused with a message, or give a maze that can be saved and read again. */
#include "renderers/export/json/document.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static mz_maze *read_text(mz_context *context, const char *text, size_t length)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_json document = mz_json_open(&arena, text, length);
    mz_json_object members = {0};
    return mz_document_read(&document, &members);
}

static void check_round_trip(mz_context *context, const mz_maze *maze)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        abort();
    mz_json_writer out = {.context = context, .stream = stream};
    mz_json_begin(&out, NULL, "{}", 1, MZ_JSON_SPACED);
    mz_json_string(&out, "format", "mazefolio");
    mz_json_literal(&out, "version", "1");
    bool written = mz_document_write(&out, maze, NULL);
    mz_json_end(&out);
    if (!written || ferror(stream) || fclose(stream))
        abort();
    mz_maze *again = read_text(context, text, length);
    if (!again || mz_maze_fingerprint(again) != mz_maze_fingerprint(maze)) {
        (void)fprintf(stderr, "%s\n%s\n", text, context->message);
        abort();
    }
    mz_maze_free(again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    mz_context context = {0};
    mz_maze *maze = read_text(&context, (const char *)bytes, length);
    if (maze)
        check_round_trip(&context, maze);
    else if (!context.message[0])
        abort();
    mz_maze_free(maze);
    return 0;
}
