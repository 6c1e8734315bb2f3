-- Trémaux's method: chalk each passage as you walk it, and never walk one a third time.
--
-- Take any passage with no mark. If it leads to a place where you have been, turn straight back. If
-- there is none left, go back the way you first came. The passages marked once are then the route.

---A random passage from a cell that has no chalk mark.
---@param job mazefolio.Job
---@param cell integer
---@param chalked table<integer, boolean> by edge
---@return mazefolio.JobStep?
local function unmarked_passage(job, cell, chalked)
    local fresh = {}
    for _, step in ipairs(job:passages(cell)) do
        if not chalked[step.edge] then
            fresh[#fresh + 1] = step
        end
    end
    return #fresh > 0 and fresh[job.random:integer(#fresh)] or nil
end

---@param job mazefolio.Job
local function solve(job)
    local route, seen, chalked = { job.start }, { [job.start] = true }, {}
    job:mark(job.start, "active")

    while #route > 0 and route[#route] ~= job.goal do
        local here = route[#route]
        local step = unmarked_passage(job, here, chalked)
        job:mark(here, "cursor")
        if not step then
            job:mark(table.remove(route), "rejected")
        elseif seen[step.to] then
            chalked[step.edge] = true
            job:mark(step.to, "cursor")
        else
            chalked[step.edge], seen[step.to] = true, true
            route[#route + 1] = step.to
            job:mark(step.to, "active")
        end
    end
    if #route > 0 then
        job:found_route(route)
    end
end

---@type mazefolio.Descriptor
return {
    name = "tremaux",
    kind = "solver",
    promise = "route",
    revision = 1,
    summary = "Trémaux's method, as with a piece of chalk",
    account = "A walker chalks each passage on the way through, and picks unmarked ones at random. "
        .. "On coming to a known place by a new passage, the walker turns back. No passage is "
        .. "walked more than twice, and those walked once are the route.",
    look = "One explorer who guesses at each fork, and crosses out what leads nowhere.",
    cost = "Linear time. It is written in Lua, and so is slower than the others.",
    run = solve,
}
