#include "omissions.h"

#include "renderers/cairo/fonts.h"

#include <libxml/xmlreader.h>
#include <string.h>

enum { MOST_SENTENCES = 8, LONGEST_QUOTE = 80 };

typedef struct audit {
    GFile *file;
    GPtrArray *sentences, *font_sentences;
    bool filtered, has_text;
} audit;

/* `format` quotes a piece of the file, which is cut short and made safe for a terminal. */
static void tell(GPtrArray *sentences, const char *format, const char *quoted)
{
    g_autofree char *piece =
        g_utf8_substring(quoted, 0, MIN(LONGEST_QUOTE, g_utf8_strlen(quoted, -1)));
    for (char *at = piece; *at; at++)
        *at = g_ascii_iscntrl(*at) ? '?' : *at;
    g_autofree char *sentence = g_strdup_printf(format, piece);
    if (sentences->len < MOST_SENTENCES &&
        !g_ptr_array_find_with_equal_func(sentences, sentence, g_str_equal, NULL))
        g_ptr_array_add(sentences, g_steal_pointer(&sentence));
}

/* librsvg opens only files in the picture's own folder or below it. */
static void check_link(audit *job, const char *link)
{
    if (*link == '#' || *link == '\0' || g_ascii_strncasecmp(link, "data:", 5) == 0)
        return;
    g_autofree char *base = g_file_get_uri(job->file);
    g_autofree char *name = g_strndup(link, strcspn(link, "#"));
    g_autofree char *uri = g_uri_resolve_relative(base, name, G_URI_FLAGS_PARSE_RELAXED, NULL);
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    g_autoptr(GFile) folder = g_file_get_parent(job->file);
    g_autoptr(GFile) linked = g_file_new_for_path(path ? path : "/");
    if (!path || !g_file_has_prefix(linked, folder) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        tell(job->sentences,
             "the linked picture \"%s\" is left out; embed it, or link a file in the same folder",
             name);
}

/* A list of families is met by any one of them that is named and installed. */
static void check_families(audit *job, const char *list)
{
    static const char *const generic[] = {"",          "serif",     "sans-serif", "sans",
                                          "monospace", "mono",      "cursive",    "fantasy",
                                          "inherit",   "system-ui", NULL};
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    const char *missing = NULL;
    for (char **name = names; *name; name++) {
        g_autofree char *lower = g_ascii_strdown(g_strstrip(g_strdelimit(*name, "'\"", ' ')), -1);
        if (g_strv_contains(generic, lower))
            continue;
        if (mz_font_is_known(*name))
            return;
        missing = missing ? missing : *name;
    }
    if (missing)
        tell(job->font_sentences,
             "the font \"%s\" is not installed, so another stands in; install it, or turn the text "
             "into paths",
             missing);
}

static void check_style(audit *job, const char *style)
{
    for (const char *at = style; (at = strstr(at, "font-family")) && (at = strchr(at, ':'));) {
        at++;
        g_autofree char *list = g_strndup(at, strcspn(at, ";}!"));
        check_families(job, list);
    }
}

static void check_element(audit *job, xmlTextReaderPtr reader)
{
    static const char *const linking[] = {"image", "use", "feImage", NULL};
    static const char *const lettered[] = {"svg", "g", "text", "tspan", NULL};
    static const char *const unknown[] = {"flowRoot", "foreignObject", "textPath", "meshgradient",
                                          NULL};
    const char *element = (const char *)xmlTextReaderConstLocalName(reader);
    job->has_text |= strcmp(element, "text") == 0;
    job->filtered |= strcmp(element, "filter") == 0;
    bool left_out = g_strv_contains(unknown, element);
    while (xmlTextReaderMoveToNextAttribute(reader) == 1) {
        const char *name = (const char *)xmlTextReaderConstLocalName(reader);
        const char *value = (const char *)xmlTextReaderConstValue(reader);
        if (!value)
            continue;
        /* A part that states its needs comes with another to draw in its place. */
        left_out &= !g_str_has_prefix(name, "required");
        job->filtered |= strcmp(name, "filter") == 0 && strcmp(value, "none") != 0;
        if (strcmp(name, "href") == 0 && g_strv_contains(linking, element))
            check_link(job, value);
        else if (strcmp(name, "font-family") == 0 && g_strv_contains(lettered, element))
            check_families(job, value);
        else if (strcmp(name, "style") == 0 && g_strv_contains(lettered, element))
            check_style(job, value);
    }
    if (left_out)
        tell(job->sentences, "its <%s> is left out; turn it into paths", element);
}

char **mz_find_omissions(GFile *file, bool *filtered)
{
    g_autoptr(GPtrArray) font_sentences = g_ptr_array_new_with_free_func(g_free);
    audit job = {.file = file, .sentences = g_ptr_array_new(), .font_sentences = font_sentences};
    xmlTextReaderPtr reader = xmlReaderForFile(g_file_peek_path(job.file), NULL,
                                               XML_PARSE_NONET | XML_PARSE_NOERROR |
                                                   XML_PARSE_NOWARNING | XML_PARSE_NOCDATA);
    for (bool in_style = false; reader && xmlTextReaderRead(reader) == 1;) {
        int type = xmlTextReaderNodeType(reader);
        if (type == XML_READER_TYPE_ELEMENT) {
            in_style = xmlStrEqual(xmlTextReaderConstLocalName(reader), BAD_CAST "style");
            check_element(&job, reader);
        } else if (type == XML_READER_TYPE_TEXT && in_style) {
            check_style(&job, (const char *)xmlTextReaderConstValue(reader));
        }
    }
    xmlFreeTextReader(reader);

    if (job.has_text)
        g_ptr_array_extend_and_steal(job.sentences, g_steal_pointer(&font_sentences));
    g_ptr_array_add(job.sentences, NULL);
    *filtered = job.filtered;
    return (char **)g_ptr_array_free(job.sentences, FALSE);
}
