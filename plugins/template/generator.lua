-- A generator to start from: dig onward from the newest cell, and now and then leap to another.
--
-- It sees only cells and the steps between them, so it works on every grid, in every outline, on
-- several floors and with crossings. The manual's "Plugins in Lua" lists all that a job offers.

---@param job mazefolio.Job
local function carve(job)
    -- The cells that may still have an unvisited neighbour.
    local active = { job.random:integer(job.cell_count) }
    local visited = { [active[1]] = true }

    while #active > 0 do
        local leaps = job.random:number() < job.options.leap
        local index = leaps and job.random:integer(#active) or #active
        local fresh = {}
        for _, step in ipairs(job:steps(active[index])) do
            if not visited[step.to] then
                fresh[#fresh + 1] = step
            end
        end
        if #fresh == 0 then
            job:mark(active[index], "done") -- marks colour the animation
            active[index] = active[#active]
            active[#active] = nil
        else
            local step = fresh[job.random:integer(#fresh)]
            job:open(step.edge)
            job:mark(step.to, "active")
            visited[step.to], active[#active + 1] = true, step.to
        end
    end
end

---@type mazefolio.Descriptor
return {
    name = "template",
    kind = "generator",
    promise = "perfect",
    revision = 1, -- raise it whenever a seed would give another maze
    summary = "Digs onward, and now and then leaps back",
    options = {
        {
            name = "leap",
            help = "the chance of going on from a random cell",
            type = "number",
            initial = 0.1,
            least = 0,
            most = 1,
        },
    },
    run = carve,
}
