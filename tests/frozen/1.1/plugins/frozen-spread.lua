-- A solver in Lua: spread out from the goal until the start is reached.

local function solve(job)
    local queue, onward = { job.goal }, { [job.goal] = job.goal }
    for _, here in ipairs(queue) do
        job:mark(here, "done") -- marks colour the animation
        if here == job.start then
            local route = { here }
            while route[#route] ~= job.goal do
                route[#route + 1] = onward[route[#route]]
            end
            return job:found_route(route)
        end
        for _, step in ipairs(job:passages(here)) do
            if not onward[step.to] then
                onward[step.to], queue[#queue + 1] = here, step.to
            end
        end
    end
end

return {
    name = "frozen-spread",
    kind = "solver",
    promise = "shortest",
    revision = 1, -- raise it whenever a maze would get another route
    summary = "Spreads out from the goal",
    run = solve,
}
