/* Opens the file, walks its tree of pages, and has each page read. */
#include "survey.h"

#include "content.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST_TREE = 64, MOST_NODES = 100000, MOST_OBJECTS = 500000 };

/* Forms that use forms can make a small file paint for ever. Reading stops past this many bytes,
 * and so many more for each byte of the file. */
static const double FREE_BUDGET = 1e8, BUDGET_PER_BYTE = 500;

/* Shapes are compared for this many edges, and so many more for each byte of the file. */
static const double FREE_EFFORT = 1e9, EFFORT_PER_BYTE = 500;

/* A node of the tree of pages. qpdf's own walk of the tree has no limit to its depth. */
typedef struct tree_node {
    qpdf_oh object;
    const struct tree_node *parent;
    int depth;
} tree_node;

static qpdf_oh inherited(qpdf_data pdf, const tree_node *node, const char *key)
{
    while (node->parent && !mz_pdf_has(pdf, node->object, key))
        node = node->parent;
    return mz_pdf_key(pdf, node->object, key);
}

/* Sets the page's size and trim, and returns the matrix from its content to the page as shown. */
static mz_pdf_matrix measure_page(qpdf_data pdf, const tree_node *node, mz_pdf_page *page)
{
    static const mz_pdf_matrix turns[] = {
        {1, 0, 0, -1, 0, 0}, {0, 1, 1, 0, 0, 0}, {-1, 0, 0, 1, 0, 0}, {0, -1, -1, 0, 0, 0}};
    double angle = fmod(mz_pdf_number(pdf, inherited(pdf, node, "/Rotate"), 0), 360);
    double unit = fmin(75000, fmax(0.001, mz_pdf_number_key(pdf, node->object, "/UserUnit", 1)));
    mz_pdf_matrix matrix = mz_pdf_multiply(turns[(int)(angle + 360) / 90 % 4],
                                           (mz_pdf_matrix){unit, 0, 0, unit, 0, 0});
    double corners[4] = {0};
    if (!mz_pdf_numbers(pdf, inherited(pdf, node, "/MediaBox"), 4, corners))
        page->damage = "it has no size";
    mz_box sheet = mz_pdf_bound(&matrix, corners);
    if (mz_pdf_numbers(pdf, inherited(pdf, node, "/CropBox"), 4, corners))
        sheet = mz_pdf_intersect(sheet, mz_pdf_bound(&matrix, corners));
    matrix.x = -sheet.left;
    matrix.y = -sheet.top;
    page->width = fmin(1e9, fmax(0, sheet.right - sheet.left));
    page->height = fmin(1e9, fmax(0, sheet.bottom - sheet.top));
    page->trim = (mz_box){0, 0, page->width, page->height};
    if (mz_pdf_numbers(pdf, mz_pdf_key(pdf, node->object, "/TrimBox"), 4, corners)) {
        mz_box trim = mz_pdf_intersect(page->trim, mz_pdf_bound(&matrix, corners));
        page->has_trim = !mz_pdf_is_empty(trim);
        page->trim = page->has_trim ? trim : page->trim;
    }
    return matrix;
}

/* A page's content may be split over several streams, even between operand and operator. */
static void gather_content(mz_pdf_file *file, qpdf_oh node, mz_pdf_page *page, mz_buffer *content)
{
    qpdf_data pdf = file->pdf;
    qpdf_oh streams = mz_pdf_key(pdf, node, "/Contents");
    streams = qpdf_oh_is_null(pdf, streams) ? streams : qpdf_oh_wrap_in_array(pdf, streams);
    for (int i = 0; !file->failed && !page->damage && i < mz_pdf_length(pdf, streams); i++) {
        mz_buffer part = {0};
        if ((double)content->length > file->budget)
            page->damage = MZ_PDF_OVER_BUDGET;
        else if (!mz_pdf_decode(pdf, mz_pdf_item(pdf, streams, i), &part))
            page->damage = "its content cannot be unpacked";
        else
            file->failed = !mz_append(file->context, content, part.bytes, part.length) ||
                           !mz_append(file->context, content, "\n", 1) ||
                           mz_interrupted(file->context);
        free(part.bytes);
    }
}

static bool survey_page(mz_pdf_file *file, const tree_node *node, mz_pdf_survey *survey)
{
    qpdf_data pdf = file->pdf;
    qpdf_oh object = node->object, mark = mz_pdf_mark(pdf);
    mz_pdf_page page = {.annotations = mz_pdf_length(pdf, mz_pdf_key(pdf, object, "/Annots"))};
    mz_pdf_matrix matrix = measure_page(pdf, node, &page);
    mz_buffer content = {0};
    size_t index = survey->pages.count;
    bool abridged = index < file->source->abridged_pages;
    if (!abridged)
        gather_content(file, object, &page, &content);
    bool ok =
        mz_pdf_read_page(file, &page, matrix, inherited(pdf, node, "/Resources"),
                         abridged ? file->source->abridged[index] : mz_pdf_bytes_of(&content));
    free(content.bytes);
    mz_pdf_release_since(pdf, mark);
    return ok && MZ_APPEND(file->context, &survey->pages, page);
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool survey_tree(mz_pdf_file *file, const tree_node *node, int *visited,
                        mz_pdf_survey *survey)
{
    qpdf_oh children = mz_pdf_key(file->pdf, node->object, "/Kids");
    if (mz_interrupted(file->context))
        return false;
    if (node->parent && !qpdf_oh_is_array(file->pdf, children))
        return survey_page(file, node, survey);
    for (int i = 0; i < mz_pdf_length(file->pdf, children); i++) {
        tree_node child = {mz_pdf_item(file->pdf, children, i), node, node->depth + 1};
        if (child.depth == DEEPEST_TREE || ++*visited > MOST_NODES)
            return mz_fail(file->context,
                           "%s is damaged: its list of pages contains itself, or is past the "
                           "limit of 100,000",
                           file->source->path);
        if (!survey_tree(file, &child, visited, survey))
            return false;
    }
    return node->parent || survey->pages.count > 0 ||
           mz_fail(file->context, "%s has no pages", file->source->path);
}

/* Every program signs its files with its name and the date, so those entries do not count. */
static bool has_metadata(qpdf_data pdf)
{
    static const char *const keys[] = {"/Title", "/Author", "/Subject", "/Keywords"};
    qpdf_oh info = mz_pdf_key(pdf, qpdf_get_trailer(pdf), "/Info");
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        qpdf_oh value = mz_pdf_key(pdf, info, keys[i]);
        if (qpdf_oh_is_string(pdf, value) && *qpdf_oh_get_utf8_value(pdf, value))
            return true;
    }
    return mz_pdf_has(pdf, qpdf_get_root(pdf), "/Metadata");
}

/* qpdf finds damage only in the objects that it is asked for. */
static bool touch_objects(mz_context *context, qpdf_data pdf)
{
    double count = fmin(MOST_OBJECTS, mz_pdf_number_key(pdf, qpdf_get_trailer(pdf), "/Size", 0));
    for (int id = 1; id < count && !qpdf_more_warnings(pdf); id++) {
        (void)qpdf_oh_get_type_code(pdf, qpdf_get_object_by_id(pdf, id, 0));
        qpdf_oh_release_all(pdf);
        if (mz_interrupted(context))
            return false;
    }
    return true;
}

static bool measure_file(mz_context *context, const mz_pdf_source *source, size_t *bytes)
{
    struct stat status;
    if (source->bytes) {
        *bytes = source->length;
        return true;
    }
    if (stat(source->path, &status) != 0 || access(source->path, R_OK) != 0)
        return mz_fail(context, "cannot read %s: %s", source->path, strerror(errno));
    *bytes = (size_t)status.st_size;
    return (S_ISREG(status.st_mode) && status.st_size > 0) ||
           mz_fail(context, "%s is not a PDF: it is %s", source->path,
                   S_ISREG(status.st_mode) ? "empty" : "not a file");
}

static bool survey_file(mz_pdf_file *file, const mz_pdf_source *source, mz_pdf_survey *survey)
{
    qpdf_data pdf = file->pdf;
    QPDF_ERROR_CODE code =
        source->bytes ? qpdf_read_memory(pdf, source->path, source->bytes, source->length, NULL)
                      : qpdf_read(pdf, source->path, NULL);
    if (code & QPDF_ERRORS) {
        survey->encrypted = survey->locked =
            qpdf_get_error_code(pdf, qpdf_get_error(pdf)) == qpdf_e_password;
        return survey->locked ||
               mz_fail(file->context, "%s is not a PDF, or is too damaged to read", source->path);
    }
    survey->encrypted = qpdf_is_encrypted(pdf);
    survey->metadata = has_metadata(pdf);
    survey->bookmarks = mz_pdf_has(pdf, mz_pdf_key(pdf, qpdf_get_root(pdf), "/Outlines"), "/First");
    qpdf_oh optional = mz_pdf_key(pdf, qpdf_get_root(pdf), "/OCProperties");
    survey->layers = mz_pdf_length(pdf, mz_pdf_key(pdf, optional, "/OCGs")) > 0;
    file->budget = FREE_BUDGET + BUDGET_PER_BYTE * (double)survey->bytes;
    file->cutter = (mz_pdf_cutter){.context = file->context,
                                   .effort = FREE_EFFORT + EFFORT_PER_BYTE * (double)survey->bytes};
    tree_node root = {.object = mz_pdf_key(pdf, qpdf_get_root(pdf), "/Pages")};
    if (!survey_tree(file, &root, &(int){0}, survey) || !touch_objects(file->context, pdf))
        return false;
    qpdf_error repair = qpdf_has_error(pdf) ? qpdf_get_error(pdf) : qpdf_next_warning(pdf);
    if (repair)
        mz_pdf_quote(survey->damage, sizeof survey->damage,
                     qpdf_get_error_message_detail(pdf, repair));
    return true;
}

bool mz_pdf_survey_file(mz_context *context, const mz_pdf_source *source, mz_pdf_survey *survey)
{
    mz_pdf_file file = {.context = context, .pdf = mz_pdf_new(), .source = source};
    bool ok = measure_file(context, source, &survey->bytes) && survey_file(&file, source, survey);
    mz_pdf_file_clear(&file);
    return ok;
}
