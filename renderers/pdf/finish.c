#include "finish.h"

#include "finish_content.h"
#include "hairlines.h"
#include "spaces.h"

#include <malloc.h>
#include <stdlib.h>

enum { PAGES_TO_TRIM = 256 };

typedef struct pass {
    mz_context *context;
    qpdf_data pdf;
    const mz_pdf_finish *finish;
    mz_pdf_hairlines hairlines;
} pass;

static void set_name(qpdf_data pdf, qpdf_oh dictionary, const char *key, const char *name)
{
    qpdf_oh_replace_key(pdf, dictionary, key, qpdf_oh_new_name(pdf, name));
}

static void set_numbers(qpdf_data pdf, qpdf_oh dictionary, const char *key, const double *numbers,
                        int count)
{
    qpdf_oh array = qpdf_oh_new_array(pdf);
    for (int i = 0; i < count; i++)
        qpdf_oh_append_item(pdf, array, qpdf_oh_new_real_from_double(pdf, numbers[i], 6));
    qpdf_oh_replace_key(pdf, dictionary, key, array);
}

static bool gray_image(const pass *p, qpdf_oh image)
{
    mz_buffer data = {0};
    if (!mz_pdf_get_data(p->context, p->pdf, image, &data))
        return false;
    unsigned char *bytes = (unsigned char *)data.bytes;
    data.length /= 3;
    for (size_t i = 0; i < data.length; i++)
        bytes[i] =
            (unsigned char)lround(mz_pdf_gray(bytes[3 * i], bytes[3 * i + 1], bytes[3 * i + 2]));
    bool ok = mz_pdf_set_data(p->context, p->pdf, image, &data);
    set_name(p->pdf, qpdf_oh_get_dict(p->pdf, image), "/ColorSpace", "/DeviceGray");
    free(data.bytes);
    return ok;
}

/* Cairo's gradients are shadings whose functions blend from one colour, C0, to the next, C1. */
static void gray_gradient(qpdf_data pdf, qpdf_oh object)
{
    qpdf_oh shading = mz_pdf_key(pdf, object, "/Shading");
    shading = mz_pdf_has(pdf, shading, "/ShadingType") ? shading : object;
    if (mz_pdf_has(pdf, shading, "/ShadingType") && qpdf_oh_is_dictionary(pdf, shading))
        set_name(pdf, shading, "/ColorSpace", "/DeviceGray");
    for (int end = 0; end < 2; end++) {
        const char *key = end ? "/C1" : "/C0";
        double rgb[3];
        if (mz_pdf_numbers(pdf, mz_pdf_key(pdf, object, key), 3, rgb))
            set_numbers(pdf, object, key, &(double){mz_pdf_gray(rgb[0], rgb[1], rgb[2])}, 1);
    }
}

static bool finish_object(const pass *p, qpdf_oh object)
{
    qpdf_data pdf = p->pdf;
    bool form = mz_pdf_key_is(pdf, object, "/Subtype", "/Form");
    if (form && p->finish->press)
        qpdf_oh_remove_key(pdf, qpdf_oh_get_dict(pdf, object), "/Group");
    /* Cairo 1.18 begins art with a state that turns masks off, which reads as a use of them. */
    qpdf_oh reset = mz_pdf_key(pdf, mz_pdf_key(pdf, object, "/ExtGState"), "/gs0");
    if (p->finish->press && mz_pdf_key_is(pdf, reset, "/SMask", "/None"))
        qpdf_oh_remove_key(pdf, reset, "/SMask");
    mz_pdf_inking inking = p->finish->figures->inking;
    if (!inking.gray)
        return true;
    if (form || mz_pdf_number_key(pdf, object, "/PatternType", 0) == 1)
        return mz_pdf_gray_content(p->context, pdf, object, inking);
    if (mz_pdf_key_is(pdf, object, "/Subtype", "/Image"))
        return !mz_pdf_key_is(pdf, object, "/ColorSpace", "/DeviceRGB") || gray_image(p, object);
    gray_gradient(pdf, object);
    return true;
}

static bool finish_page(const pass *p, size_t index)
{
    qpdf_oh page = qpdf_get_page_n(p->pdf, index);
    const double *bleed = p->finish->bleeds[index];
    double sheet[4] = {0};
    mz_pdf_numbers(p->pdf, mz_pdf_key(p->pdf, page, "/MediaBox"), 4, sheet);
    double trim[] = {sheet[0] + bleed[0], sheet[1] + bleed[3], sheet[2] - bleed[2],
                     sheet[3] - bleed[1]};
    set_numbers(p->pdf, page, "/TrimBox", trim, 4);
    set_numbers(p->pdf, page, "/BleedBox", sheet, 4);
    if (p->finish->press)
        qpdf_oh_remove_key(p->pdf, page, "/Group");

    mz_buffer content = {0};
    bool ok =
        mz_pdf_get_data(p->context, p->pdf, mz_pdf_key(p->pdf, page, "/Contents"), &content) &&
        (!p->hairlines.scales || mz_pdf_raise_hairlines(&p->hairlines, page, &content)) &&
        mz_pdf_finish_page_content(p->context, p->pdf, page, &content, p->finish->figures,
                                   &p->finish->abridged[index]);
    free(content.bytes);
    return ok;
}

static bool finish_all(pass *p)
{
    qpdf_data pdf = p->pdf;
    if ((size_t)qpdf_get_num_pages(pdf) != p->finish->pages)
        return mz_fail(p->context, "cannot finish the PDF: it has the wrong number of pages");
    int objects = (int)mz_pdf_number_key(pdf, qpdf_get_trailer(pdf), "/Size", 0);
    p->hairlines = (mz_pdf_hairlines){p->context, pdf, p->finish->thinnest, NULL, (size_t)objects};
    if (p->finish->thinnest > 0 &&
        !(p->hairlines.scales = mz_allocate(p->context, (size_t)objects, sizeof(double))))
        return false;
    for (size_t i = 0; i < p->finish->pages; i++) {
        if (mz_interrupted(p->context) || !finish_page(p, i))
            return false;
        qpdf_oh_release_all(pdf);
        /* What the figures give up is their threads' memory, which this one cannot use again. */
        if (i % PAGES_TO_TRIM == PAGES_TO_TRIM - 1)
            malloc_trim(0);
    }
    bool recolored = p->finish->figures->inking.gray;
    for (int id = 1; id < objects && (p->finish->press || recolored); id++) {
        if (mz_interrupted(p->context) || !finish_object(p, qpdf_get_object_by_id(pdf, id, 0)))
            return false;
        qpdf_oh_release_all(pdf);
    }
    if (p->finish->press) {
        qpdf_oh_remove_key(pdf, qpdf_get_trailer(pdf), "/Info");
        qpdf_oh_remove_key(pdf, qpdf_get_root(pdf), "/Outlines");
    }
    return true;
}

qpdf_data mz_pdf_apply_finish(mz_context *context, const char *bytes, size_t length,
                              const mz_pdf_finish *finish)
{
    pass p = {.context = context, .pdf = mz_pdf_new(), .finish = finish};
    bool ok =
        mz_pdf_succeeded(context, p.pdf, qpdf_read_memory(p.pdf, "pages", bytes, length, NULL)) &&
        mz_workers_finish(context, finish->figures->workers) && finish_all(&p);
    free(p.hairlines.scales);
    if (!ok)
        mz_pdf_free(p.pdf);
    return ok ? p.pdf : NULL;
}
