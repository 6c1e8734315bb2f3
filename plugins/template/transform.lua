-- A transform to start from: now and then, knock through the end of a dead end.
--
-- It is given a finished maze, which may have loops, solid cells, pinned passages or no route. The
-- manual's "Plugins in Lua" lists all that a job offers.

---@param job mazefolio.Job
local function change(job)
    for cell = 1, job.cell_count do
        if #job:passages(cell) == 1 and job.random:number() < job.options.share then
            for _, step in ipairs(job:steps(cell)) do
                if not job:is_open(step.edge) then
                    job:mark(cell, "cursor") -- marks colour the animation
                    job:open(step.edge)
                    break
                end
            end
        end
    end
end

---@type mazefolio.Descriptor
return {
    name = "template",
    kind = "transform",
    traits = { "only-opens", "keeps-route" },
    revision = 1, -- raise it whenever a seed would give another maze
    summary = "Knocks through dead ends",
    options = {
        {
            name = "share",
            help = "the chance that a dead end is opened",
            type = "number",
            initial = 0.5,
            least = 0,
            most = 1,
        },
    },
    run = change,
}
