-- A generator that digs straight on more often than not: mazefolio book --algorithm drift.lua
---@param job mazefolio.Job
local function carve(job)
    local stack = { { to = job.random:integer(job.cell_count) } }
    local visited = { [stack[1].to] = true }
    while #stack > 0 do
        local top, fresh, ahead = stack[#stack], {}, nil
        for _, step in ipairs(job:steps(top.to)) do
            step.stride = step.to - top.to -- the same stride again is mostly straight on
            fresh[#fresh + 1] = not visited[step.to] and step or nil
            ahead = step.stride == top.stride and not visited[step.to] and step or ahead
        end
        local drifts = job.random:number() < job.options.drift
        local step = drifts and ahead or job.random:shuffle(fresh)[1]
        if step then
            job:open(step.edge)
            visited[step.to], stack[#stack + 1] = true, step
        else
            stack[#stack] = nil
        end
    end
end

local drift = { name = "drift", type = "number", initial = 0.5, least = 0, most = 1 }
return { name = "drift", kind = "generator", promise = "perfect", options = { drift }, run = carve }
