-- The table of seeds holds when the core and the plugins are built by either compiler.
local test = require "test"

local source = test.quote(test.source)

-- The list that the build gives core/grid/tilings.c.
local tilings = test.succeeds(("ls %s/core/grid/tilings"):format(source))
    :gsub("(%S+)%.c\n", "X(%1)")

for _, compiler in ipairs { "gcc -O1", "clang -O2" } do
    test.case("seeds give the pinned mazes under " .. compiler, function()
        local folder = test.path(compiler:match "%a+")
        local compile = ("%s -std=c11 -ffp-contract=off -I%s/core/include"):format(compiler, source)
        local plugins = test.quote(folder .. "/lib/mazefolio/plugins")
        test.succeeds("mkdir -p " .. plugins)
        local each = "for file in %s/plugins/generators/*.c %s/plugins/transforms/*.c; "
            .. 'do %s -shared -fPIC "$file" '
            .. '-o %s/"$(basename "$file" .c)".so || exit; done'
        test.succeeds(each:format(source, source, compile, plugins))
        test.succeeds(table.concat({
            compile,
            "-D_GNU_SOURCE",
            test.quote("-DMZ_EACH_FILE(X)=" .. tilings),
            test.quote(('-DMZ_BUILD="%s"'):format(folder)),
            test.quote(('-DMZ_SOURCE="%s"'):format(test.source)),
            (("-I@ -I@/tests/support @/tests/unit/seeds.c"):gsub("@", { ["@"] = source })),
            ("$(find %s/core -name '*.c' -not -path '*/core/ext/*')"):format(source),
            "-lcmocka -lm -ldl -o",
            test.quote(folder .. "/seeds"),
        }, " "))
        local output, errors = test.succeeds { folder .. "/seeds" }
        test.contains(output .. errors, "[  PASSED  ] 1 test")
    end)
end
