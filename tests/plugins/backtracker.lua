-- The recursive backtracker. It makes the same draws as the one in C, and so the same mazes.
local function carve(job)
    local stack = { job.random:integer(job.cell_count) }
    local visited = { [stack[1]] = true }
    while #stack > 0 do
        local fresh = {}
        for _, step in ipairs(job:steps(stack[#stack])) do
            fresh[#fresh + 1] = not visited[step.to] and step or nil
        end
        local step = #fresh > 0 and fresh[job.random:integer(#fresh)]
        if step then
            job:open(step.edge)
            job:mark(step.to, "active")
            visited[step.to], stack[#stack + 1] = true, step.to
        else
            job:mark(table.remove(stack), "done")
        end
    end
end
return { name = "in-lua", kind = "generator", promise = "perfect", run = carve }
