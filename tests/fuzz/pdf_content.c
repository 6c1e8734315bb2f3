/* A libFuzzer target for the reader of PDF content. The input is both a page's content and that of
 * the form, the pattern and the glyph that the page can call on. */
#include "renderers/pdf/content.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char resources_text[] =
    "<< /Font << /F << /Subtype /TrueType /BaseFont /Plain /FirstChar 65 /Widths [500 600] >>"
    "            /C << /Subtype /Type0 /DescendantFonts [<< /W [1 [300 400] 5 9 250] >>] >>"
    "            /T << /Subtype /Type3 /Encoding << /Differences [97 /a] >> /CharProcs << >> >> >>"
    "   /ExtGState << /G << /LW 0.5 /ca 0.5 /BM /Multiply >> /N << /BM /Normal /SMask /None >> >>"
    "   /ColorSpace << /I [/Indexed /DeviceGray 1 <00ff>] /K [/Separation /Black]"
    "                  /L [/Lab << >>] /N [/DeviceN [/Black /Red] /DeviceRGB] >>"
    "   /Shading << /S << /ColorSpace /DeviceRGB"
    "                     /Function << /FunctionType 2 /C0 [0 0 0] /C1 [1 1 1] >> >> >>"
    "   /XObject << /I << /Subtype /Image /Width 9 /Height 9 /ColorSpace /DeviceCMYK >> >>"
    "   /Pattern << /S << /Shading << /ColorSpace /DeviceGray >> >> >> >>";

static qpdf_oh make_resources(qpdf_data pdf, const uint8_t *data, size_t size)
{
    qpdf_oh resources = qpdf_oh_parse(pdf, resources_text);
    qpdf_oh form = qpdf_oh_new_stream(pdf), none = qpdf_oh_new_null(pdf);
    qpdf_oh_replace_stream_data(pdf, form, data, size, none, none);
    qpdf_oh_replace_key(pdf, qpdf_oh_get_dict(pdf, form), "/Subtype",
                        qpdf_oh_new_name(pdf, "/Form"));
    qpdf_oh_replace_key(pdf, mz_pdf_key(pdf, resources, "/XObject"), "/X", form);
    qpdf_oh_replace_key(pdf, mz_pdf_key(pdf, resources, "/Pattern"), "/X", form);
    qpdf_oh drawn = mz_pdf_key(pdf, mz_pdf_key(pdf, resources, "/Font"), "/T");
    qpdf_oh_replace_key(pdf, mz_pdf_key(pdf, drawn, "/CharProcs"), "/a", form);
    return resources;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mz_context context = {0};
    mz_pdf_source source = {
        .zones = {{10, 10, 50, 50}}, .zone_count = 1, .least_line = 0.75, .gray = true};
    mz_pdf_file file = {.context = &context,
                        .pdf = mz_pdf_new(),
                        .source = &source,
                        .budget = 2e4,
                        .cutter = {.context = &context, .effort = 1e6}};
    qpdf_empty_pdf(file.pdf);
    mz_pdf_page page = {.width = 432, .height = 648, .trim = {9, 9, 423, 639}};
    bool read =
        mz_pdf_read_page(&file, &page, MZ_PDF_IDENTITY, make_resources(file.pdf, data, size),
                         (mz_pdf_bytes){data, data + size});
    /* No content is an error, and no ink is found off the sheet. */
    if (!read || page.art.left < 0 || page.art.right > page.width || page.text.top < 0 ||
        page.text.bottom > page.height || isnan(page.traits.thinnest_line) ||
        isnan(page.traits.smallest_type)) {
        abort();
    }
    mz_pdf_file_clear(&file);
    return 0;
}
