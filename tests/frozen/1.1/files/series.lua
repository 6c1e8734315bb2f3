-- A user's own series, with every field. No outline is in it, so each puzzle is kept by its seed.
local function by_turn(turn)
    local rule = ("sequence:of=1-%d"):format(20 + turn.turn + turn.random:integer(5))
    return { grid = turn.number % 2 == 0 and "hex" or "square", rule = rule, least_cells = 60 }
end

return {
    book = { theme = "minimal", trim = "6x9", min_corridor = "3mm" },
    difficulty = "3-5",
    puzzles = {
        { grid = { "square", "hex-flat", "triangle" }, algorithm = { "wilson", "vortex" } },
        { grid = "polar", center = 2, title = "To the Middle", prompt = "Find the room." },
        { grid = "square", weave = 0.6, style = "rounded", levels = "4-10" },
        { grid = "square", floors = 2, polish = false },
        { grid = "square", start = "left", goal = "right" },
    },
    chapters = {
        { title = "Plain", text = "No rules yet.", share = 2 },
        { title = "Counting", difficulty = "3.5-4.5", puzzles = { by_turn } },
    },
}
