-- The space for which a book makes its mazes. Sizes, and so seeds, follow from it, so it is worked
-- out in whole points and from no font.
local geometry = require "mazefolio.book.geometry"

local space = {}

---The space that one maze has on a letter page, for which a theme gives its levels and corridors.
space.LETTER_AREA = 500 * 600

-- That of each maze in a run with a key, by the puzzles on a page. It is the same in every book.
local KEYED = { [1] = { 500, 600 }, [2] = { 500, 260 }, [4] = { 236, 264 }, [6] = { 236, 156 } }

-- In ems: the most that an instruction takes if it has a size of its own.
local WORDS_BAND = 4

---What stands round a maze in a size of its own, in points: the side of a character, and the strip
---of the words above.
---@alias mazefolio.Furniture { art: integer?, words: integer? }

---The space for each maze, when the book will hold about `total` of them.
---@param style mazefolio.BookStyle
---@param total integer
---@param per_page integer
---@param own? table The drawing options of their run.
---@return integer[] # `{ width, height }`
---@return mazefolio.Furniture furniture The space still holds the room for these.
function space.fit(style, total, per_page, own)
    local pages = total // per_page * (style.recipe.blank_backs and 2 or 1) + total // 4 + 6
    local body = geometry.frame(style, geometry.margins(style, pages), 1).body
    local slot = geometry.puzzle_slots(style, body, per_page)[1]
    local drawing = style:drawing(slot.size, own)
    local words = drawing.instruction_size and math.ceil(WORDS_BAND * drawing.instruction_size)
    local furniture = {
        art = not drawing.tileset and style:art_size(slot, drawing.art_size) or nil,
        words = words,
    }
    if furniture.art then
        return { math.floor(slot.maze[3]), math.max(1, math.floor(slot.maze[4])) }, furniture
    end
    -- The arrows and their words take a strip above and below.
    local height = slot.maze[4] - (style:has_pictures(slot) and 4.8 or 2.2) * slot.size
    return { math.floor(slot.maze[3]), math.max(1, math.floor(height)) }, furniture
end

---The space that a run names or that its key implies, if it does either.
---@param given mazefolio.GenerateOptions Checked.
---@return integer[]?
function space.of_run(given)
    local fit = given.fit or given.key and KEYED[given.per_page or 1]
    return fit and { math.max(1, math.floor(fit[1])), math.max(1, math.floor(fit[2])) } or nil
end

---A space less the strip that a sentence over the maze takes.
---@param fit integer[]
---@param letters integer
---@return integer[]
function space.under_words(fit, letters)
    local size = math.max(7, math.min(fit[1] // 30, 12))
    local lines = letters // math.max(1, math.min(2 * fit[1] // size, 84)) + 1
    return { fit[1], math.max(fit[2] - (5 * lines + 4) * size // 4, fit[2] // 2, 1) }
end

---A smaller space gets easier mazes, though not by as much as would keep their corridors' width.
---@param first number On a letter page.
---@param last number
---@param fit integer[]
---@return number[]
function space.levels(first, last, fit)
    local area, tenths = fit[1] * fit[2], 0
    while area * 1.12 < space.LETTER_AREA do
        area, tenths = area * 1.12, tenths + 1
    end
    return { math.max(1, first - tenths / 10), math.max(1, last - tenths / 10) }
end

---A range that ends at a lower level, and still rises by a level and a half if it did.
---@param levels number[]
---@param top number
---@return number[]
function space.lowered(levels, top)
    top = math.max(1, top)
    return { math.max(1, math.min(levels[1], top - math.min(levels[2] - levels[1], 1.5))), top }
end

---The level of one of several puzzles that rise evenly through a range.
---@param levels number[] The first and the last.
---@param index integer
---@param count integer
---@return number
function space.level_at(levels, index, count)
    local share = count > 1 and (index - 1) / (count - 1) or 0
    return math.floor((levels[1] + (levels[2] - levels[1]) * share) * 1000 + 0.5) / 1000
end

return space
