-- mazefolio stream: prints a maze row after row.
local errors = require "mazefolio.util.errors"
local flags = require "mazefolio.cli.flags"
local specs = require "mazefolio.make.options.stream"

local BROKEN_PIPE = 32

---@param command any
local function configure(command)
    flags.add(command, specs, "Stream")
end

---@param args table
local function run(args)
    local given = flags.given(args, specs)
    local maze <close> = require("mazefolio.make.stream").open(given)
    if not given.seed then
        errors.note("seed %s", maze.seed)
    end
    for text in maze.chunk, maze do
        local written, problem, code = io.stdout:write(text)
        if written then
            written, problem, code = io.stdout:flush()
        end
        if code == BROKEN_PIPE then
            return
        elseif not written then
            errors.fail("cannot write the stream: %s", problem)
        end
    end
end

return { summary = "Print an endless maze, row after row.", configure = configure, run = run }
