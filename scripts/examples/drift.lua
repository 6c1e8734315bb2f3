-- A generator that likes to dig straight on. Try: mazefolio book --algorithm drift.lua -o book.pdf
---@param job mazefolio.Job
local function carve(job)
    local stack = { job.random:integer(job.cell_count) }
    local visited = { [stack[1]] = true }
    while #stack > 0 do
        local here, chosen = stack[#stack], nil
        local ahead = 2 * here - (stack[#stack - 1] or here) -- cells are numbered along the rows
        local drifts = job.random:number() < job.options.drift
        for _, step in ipairs(job.random:shuffle(job:steps(here))) do
            if not visited[step.to] and (not chosen or drifts and step.to == ahead) then
                chosen = step
            end
        end
        if chosen then
            job:open(chosen.edge)
            visited[chosen.to], stack[#stack + 1] = true, chosen.to
        else
            stack[#stack] = nil
        end
    end
end

local drift = { name = "drift", type = "number", initial = 0.5, least = 0, most = 1 }
return { name = "drift", kind = "generator", promise = "perfect", options = { drift }, run = carve }
