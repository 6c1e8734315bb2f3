/* A generator whose descriptor is full of markup, which a gallery must show as text. */
#include <mazefolio/plugin.h>

static void carve(mz_job *job)
{
    if (job->graph->max_degree > 4)
        mz_refuse(job, "<marquee>four sides</marquee>");
    mz_join(job);
}

static const mz_option options[] = {
    {.name = "knob", .help = "<marquee>a knob</marquee>", .type = MZ_OPTION_BOOLEAN},
    {0},
};

MZ_PLUGIN(.name = "markup", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .summary = "<script>document.title = 'taken'</script> & {seed} 100%",
          .account = "</p><img src=x onerror=\"document.title = 'taken'\">",
          .look = "<marquee>'busy'</marquee>", .options = options, .run = carve);
