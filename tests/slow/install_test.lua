-- Builds a copy of the source, installs it in both ways, removes the copy and its build, and then
-- uses what was installed.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local plugins = require "mazefolio.make.plugins"
local test = require "test"

local quote = test.quote
local prefix = test.path "my prefix é"

test.succeeds "mkdir source"
for _, part in ipairs {
    "CMakeLists.txt",
    "README.md",
    "core",
    "docs",
    "plugins",
    "renderers",
    "scripts",
} do
    test.succeeds { "cp", "-R", test.source .. "/" .. part, "source" }
end
test.succeeds "cmake -S source -B source/build -G Ninja && cmake --build source/build"
local bare = {
    plain = test.run "source/build/mazefolio book --count 1 --theme children -o bare.pdf",
    named = test.run "source/build/mazefolio maze --start-art rabbit -o bare.png",
}
local packages = test.read(test.build .. "/CMakeCache.txt"):match "MAZEFOLIO_PICTURES:PATH=([^\n]*)"
test.succeeds { "cmake", "-S", "source", "-B", "source/build", "-DMAZEFOLIO_PICTURES=" .. packages }
test.succeeds "cmake --build source/build"
test.succeeds { "cmake", "--install", "source/build", "--prefix", test.path "first prefix" }
test.succeeds "cpack --config source/build/CPackConfig.cmake -B package && mv package/*.deb it.deb"
test.succeeds "dpkg-deb --extract it.deb root && rm -rf source package"
test.succeeds { "mv", "first prefix", prefix }

-- Runs a line of shell with nothing of the checkout in its environment.
local function shell(where, line)
    local path = "PATH=" .. where .. "/bin:" .. os.getenv "PATH"
    local home, named = "HOME=" .. test.path "", "PREFIX=" .. where
    return test.succeeds { "env", "-i", path, home, named, "bash", "-ec", line }
end

for name, where in pairs { ["a prefix"] = prefix, ["the package"] = test.path "root/usr" } do
    local function case(what, body)
        test.case(name .. " " .. what, function()
            body(function(line)
                return shell(where, line)
            end, where)
        end)
    end

    case("has no link but the library's name, and no path of the build", function(run)
        local links = run 'cd "$PREFIX" && find . -type l -printf "%p > %l\\n"'
        test.equal(links, "./lib/libmazefolio.so > libmazefolio.so.1\n")
        test.equal(run("grep -rlI " .. quote(test.path "source") .. ' "$PREFIX" || true'), "")
    end)

    case("holds the core once, and finds it by relative paths alone", function(run)
        local cores = run 'cd "$PREFIX" && find . -type f -name "libmazefolio.so*"'
        test.equal(cores, "./lib/libmazefolio.so.1\n")
        local users = '"$PREFIX/bin/mazefolio" "$PREFIX"/lib/lua/5.4/mazefolio/native/*.so'
        local paths = run("objdump -p " .. users .. " | awk '/R(UN)?PATH/ { print $2 }' | uniq")
        test.equal(paths, "$ORIGIN/../lib\n$ORIGIN/../../../../\n")
    end)

    case("has every plugin, and makes a book", function(run)
        local listed = json.decode(run "mazefolio plugin list --json", "the list")
        for index, plugin in ipairs(plugins.list()) do
            test.equal(listed[index].name, plugin.name)
            test.contains(listed[index].path, where)
        end
        test.contains(run "mazefolio --version", mz.version)
        run "mazefolio book --count 3 --grid square,hex,polar -o book.pdf && qpdf --check book.pdf"
        run "mazefolio maze --tileset dungeon --size 6 -o tiles.png"
    end)

    case("has every theme and series, and runs the demo from its examples", function(run)
        for _, folder in ipairs { "themes", "series" } do
            local names = test.succeeds { "ls", test.source .. "/scripts/lib/mazefolio/" .. folder }
            test.equal(run('ls "$PREFIX/share/lua/5.4/mazefolio/' .. folder .. '"'), names)
        end
        run 'mazefolio run "$PREFIX/share/mazefolio/examples/demo.lua" demo.pdf'
        run "qpdf --check demo.pdf"
    end)

    case("has the picture library, with its licences", function(run)
        test.equal(run "mazefolio pictures", mz.describe_pictures() .. "\n")
        run "mazefolio book --count 2 --start-art rabbit --goal-art carrot:color -o named.pdf"
        local folder = where .. "/share/mazefolio/pictures/"
        for _, style in ipairs { "outline", "heavy", "color" } do
            test.equal(
                tonumber((run("ls " .. quote(folder .. style) .. " | wc -l"))),
                #mz.pictures()
            )
        end
        test.contains(test.read(folder .. "OFL-1.1.txt"), "PERMISSION & CONDITIONS")
        test.contains(test.read(folder .. "Apache-2.0.txt"), "END OF TERMS AND CONDITIONS")
        local copyright = test.read(where .. "/share/doc/mazefolio/copyright")
        test.equal(test.read(folder .. "NOTICE.txt"), copyright)
        for _, part in ipairs { "Google LLC", "Apache License", "PERMISSION & CONDITIONS" } do
            test.contains(copyright, part)
        end
    end)

    case("serves stock Lua", function(run)
        local drawn = run [[
            export LUA_PATH="$PREFIX/share/lua/5.4/?.lua;$PREFIX/share/lua/5.4/?/init.lua;;"
            export LUA_CPATH="$PREFIX/lib/lua/5.4/?.so;;"
            lua=$(type -P lua5.4 || echo lua)
            "$lua" -e 'io.write(require("mazefolio").maze({ size = 6, seed = 3 }):to_text())'
        ]]
        test.equal(drawn, mz.maze({ size = 6, seed = 3 }):to_text())
    end)

    case("builds the C example with pkg-config and with CMake, and as C++", function(run)
        test.succeeds "rm -rf embed && mkdir embed"
        test.write(
            "embed/CMakeLists.txt",
            [[
            cmake_minimum_required(VERSION 3.20)
            project(embed C)
            find_package(mazefolio 1 REQUIRED)
            add_executable(embed embed.c)
            target_link_libraries(embed PRIVATE mazefolio::mazefolio)
            ]]
        )
        run [[
            cd embed && cp "$PREFIX/share/mazefolio/examples/embed.c" .
            export PKG_CONFIG_PATH="$PREFIX/lib/pkgconfig"
            flags() { pkg-config --cflags --libs libmazefolio; }
            flags | xargs cc -std=c11 -Wall -Wextra -Wpedantic -Werror embed.c -o direct
            flags | xargs c++ -x c++ -Wall -Wextra -Wpedantic -Werror embed.c -o plus
            cmake -S . -B build -DCMAKE_PREFIX_PATH="$PREFIX" && cmake --build build
        ]]
        assert(select(2, test.read(test.path "embed/embed.c"):gsub("\n", "")) < 40)
        local maze, lines =
            mz.maze { grid = "hex", size = "6x4", algorithm = "wilson", seed = 7 }, {}
        for index, pair in ipairs(maze:passages()) do
            lines[index] = ("%d %d\n"):format(pair[1] - 1, pair[2] - 1)
        end
        local route = table.concat(maze:solve(), " "):gsub("%d+", function(cell)
            return math.tointeger(cell - 1)
        end)
        local wanted = table.concat(lines) .. "solution: " .. route .. "\n"
        test.equal(run "embed/direct && embed/plus && embed/build/embed", wanted:rep(3))
    end)

    case("runs the examples of a generator, a map and a story book", function(run)
        local output = run [[
            examples="$PREFIX/share/mazefolio/examples"
            mazefolio plugin check "$examples/drift.lua"
            mazefolio book --count 4 --algorithm "$examples/drift.lua" -o drift.pdf
            mazefolio run "$examples/treasure-map.lua" map.pdf
            mazefolio run "$examples/story-book.lua" story.pdf
            for book in drift map story; do qpdf --check $book.pdf; done
        ]]
        test.contains(output, "drift.lua passes")
    end)

    case("builds an outside plugin with CMake and with pkg-config", function(run)
        local output = run [[
            rm -rf outside .local && mazefolio plugin new outside && cd outside
            cmake -S . -B build && cmake --build build
            mazefolio plugin check build/outside.so
            export PKG_CONFIG_PATH="$PREFIX/lib/pkgconfig"
            pkg-config --cflags mazefolio | xargs cc -O2 -shared -fPIC outside.c -o direct.so
            mazefolio plugin check direct.so
            cmake --install build
            mazefolio book --count 2 --algorithm outside -o outside.pdf
            rm -r ../.local
        ]]
        test.contains(output, "build/outside.so passes")
        test.contains(output, "direct.so passes")
        local plugin_files =
            'outside/{build/outside,direct}.so "$PREFIX"/lib/mazefolio/plugins/*.so'
        local imports = run("objdump -p " .. plugin_files .. " && nm -Du " .. plugin_files)
        assert(not imports:find "libmazefolio" and not imports:find " mz_", imports)
    end)
end

test.case("a build without the packages of pictures works, and says how to get them", function()
    test.equal({ bare.plain.status, bare.named.status }, { 0, 1 }, bare.plain.errors)
    test.contains(bare.named.errors, "scripts/dev pictures")
end)

test.case("the package is under 8 MB", function()
    local size = #test.read(test.path "it.deb")
    assert(size < 8e6, size)
end)

test.case("the package depends on what it links and on what it loads", function()
    local depends = test.succeeds "dpkg-deb --field it.deb Depends"
    for _, name in ipairs {
        "liblua5.4-0",
        "libcairo2",
        "libqpdf",
        "libgeos-c1",
        "lua-argparse",
        "fonts-lato",
    } do
        test.contains(depends, name)
    end
    assert(not depends:find "%-dev" and not depends:find "mazefolio", depends)
end)

test.case("the man page is clean, and has every command, option and plugin", function()
    local page, warnings =
        shell(prefix, 'groff -man -ww -Tutf8 -P-cbou "$PREFIX/share/man/man1/mazefolio.1"')
    test.equal(warnings, "")
    local function look_for(command)
        test.contains(page, command._name)
        for _, option in ipairs(command._options) do
            test.contains(page, option._hidden and "" or option._aliases[#option._aliases])
        end
        for _, child in ipairs(command._commands) do
            look_for(child)
        end
    end
    look_for(require("mazefolio.cli.main").parser())
    for _, plugin in ipairs(plugins.list()) do
        test.contains(page, plugin.name)
    end
end)

local COMPLETIONS = {
    ["ga"] = "gallery",
    ["pic"] = "pictures",
    ["plugin ch"] = "check",
    ["maze --algo"] = "--algorithm",
    ["maze --algorithm wil"] = "wilson",
    ["maze --grid hex-"] = "hex-flat",
    ["book --printer k"] = "kdp",
}

test.case("bash completes commands, options and values", function()
    for typed, wanted in pairs(COMPLETIONS) do
        local line = [[
            source "$PREFIX/share/bash-completion/completions/mazefolio"
            COMP_WORDS=(mazefolio %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _mazefolio || true; echo "${COMPREPLY[*]}"
        ]]
        test.equal(shell(prefix, line:format(typed)), wanted .. "\n", typed)
    end
end)

test.case("fish completes commands, options and values", function()
    for typed, wanted in pairs(COMPLETIONS) do
        local script = 'source "$PREFIX/share/fish/vendor_completions.d/mazefolio.fish"; '
            .. ("complete -C 'mazefolio %s'"):format(typed)
        test.equal(
            shell(prefix, "LANG=C.UTF-8 fish -c " .. quote(script)):match "^%S*",
            wanted,
            typed
        )
    end
end)

test.case("zsh's completion parses, and lies where Debian's zsh looks", function()
    test.succeeds { "zsh", "-n", prefix .. "/share/zsh/site-functions/_mazefolio" }
    test.contains(test.read(test.path "root/usr/share/zsh/vendor-completions/_mazefolio"), "wilson")
end)
