-- The benchmark: scripts/dev bench [SECTION...] [--daedalus PATH] [--mazegenerator PATH]
local measure = require "measure"

local SECTIONS = { "peers", "grids", "generators", "work", "rules", "targets" }

local parser = require "argparse"("scripts/dev bench", "Prints tables of CPU time and memory.")
parser:argument("sections", "any of " .. table.concat(SECTIONS, ", ")):args("*"):choices(SECTIONS)
parser:option("--daedalus", "the path of a built Daedalus"):argname "PATH"
parser:option("--mazegenerator", "the path of razimantv's mazegen"):argname "PATH"
parser:option("--rounds", "each figure is the median of this many runs", "5"):convert(tonumber)
local args = parser:parse(arg)
measure.rounds = args.rounds

local _ <close> = measure.begin()
for _, section in ipairs(#args.sections > 0 and args.sections or SECTIONS) do
    require(section)(args)
end
