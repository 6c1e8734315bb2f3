-- A rule in Lua: some passages have a toll, and a solver can pay only one.
--
-- It is given a maze with a route and no loop. The host calls `change` again and again, and undoes
-- each change that makes the puzzle worse, until there is one answer and it is hard enough. The
-- manual's "Writing a rule" has the details.

local function set_up(job)
    job.puzzle = { tolls = {}, count = 0 } -- all of this is put back when a change is undone
    job:carry(2) -- a solver carries 0 until the toll is paid, and then 1
end

local function moves(job, cell, paid)
    for _, step in ipairs(job:passages(cell)) do
        local total = paid + (job.puzzle.tolls[step.edge] and 1 or 0)
        if total <= 1 then
            job:allow(step.to, total)
        end
    end
end

local function change(job)
    local tolls = job.puzzle.tolls
    if job.puzzle.count == job.options.pairs or job.random:integer(2) == 1 then
        local closed = job:move_wall()
        return closed ~= nil and not tolls[closed]
    end
    local loop = job:open_loop()
    for _ = 1, loop and 2 or 0 do
        local edge = assert(loop)[job.random:integer(#loop)].edge
        if tolls[edge] then
            return false
        end
        tolls[edge] = true
    end
    job.puzzle.count = job.puzzle.count + 1
    return loop ~= nil
end

local function review(job, verdict)
    verdict.faults = verdict.faults + job.options.pairs - job.puzzle.count
end

local function show(job)
    local kept = {}
    for _, edge in ipairs(job:edges()) do -- the order of `pairs` would change from run to run
        if job.puzzle.tolls[edge] then
            kept[#kept + 1] = { job:edge_cells(edge) }
            job:put(kept[#kept], { sign = "dot" })
        end
    end
    job:keep_pairs("tolls", kept)
end

return {
    name = "frozen-lua-tolls",
    kind = "rule",
    traits = { "no-cell-twice" },
    revision = 1, -- raise it whenever a seed would give another puzzle
    summary = "Pass at most one toll",
    title = "Toll Roads",
    instruction = "Each dot is a toll, and you can pay only one. Never pass the same spot twice.",
    cells = 200, -- about how many suit level 5
    options = {
        {
            name = "pairs",
            help = "how many pairs of tolls",
            type = "integer",
            initial = 3,
            least = 1,
            most = 6,
        },
    },
    run = set_up,
    moves = moves,
    change = change,
    review = review,
    show = show,
}
