-- A chapter for each rule, which begins gently and grows harder. Copy this file and pass it as
-- --series to make your own. With --rule it has chapters for those rules alone.

-- A rule passes over the kinds that it cannot be played on.
local GRIDS = {
    { grid = "square" },
    { grid = "hex" },
    { grid = "polar" },
    { grid = "square" },
    { grid = "hex", shape = "hexagon", whole_cells = true },
}

-- For the rules that leave the ends where they are put.
local GRIDS_AND_ENDS = {
    { grid = "square" },
    { grid = "hex", start = "top-right", goal = "bottom-left" },
    { grid = "polar" },
    { grid = "square", start = "bottom-left", goal = "top-right" },
    { grid = "hex", shape = "hexagon", whole_cells = true },
    { grid = "square", start = "top", goal = "bottom-right" },
    { grid = "hex", start = "bottom", goal = "top-left" },
}

---The length of a sequence decides how hard its puzzle can be.
---@param turn mazefolio.PuzzleTurn
---@return table
local function sequence(turn)
    local labels = turn.level < 2.8 and { "1-12", "2x", "A-L" }
        or turn.level < 3.6 and { "1-20", "3x20", "5x20" }
        or turn.level < 4.4 and { "A-Z", "1-30", "Z-A" }
        or { "1-40", "2x40" }
    return { grid = { "square", "hex" }, rule = "sequence:of=" .. labels[turn.turn % #labels + 1] }
end

local CHAPTERS = {
    { rule = "entrances" },
    { rule = "hazards", puzzles = GRIDS_AND_ENDS },
    { rule = "collect", puzzles = GRIDS_AND_ENDS },
    { difficulty = "3-5", puzzles = { sequence } },
    { rule = "one-way", puzzles = GRIDS_AND_ENDS },
    { rule = "keys", difficulty = "3.5-6", puzzles = GRIDS_AND_ENDS },
    { rule = "no-left-turn", difficulty = "3-5.2" },
    { rule = "arrows" },
    { rule = "jump" },
}

local SUBTITLE = "{count} mazes with a twist, and their answers"

return {
    book = { words = { subtitle = SUBTITLE, subtitle_rising = SUBTITLE } },
    difficulty = "3-5.6",
    puzzles = GRIDS,
    chapters = function(options)
        local chapters = {}
        for index, rule in ipairs(options.rule or {}) do
            chapters[index] = { rule = rule, title = rule == "none" and "Plain Mazes" or nil }
        end
        return options.rule and chapters or CHAPTERS
    end,
}
