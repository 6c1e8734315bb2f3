-- A generator in Lua: a walk that backs out of dead ends, and now and then leaps back along its trail.
return {
    name = "frozen-wander", kind = "generator", promise = "perfect", revision = 1,
    summary = "A random walk",
    options = {
        { name = "leap", type = "number", initial = 0, least = 0, most = 1, help = "the chance of a leap" },
        { name = "from", type = "choice", choices = { "anywhere", "start" }, initial = "anywhere", help = "where it begins" },
    },
    run = function(job)
        local first = job.options.from == "start" and job.start or job.random:integer(job.cell_count)
        local visited, trail = { [first] = true }, { first }
        while trail[1] do
            local at = job.random:number() < job.options.leap and job.random:integer(1, #trail) or #trail
            local onward
            for _, step in ipairs(job.random:shuffle(job:steps(trail[at]))) do
                onward = onward or not visited[step.to] and step
            end
            if onward then
                job:open(onward.edge)
                job:mark(onward.to, "active")
                visited[onward.to], trail[#trail + 1] = true, onward.to
            else
                job:mark(trail[at], "done")
                trail[at] = trail[#trail]
                trail[#trail] = nil
            end
        end
    end,
}
