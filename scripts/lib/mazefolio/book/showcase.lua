-- Chooses which of a book's puzzles to show on its cover, its title page and its chapter openers.
-- The choice follows from the puzzles alone, so a reprint makes the same one.
local cast = require "mazefolio.book.cast"
local exhibits = require "mazefolio.book.exhibit"
local options = require "mazefolio.util.options"
local tilings = require "mazefolio.make.tilings"

local showcase = {}

-- Measuring a drawing is slow, so only so many of the best candidates are tried whole.
local TRIES = 6

-- A trait that is not yet shown outweighs most differences in looks.
local NOVELTY = 4

---What is wanted of a puzzle for one place.
---@class mazefolio.Wish: mazefolio.ExhibitOptions
---@field round? boolean The place suits a round maze best.
---@field along? number How far through the legible puzzles to look, from 0 to 1.
---@field shown? table<any, boolean> Puzzles and traits on show nearby. It gains the new ones.

---What tells one kind of puzzle from another at a glance.
---@param exhibit mazefolio.Exhibit
---@return table<string, string>
local function traits_of(exhibit)
    local maze, info = exhibit.puzzle.maze, exhibit.info
    return {
        grid = tostring(info.tiling),
        outline = exhibits.outline(maze) or "none",
        style = exhibit.drawing.tileset or exhibit.drawing.style or "lines",
        photo = maze.recipe.photo,
        rule = maze.rule and maze.rule.name or "none",
        form = info.crossings > 0 and "weave" or info.symmetry and "symmetric" or "plain",
    }
end

-- A drawing with fewer cells is hardly seen to be a maze.
local CELLS_OF_MAZE = 45

---What a drawing adds to a maze's looks: from 1 if it is grey to 5 for a brightly coloured animal.
---@param maze mazefolio.Maze
---@return number
local function color_merit(maze)
    local grid, painted = maze.native:grid(), 0
    for _, tint in ipairs(grid:tints()) do
        local red, green, blue = tint.color // 65536, tint.color // 256 % 256, tint.color % 256
        painted = painted + tint.area * (math.max(red, green, blue) - math.min(red, green, blue))
    end
    local left, top, right, bottom = table.unpack(grid:info().bounds)
    local share = math.abs(painted) / (255 * (right - left) * (bottom - top))
    local name = maze.recipe.drawing
    local merit = name and 1 + 2.5 * math.min(1, 5 * share) + (cast.is_animal(name) and 1.5 or 0)
    return (merit or 0) * math.min(1, maze:cell_count() / CELLS_OF_MAZE) ^ 2
end

---Every place weighs every puzzle, so what is learnt of one is kept as long as its book's style.
---@type table<mazefolio.BookStyle, table<mazefolio.BookPuzzle, mazefolio.Candidate>>
local learnt = setmetatable({}, { __mode = "k" })

---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@return mazefolio.Candidate
local function candidate_of(style, puzzle)
    learnt[style] = learnt[style] or {}
    if not learnt[style][puzzle] then
        ---@class mazefolio.Candidate: mazefolio.Exhibit
        local candidate = exhibits.new(style, puzzle)
        candidate.traits, candidate.color = traits_of(candidate), color_merit(puzzle.maze)
        learnt[style][puzzle] = candidate
    end
    return learnt[style][puzzle]
end

---How well a puzzle would catch the eye in a box.
---@param exhibit mazefolio.Candidate
---@param box mazefolio.Box
---@param round? boolean
---@return number
local function looks(exhibit, box, round)
    local info, traits, rule = exhibit.info, exhibit.traits, exhibit.puzzle.maze.rule
    local radial = (tilings.named[info.tiling or ""] or {}).radial
    local aspect = exhibit.aspect / (box[3] / box[4])
    return 4 * math.min(aspect, 1 / aspect)
        + (radial and (round and 4 or 2) or traits.grid ~= "square" and 1 or 0)
        + (traits.outline ~= "none" and 2.5 or 0)
        + (round and 2 or 1) * exhibit.color
        + (traits.form ~= "plain" and 2 or 0)
        + (traits.style ~= "lines" and 1 or 0)
        - ((exhibit.floors > 1 or info.surface) and 4 or 0)
        - (round and exhibit.puzzle.maze.recipe.notch and 4 or 0)
        - (rule and rule.board and 2 or 0)
end

---The candidates from the best down. Equals keep the order of the book.
---@param style mazefolio.BookStyle
---@param candidates mazefolio.Candidate[]
---@param box mazefolio.Box
---@param wish mazefolio.Wish
---@return mazefolio.Candidate[]
local function ranked(style, candidates, box, wish)
    local scores, shown = {}, wish.shown or {}
    for index, exhibit in ipairs(candidates) do
        local score = looks(exhibit, box, wish.round)
        if wish.along then
            score = score - 3 * math.abs((index - 1) / math.max(#candidates - 1, 1) - wish.along)
        else
            local richness = exhibit.info.cells / (1.5 * style.theme.emblem.cells)
            score = score - 1.5 * math.abs(math.log(richness))
        end
        score = math.floor(100 * score + 0.5)
        for name, value in pairs(exhibit.traits) do
            score = score + (shown[name .. " " .. value] and 0 or 100 * NOVELTY)
        end
        scores[exhibit] = score
    end
    table.sort(candidates, function(a, b)
        return scores[a] > scores[b] or scores[a] == scores[b] and a.puzzle.number < b.puzzle.number
    end)
    return candidates
end

---The puzzle to show in a box: whole if any can be made out there, and else as a detail. One that
---is already shown comes again only if there is no other.
---@param style mazefolio.BookStyle
---@param puzzles mazefolio.BookPuzzle[]
---@param box mazefolio.Box
---@param wish mazefolio.Wish
---@return mazefolio.Exhibit? exhibit Nil if there are no puzzles.
function showcase.choose(style, puzzles, box, wish)
    local shown, fresh, all, legible = wish.shown or {}, {}, {}, {}
    for _, puzzle in ipairs(puzzles) do
        fresh[#fresh + 1] = not shown[puzzle] and puzzle or nil
    end
    for index, puzzle in ipairs(fresh[1] and fresh or puzzles) do
        all[index] = candidate_of(style, puzzle)
        legible[#legible + 1] = exhibits.may_fit(all[index], box) and all[index] or nil
    end
    local chosen
    for _, candidate in ipairs(table.move(ranked(style, legible, box, wish), 1, TRIES, 1, {})) do
        local exhibit = options.merge(candidate)
        if exhibits.try_whole(style, exhibit, box, wish) then
            chosen = exhibit
            break
        end
    end
    chosen = chosen or ranked(style, all, box, wish)[1]
    if chosen then
        shown[chosen.puzzle] = true
        for name, value in pairs(chosen.traits) do
            shown[name .. " " .. value] = true
        end
    end
    return chosen
end

return showcase
