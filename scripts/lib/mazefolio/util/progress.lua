-- A progress bar, shown only on a terminal and only once the work has taken a while.
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local progress = {}

local WIDTH, PATIENCE, INTERVAL = 30, 0.3, 0.05
local shown = false

---Takes the bar off the screen, if it is there.
function progress.clear()
    if shown then
        io.stderr:write "\r\27[K"
        shown = false
    end
end

---A callback that draws the bar, and removes it when the work is done.
---@param label string
---@return fun(done: integer, total: integer)
function progress.bar(label)
    label = read.text(label, "the label")
    local due = system.stderr_is_terminal and system.now() + PATIENCE or math.huge
    return function(done, total)
        if done >= total then
            progress.clear()
        elseif system.now() >= due then
            local filled = WIDTH * done // total
            local bar = ("#"):rep(filled) .. ("-"):rep(WIDTH - filled)
            io.stderr:write(("\r%s [%s] %d/%d\27[K"):format(label, bar, done, total))
            due, shown = system.now() + INTERVAL, true
        end
    end
end

return progress
