/* Is right with its default, and wrong with one value of an option. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    if (mz_integer(job, "mode") != 2)
        mz_join(job);
}

static const mz_option options[] = {
    {.name = "mode",
     .help = "which way to go",
     .type = MZ_OPTION_CHOICE,
     .choices = (const char *const[]){"first", "second", "third", NULL}},
    {0},
};

MZ_PLUGIN(.name = "broken-option", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .options = options, .run = run);
