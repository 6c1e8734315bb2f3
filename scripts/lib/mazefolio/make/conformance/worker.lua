-- The process that subprocess.lua starts: worker.lua FILE. It checks one plugin, and says what it
-- is about to do before each step, so that a crash can be placed.
local conformance = require "mazefolio.make.conformance"
local errors = require "mazefolio.util.errors"
local plugins = require "mazefolio.make.plugins"
local texture = require "mazefolio.make.texture"

---@param tag string
---@param format string
local function send(tag, format, ...)
    io.stdout:write("\30", tag, " ", (format:format(...):gsub("\n", " ")), "\n"):flush()
end

-- An earlier build of the same plugin may well be installed.
---@param plugin mazefolio.Plugin
local function check_name(plugin)
    for _, other in ipairs(plugins.list()) do
        if other.name == plugin.name and other.path ~= plugin.path then
            local text = plugins.is_ours(other)
                    and 'once installed, it is used in place of mazefolio\'s own "%s", %s'
                or 'the name "%s" is already taken by %s'
            send("say", text, other.name, other.path)
        end
    end
end

---@param refusals { grid: string, reason: string }[]
local function tell_refusals(refusals)
    local reasons, grids = {}, {}
    for _, refusal in ipairs(refusals) do
        local kind = refusal.reason:match("[^;]*"):gsub("%d+", "") -- whatever its figures
        reasons[#reasons + 1] = not grids[kind] and { kind, refusal.reason } or nil
        grids[kind] = grids[kind] or {}
        table.insert(grids[kind], refusal.grid)
    end
    for _, reason in ipairs(reasons) do
        local names = grids[reason[1]]
        local more = #names > 1 and (" and %d more"):format(#names - 1) or ""
        send("say", "  refused     %s%s: %s", names[1], more, reason[2])
    end
end

---@param plugin mazefolio.Plugin
---@param how mazefolio.TextureOptions
---@return mazefolio.Texture?
local function measure(plugin, how)
    local text = "%s, given %d by %d cells and a stack of 1 MB"
    local doing = text:format(plugin.name, how.size, how.size)
    send("doing", "%s", doing)
    local ok, found = pcall(texture.measure, plugin, how)
    if not ok then
        -- A plugin may refuse a grid as too large.
        send(errors.is_usage(found) and "say" or "fault", "%s: %s", doing, errors.message(found))
    end
    return ok and found or nil
end

---@param plugin mazefolio.Plugin
local function tell_figures(plugin)
    local found = measure(plugin, { size = 100 })
    if not found then
        return
    end
    send("say", "Texture of %d %s mazes of size %d:", found.mazes, found.grid, found.size)
    for _, key in ipairs(texture.shares) do
        local share = found[key] and ("%5.1f%%"):format(100 * found[key]) or " none"
        send("say", "  %-11s %s", key:gsub("_", " "), share)
    end
    found = measure(plugin, { size = 500, mazes = 1 })
    if found then
        send("say", "Speed at size %d: %.0f ns a cell", found.size, found.nanoseconds)
    end
end

---@param path string
local function check(path)
    local loaded, plugin = pcall(plugins.inspect, path)
    if not loaded then
        send("fault", "%s", errors.message(plugin))
        return
    end
    local promise = plugin.kind == "rule" and "one answer" or plugin.promise
    local heading = "%s: a %s, revision %d, promise: %s"
    send("say", heading, plugin.name, plugin.kind, plugin.revision, promise)
    check_name(plugin)

    local report = conformance.check(plugin, function(doing)
        send("doing", "%s", doing)
    end)
    for _, fault in ipairs(report.faults) do
        send("fault", "%s", fault)
    end
    if #report.faults == 0 then
        send("say", "  checked     %d runs on %d grids", report.runs, report.grids)
        tell_refusals(report.refusals)
        if plugin.kind == "generator" then
            tell_figures(plugin)
        end
    end
end

check(arg[1])
send("finished", "")
