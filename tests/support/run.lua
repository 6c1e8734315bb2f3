-- Runs one test file: run.lua FILE [TEXT]. With TEXT, only the cases whose names contain it.
local source = assert(os.getenv "MAZEFOLIO_SOURCE", "run the tests through ctest")
local build = assert(os.getenv "MAZEFOLIO_BUILD", "run the tests through ctest")
package.path = table.concat({
    source .. "/tests/support/?.lua",
    build .. "/share/lua/5.4/?.lua",
    build .. "/share/lua/5.4/?/init.lua",
    package.path,
}, ";")
package.cpath = build .. "/lib/lua/5.4/?.so;" .. package.cpath

local test = require "test"
local file, only = arg[1], arg[2] or ""
dofile(file)

local passed, failed = 0, 0
for _, case in ipairs(test.cases) do
    if case.name:find(only, 1, true) then
        local ok, problem = xpcall(case.body, debug.traceback)
        print((ok and "ok      " or "FAILED  ") .. case.name)
        if ok then
            passed = passed + 1
        else
            failed = failed + 1
            print(problem)
        end
    end
end
test.clean_up()
print(("%d passed, %d failed"):format(passed, failed))
os.exit(failed == 0 and passed > 0, true)
