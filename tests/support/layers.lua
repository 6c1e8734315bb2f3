-- Which source file uses which, and whether that follows the layers of docs/architecture.md.
local read = require "mazefolio.util.read"

local layers = {}

local LIBRARY = "scripts/lib/mazefolio/"

-- Lowest first. A file may use its own layer and those before it.
local ORDER = {
    "core/include/",
    "core/base/",
    "core/grid/",
    "core/maze/",
    "core/host/",
    "core/ext/difficulty/",
    "core/ext/rules/",
    "core/ext/shapes/",
    "core/ext/photo/",
    "plugins/",
    "renderers/figure/",
    "renderers/cairo/",
    "renderers/export/",
    "renderers/pdf/",
    "renderers/animation/",
    "scripts/examples/",
    "scripts/package/",
    "scripts/host/",
    LIBRARY .. "util/",
    LIBRARY .. "model/",
    LIBRARY .. "make/",
    LIBRARY .. "draw/",
    LIBRARY .. "themes/",
    LIBRARY .. "series/",
    LIBRARY .. "book/",
    LIBRARY .. "canvas",
    LIBRARY .. "plugins",
    LIBRARY .. "init",
    LIBRARY .. "cli/",
}

-- These may use their own layer and one other, and nothing else but the loader.
local LOADER = LIBRARY .. "util/lazy"
local ONLY = { ["plugins/"] = "core/include/", [LIBRARY .. "cli/"] = LIBRARY .. "init" }

local function layer_of(unit)
    for rank, prefix in ipairs(ORDER) do
        if unit:sub(1, #prefix) == prefix then
            return prefix, rank
        end
    end
end

---A header and its C file are one unit.
function layers.unit(path)
    return (path:gsub("%.%a+$", ""))
end

---The units that a C file includes.
function layers.includes(path, text)
    local used, folder = {}, path:match "^.*/"
    for open, name in text:gmatch '#%s*include%s*([<"])([^>"]+)' do
        if name:find "^mazefolio/" then
            used[#used + 1] = layers.unit("core/include/" .. name)
        elseif open == '"' then
            local rooted = name:find "^core/" or name:find "^renderers/" or name:find "^scripts/"
            local full = rooted and name or folder .. name
            while full:find("../", 1, true) do
                full = full:gsub("[^/]+/%.%./", "", 1)
            end
            used[#used + 1] = layers.unit(full)
        end
    end
    return used
end

---The units that a Lua file names, and the numbers of the lines that hide a `require`. A name that
---ends in a dot stands for every module in its folder.
function layers.requires(text, units)
    local used, hidden, number, in_function = {}, {}, 0, false
    for line in text:gmatch "([^\n]*)\n" do
        local code = line:gsub("%-%-.*", "")
        number = number + 1
        in_function = (in_function or code:find "%f[%w]function%f[^%w_]") and not code:find "^[e}]"
        if in_function and code:find "%f[%w_.]require%s*[(\"']" then
            hidden[#hidden + 1] = number
        end
        for call, name in code:gmatch "(%w*)[%s(]*[\"']mazefolio([%w_.]*)[\"']" do
            local unit = LIBRARY .. (name == "" and "init" or name:sub(2):gsub("%.", "/"))
            for _, other in ipairs(units) do
                local whole = other == unit and (name ~= "" or call == "require" or call == "lazy")
                if whole or unit:find "/$" and other:sub(1, #unit) == unit then
                    used[#used + 1] = other
                end
            end
        end
    end
    return used, hidden
end

---A line for each use that leads upward or closes a circle, given `uses[unit][other] = true`.
function layers.faults(uses)
    local faults, path, depth, done = {}, {}, {}, {}
    local function visit(unit)
        local layer, rank = layer_of(unit)
        faults[#faults + 1] = not layer and unit .. " is in no layer" or nil
        path[#path + 1], depth[unit] = unit, #path + 1
        for _, other in ipairs(read.keys(uses[unit] or {})) do
            local other_layer, other_rank = layer_of(other)
            local barred = other_layer ~= layer
                and other ~= LOADER
                and (other_layer == "plugins/" or ONLY[layer] and ONLY[layer] ~= other_layer)
            if barred or rank and other_rank and other_rank > rank then
                faults[#faults + 1] = ("%s may not use %s"):format(unit, other)
            elseif depth[other] and other ~= unit then
                local circle = table.concat(path, " > ", depth[other])
                faults[#faults + 1] = ("a circle: %s > %s"):format(circle, other)
            elseif not (done[other] or depth[other]) then
                visit(other)
            end
        end
        path[#path], depth[unit], done[unit] = nil, nil, true
    end
    for _, unit in ipairs(read.keys(uses)) do
        if not done[unit] then
            visit(unit)
        end
    end
    return faults
end

return layers
