-- mazefolio stream: prints a maze row after row.
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

local BROKEN_PIPE = 32

---@type mazefolio.Command
return {
    summary = "Print an endless maze, row after row.",
    configure = function(parser)
        flags.add(parser, "stream")
    end,
    run = function(_, given)
        local maze <close> = mz.stream(given)
        if not given.seed then
            mz.messages.note("seed %s", maze.seed)
        end
        for text in maze.chunk, maze do
            local written, problem, code = io.stdout:write(text)
            if written then
                written, problem, code = io.stdout:flush()
            end
            if code == BROKEN_PIPE then
                return
            elseif not written then
                mz.messages.fail("cannot write the stream: %s", problem)
            end
        end
    end,
}
