local mz = require "mazefolio"
local plugins = require "mazefolio.make.plugins"
local test = require "test"

test.succeeds { "mkdir", "plugins" }
test.succeeds { "cp", test.build .. "/tests/plugins/markup.so", "plugins" }
test.succeeds {
    "env",
    "MAZEFOLIO_PLUGIN_PATH=" .. test.path "plugins",
    test.program,
    "gallery",
    "-o",
    "a gallery é",
    "--seed",
    "1",
    "--duration",
    "0.2",
}
local html = test.read(test.path "a gallery é/index.html")

-- Runs inside the page: loads every picture, presses a button, and reports what it found.
local PROBE = [[
<script>
(async () => {
  const settle = () => Promise.all([...document.images].map((picture) => {
    picture.loading = "eager";
    return picture.complete || new Promise((done) => picture.onload = picture.onerror = done);
  }));
  await settle();
  const article = document.querySelector("#plugin-prim"), before = article.querySelector("img").src;
  article.querySelector("button").click();
  const replayed = article.querySelector("img").src != before;
  await settle();
  document.body.textContent = "FOUND" + JSON.stringify({
    title: document.title,
    replayed,
    broken: [...document.images].filter((picture) => !picture.naturalWidth).length,
    films: Object.fromEntries([...document.querySelectorAll("article")].map(
      (each) => [each.id, each.querySelectorAll("img").length])),
    rows: document.querySelectorAll("tbody tr").length,
    injected: document.querySelectorAll("marquee, article script, [onerror]").length,
    words: encodeURIComponent(document.querySelector("#plugin-markup").textContent),
    overflows: document.documentElement.scrollWidth > innerWidth,
  }) + "END";
})();
</script></body>]]

local function browse(path)
    local command = {
        "chromium",
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--user-data-dir=" .. test.path "profile",
        "--virtual-time-budget=20000",
        "--dump-dom",
    }
    command[#command + 1] = test.succeeds "id -u" == "0\n" and "--no-sandbox" or nil
    command[#command + 1] = "file://" .. path
    return (test.succeeds(command))
end

test.case("a browser shows every plugin, replays, and takes descriptors as text", function()
    local page = browse(test.write("a gallery é/probe.html", (html:gsub("</body>", PROBE))))
    local found = require("mazefolio.util.json").decode(assert(page:match "FOUND({.-})END", page))
    test.equal(
        { found.title, found.replayed, found.overflows },
        { "How mazes are made", true, false }
    )
    test.equal({ found.broken, found.injected }, { 0, 0 })
    test.equal(found.rows, #plugins.list "generator" + 1)
    for _, plugin in ipairs(plugins.list()) do
        local least = plugins.has(plugin, "own-grid") and 1 or 3
        if plugin.grids then
            least = plugin.grids:find "hex" and 2 or 1
        end
        assert(found.films["plugin-" .. plugin.name] >= least, plugin.name)
    end
    test.equal(found.films["plugin-markup"], 1)
    local words = found.words:gsub("%%(%x%x)", function(code)
        return string.char(tonumber(code, 16))
    end)
    test.contains(words, "<script>document.title = 'taken'</script> & {seed} 100%")
    test.contains(words, "</p><img src=x onerror=")
    test.contains(words, "<marquee>a knob</marquee>")
    test.contains(words, "Hexagons, Circles: markup needs <marquee>four sides</marquee>")
end)

-- The file of each still picture, by the flags of the command under it.
local samples = {}
for file, words in html:gmatch '<img src="([^"]*)"[^>]*><figcaption><b>.-<code>(.-)</code>' do
    samples[words:gsub("%b<>", ""):gsub("&#39;", "'"):match "^mazefolio maze (.*) %-o "] = file
end

local function sample_with(flags)
    for typed, file in pairs(samples) do
        if typed:find(flags .. " ", 1, true) then
            return typed, file
        end
    end
    error("no picture shows " .. flags)
end

test.case("every grid, style and option of a form has a picture", function()
    for _, group in ipairs(mz.options "maze") do
        for _, option in ipairs(group) do
            if option.key == "grid" or option.key == "style" then
                for _, word in ipairs(option.words) do
                    sample_with(("--%s %s"):format(option.key, word))
                end
            elseif group.title == "Its form" then
                sample_with("--" .. option.key)
            end
        end
    end
end)

test.case("the command under a picture draws it", function()
    test.succeeds { "cp", test.source .. "/scripts/examples/fish.svg", "." }
    for _, flag in ipairs { "--text", "--drawing", "--goal-text", "--surface", "hex-flat" } do
        local typed, file = sample_with(flag)
        test.succeeds(("%s maze %s -o same.json"):format(test.quote(test.program), typed))
        local drawing = { paper = { 320, 320 }, margin = 8, dpi = 144 }
        drawing.solution = typed:find("--solution", 1, true) and true
        mz.load(test.path "same.json"):save(test.path "same.png", drawing)
        assert(
            test.read(test.path "same.png") == test.read(test.path("a gallery é/" .. file)),
            flag
        )
    end
end)

test.case("with --only it shows nothing else", function()
    test.mazefolio { "gallery", "--only", "jump", "--seed", "1", "-o", "jump" }
    test.equal(test.succeeds "ls jump", "index.html\njump.hex.png\njump.square.png\n")
    local page = test.read(test.path "jump/index.html")
    test.contains(page, mz.maze({ rule = "jump", size = 5, seed = 1 }).rule.instruction)
    assert(not page:find 'class="legend"')
end)

test.case("it names nothing outside its folder", function()
    for address in html:gsub(" href=", " src="):gmatch ' src="([^"]*)"' do
        local own = address:find "^[%w.-]+%.gif$" or address:find "^[%w.-]+%.png$"
        assert(address:find "^#" or address == "data:," or own, address)
    end
    assert(not html:find "url%(" and not html:find "https?:")
end)

test.case("bad use is refused", function()
    test.refuses({ "gallery" }, 2, "-o")
    test.refuses({ "gallery", "-o", "g", "--only", "prin" }, 2, "prim")
    test.refuses({ "gallery", "-o", test.write("file", "") }, 1, "needs a folder")
end)
