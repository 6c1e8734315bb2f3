#include "loader.h"

#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The structs as the first ABI level has them; no plugin's are shorter. */
#define FIRST_DESCRIPTOR_SIZE (offsetof(mz_descriptor, run) + sizeof(void (*)(void)))
#define FIRST_OPTION_SIZE (offsetof(mz_option, initial_text) + sizeof(char *))

#define KNOWN_NEEDS (2U * MZ_NEEDS_NO_PINS - 1)
#define RULE_TRAITS (MZ_OPEN_BOARD | MZ_LEAPS | MZ_NO_CELL_TWICE | MZ_WHOLE_CELLS | MZ_COUNTS_TURNS)
#define LONGEST_NAME 40
#define PLAIN "abcdefghijklmnopqrstuvwxyz0123456789"
#define LARGEST_EXACT_INTEGER 9007199254740992.0

/* Names stand in option strings, file names and pages, so they keep to a few characters. */
static bool is_name(const char *name, const char *allowed)
{
    return name && name[0] >= 'a' && name[0] <= 'z' && strlen(name) <= LONGEST_NAME &&
           strspn(name, allowed) == strlen(name);
}

static const char *choice_fault(const mz_option *option)
{
    uint32_t count = 0;
    for (; option->choices && option->choices[count]; count++) {
        if (!is_name(option->choices[count], PLAIN "-_"))
            return "has a choice that is not made of lower-case letters, digits, - and _";
    }
    if (count == 0)
        return "has no choices";
    bool among = option->initial >= 0 && option->initial < count;
    return among && option->initial == floor(option->initial)
               ? NULL
               : "has a default that is not the index of a choice";
}

static const char *range_fault(const mz_option *option)
{
    if (!(fabs(option->least) <= LARGEST_EXACT_INTEGER &&
          fabs(option->most) <= LARGEST_EXACT_INTEGER && option->least < option->most))
        return "needs a range: `least` below `most`, and both within 2^53";
    if (!(option->least <= option->initial && option->initial <= option->most))
        return "has a default outside its range";
    bool whole = option->initial == floor(option->initial) &&
                 option->least == floor(option->least) && option->most == floor(option->most);
    if (option->type == MZ_OPTION_INTEGER && !whole)
        return "is an integer with a fraction in its range or default";
    return NULL;
}

static const char *option_fault(const mz_option *option)
{
    if (!is_name(option->name, PLAIN "_"))
        return "needs a name of lower-case letters, digits and _";
    if (!option->help)
        return "has no help";
    switch (option->type) {
    case MZ_OPTION_NUMBER:
    case MZ_OPTION_INTEGER:
        return range_fault(option);
    case MZ_OPTION_BOOLEAN:
        return option->initial == 0 || option->initial == 1 ? NULL : "needs a default of 0 or 1";
    case MZ_OPTION_CHOICE:
        return choice_fault(option);
    case MZ_OPTION_TEXT:
        return option->initial_text ? NULL : "has no default text";
    default:
        return "has an unknown type";
    }
}

static const char *rule_fault(const mz_descriptor *descriptor)
{
    uint32_t traits = descriptor->traits;
    if (descriptor->kind != MZ_RULE)
        return descriptor->moves || traits & RULE_TRAITS ? "has what only a rule can" : NULL;
    if (!descriptor->moves)
        return "is a rule, and needs a function `moves`";
    if (!descriptor->instruction)
        return "is a rule, and needs an instruction to print";
    if (traits & MZ_LEAPS && !(traits & MZ_OPEN_BOARD))
        return "leaps, which only a rule on an open board can";
    return descriptor->promise ? "makes a promise, which a rule does not need" : NULL;
}

static const char *descriptor_fault(const mz_descriptor *descriptor)
{
    bool solver = descriptor->kind == MZ_SOLVER;
    if (!is_name(descriptor->name, PLAIN "-"))
        return "needs a name of up to 40 lower-case letters, digits and -, the first a letter";
    if (descriptor->kind < MZ_GENERATOR || descriptor->kind > MZ_RULE)
        return "needs a kind: MZ_GENERATOR, MZ_TRANSFORM, MZ_SOLVER or MZ_RULE";
    if (!descriptor->summary)
        return "has no summary";
    if (!descriptor->run)
        return "has no run function";
    if (descriptor->revision == 0)
        return "needs a revision, from 1";
    if (descriptor->promise > MZ_PROMISE_SHORTEST ||
        (descriptor->promise && solver != (descriptor->promise >= MZ_PROMISE_ROUTE)))
        return "makes a promise that is not one for its kind";
    if (descriptor->needs & ~KNOWN_NEEDS)
        return "has a need that this mazefolio does not know";
    if (descriptor->needs & MZ_NEEDS_OWN_GRID && !descriptor->grid)
        return "needs its own grid, but names none";
    if (descriptor->traits & MZ_STREAMS && descriptor->kind != MZ_GENERATOR)
        return "claims to stream, which only a generator can";
    if (descriptor->traits & MZ_FIXED_WALLS && descriptor->kind != MZ_GENERATOR)
        return "asks for fixed walls, which only a generator can";
    return rule_fault(descriptor);
}

static bool read_options(mz_context *context, mz_plugin *plugin, const char *path)
{
    const char *next = (const char *)plugin->descriptor.options;
    size_t stride = plugin->descriptor.option_size;
    plugin->descriptor.options = plugin->options;
    for (; next; next += stride) {
        mz_option option = {0};
        memcpy(&option, next, stride < sizeof option ? stride : sizeof option);
        if (!option.name)
            break;
        if (plugin->option_count == MZ_MAX_OPTIONS)
            return mz_fail(context, "%s: the plugin has over %d options", path, MZ_MAX_OPTIONS);
        const char *fault = option_fault(&option);
        for (uint32_t index = 0; index < plugin->option_count; index++) {
            if (strcmp(plugin->options[index].name, option.name) == 0)
                fault = "is listed twice";
        }
        if (fault)
            return mz_fail(context, "%s: the option '%s' %s", path, option.name, fault);
        plugin->options[plugin->option_count++] = option;
    }
    return true;
}

static bool read_descriptor(mz_context *context, mz_plugin *plugin, const mz_descriptor *given,
                            const char *path)
{
    if (given->abi > MZ_ABI)
        return mz_fail(context,
                       "%s: built for a newer mazefolio (plugin ABI %u, and this one has %d); "
                       "rebuild the plugin or update mazefolio",
                       path, given->abi, MZ_ABI);
    if (given->abi == 0 || given->size < FIRST_DESCRIPTOR_SIZE ||
        given->option_size < FIRST_OPTION_SIZE)
        return mz_fail(context, "%s: the descriptor was not made with MZ_PLUGIN", path);
    memcpy(&plugin->descriptor, given, given->size < sizeof *given ? given->size : sizeof *given);
    const char *fault = descriptor_fault(&plugin->descriptor);
    if (fault)
        return mz_fail(context, "%s: the plugin %s", path, fault);
    return read_options(context, plugin, path);
}

mz_plugin *mz_plugin_adopt(mz_context *context, const mz_descriptor *descriptor, const char *path)
{
    mz_plugin *plugin = mz_allocate(context, 1, sizeof *plugin);
    if (!plugin || !read_descriptor(context, plugin, descriptor, path)) {
        free(plugin);
        return NULL;
    }
    return mz_plugin_retain(plugin);
}

/* The system's reason for a failed dlopen, without the path that it begins with. */
static const char *load_error(const char *path)
{
    const char *reason = dlerror();
    size_t length = strlen(path);
    if (!reason)
        return "unknown cause";
    return strncmp(reason, path, length) == 0 && reason[length] == ':' ? reason + length + 2
                                                                       : reason;
}

mz_plugin *mz_plugin_load(mz_context *context, const char *path)
{
    /* Given a bare name, dlopen would search the system's libraries. */
    if (!strchr(path, '/')) {
        mz_fail(context, "%s: a plugin's path must name its folder", path);
        return NULL;
    }
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        mz_fail(context, "%s: not a plugin that can be loaded (%s)", path, load_error(path));
        return NULL;
    }
    const mz_descriptor *descriptor = dlsym(library, "mazefolio_plugin");
    if (!descriptor)
        mz_fail(context, "%s: not a plugin, as it has no descriptor made with MZ_PLUGIN", path);
    mz_plugin *plugin = descriptor ? mz_plugin_adopt(context, descriptor, path) : NULL;
    if (plugin)
        plugin->library = library;
    else
        dlclose(library);
    return plugin;
}

mz_plugin *mz_plugin_retain(mz_plugin *plugin)
{
    atomic_fetch_add(&plugin->references, 1);
    return plugin;
}

void mz_plugin_release(mz_plugin *plugin)
{
    if (!plugin || atomic_fetch_sub(&plugin->references, 1) > 1)
        return;
    if (plugin->library)
        dlclose(plugin->library);
    free(plugin);
}
