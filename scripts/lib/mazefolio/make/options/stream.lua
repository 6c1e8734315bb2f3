-- The options of a stream.
local read = require "mazefolio.util.read"

return {
    {
        key = "algorithm",
        read = function(value)
            local plugins = require "mazefolio.make.plugins"
            return plugins.format(plugins.choose(value, "generator"))
        end,
        default = "eller",
        value = "NAME",
        help = "a generator that works by rows: eller, sidewinder, binary-tree",
    },
    {
        key = "width",
        read = read.integer(1, 1000000),
        default = 39,
        value = "N",
        help = "cells across; a line has 2N+1 characters",
    },
    {
        key = "rows",
        read = read.integer(1, math.maxinteger),
        value = "N",
        help = "close the maze after this many rows; without it there is no end",
    },
    { key = "seed", read = read.seed, value = "SEED", help = "an integer or any text" },
}
