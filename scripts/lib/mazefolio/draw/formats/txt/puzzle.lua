-- A maze with a rule as text: its items as characters, a key to those, and its answer.
local errors = require "mazefolio.util.errors"
local items = require "mazefolio.model.items"
local moves = require "mazefolio.draw.formats.txt.moves"
local native = require "mazefolio.native.drawing"
local rules = require "mazefolio.draw.rules"
local set = require "mazefolio.util.set"

local puzzle = {}

local LINE = 72
local ARROWS = { "→", "↘", "↓", "↙", "←", "↖", "↑", "↗" }
local SIGNS = { dot = "o", star = "★", cross = "×", bar = "#", gem = "◆", hazard = "X" }
local MEANINGS = { gem = "◆ is a gem.", hazard = "X is a hazard." }

-- The letter of each shape's key. There is no g, since G is the goal.
local KEYS = {}
for index, shape in ipairs(items.SHAPES) do
    KEYS[shape] = ("abcdefhj"):sub(index, index)
end

---Breaks words into lines that suit a terminal, and ends the last.
---@param words string
---@return string
function puzzle.wrap(words)
    local lines = {}
    for paragraph in words:gmatch "[^\n]+" do
        local line
        for word in paragraph:gmatch "[^\0- \127]+" do
            if line and utf8.len(line) + utf8.len(word) >= LINE then
                lines[#lines + 1], line = line, nil
            end
            line = line and line .. " " .. word or word
        end
        lines[#lines + 1] = line
    end
    return table.concat(lines, "\n") .. "\n"
end

---@param what string
local function refuse(what)
    local instead = errors.command_line and "draw it with -o maze.svg, -o maze.png or -o maze.pdf"
        or "save it as .svg, .png or .pdf"
    errors.usage("text cannot show %s; %s", what, instead)
end

---The text of a maze, while it is written on.
---@class mazefolio.TextPuzzle
---@field maze mazefolio.Maze
---@field grid any The native one.
---@field frame mazefolio.TextFrame
---@field lines string[][] The characters of each.
---@field cells table<integer, string> What is to stand in each cell.
---@field notes string[] The sentences of the key, each once.
local Sheet = {}
Sheet.__index = Sheet

---@param sentence? string
function Sheet:note(sentence)
    self.notes[#self.notes + 1] = not set(self.notes)[sentence] and sentence or nil
end

---Writes characters about a point of the grid.
---@param x number
---@param y number
---@param words string
function Sheet:write(x, y, words)
    local origin, scale = self.frame.origin, self.frame.scale
    local line = self.lines[math.floor((y - origin[2]) * scale[2] + 0.5) + 1]
    local column = math.floor((x - origin[1]) * scale[1] + 0.5) + 1 - utf8.len(words) // 2
    for character in words:gmatch(utf8.charpattern) do
        line[column], column = character, column + 1
    end
end

---@param item mazefolio.PlacedItem
---@return string
function Sheet:characters_of(item)
    if item.art then
        refuse "an item that is a picture"
    elseif item.text then
        for _, code in utf8.codes(item.text) do
            -- Terminals give these scripts' characters other widths, or run them leftward.
            if code < 32 or code >= 0x300 and code < 0x370 or code >= 0x590 then
                refuse(("the item %s in its place"):format(errors.show(item.text)))
            end
        end
        return item.text
    elseif item.sign == "arrow" then
        local from, to = item.cell or item.edge[1], item.edge and item.edge[2] or item.toward
        return ARROWS[to and moves.direction(self.grid:cell(from), self.grid:cell(to)) or 1]
    elseif item.sign == "key" or item.sign == "lock" then
        local letter = KEYS[item.shape or "circle"]
        self:note "A small letter is a key, and its capital is its lock."
        return item.sign == "key" and letter or letter:upper()
    end
    self:note(MEANINGS[item.sign])
    return SIGNS[item.sign]
end

---@param solved boolean
function Sheet:add_items(solved)
    local taken = {}
    for _, item in ipairs(self.maze.item_list) do
        local words = (solved or not item.answer_only) and self:characters_of(item)
        if words and item.cell then
            self.cells[item.cell] = (self.cells[item.cell] or "") .. words
        elseif words then
            local from, to = table.unpack(item.edge)
            local edge = math.min(from, to) .. " " .. math.max(from, to)
            if utf8.len(words) > 1 or taken[edge] or not self.maze:is_open(from, to) then
                refuse "an item on a wall, or more than one character in a passage"
            end
            local a, b = self.grid:cell(from), self.grid:cell(to)
            taken[edge] = true
            self:write((a.x + b.x) / 2, (a.y + b.y) / 2, words)
        end
    end
end

---Marks an end in its cell, or in its opening if the cell is in use.
---@param cell integer
---@param opening? mazefolio.Opening
---@param letter string
---@return string name What the key calls the mark, since a label may be the same letter.
function Sheet:add_end(cell, opening, letter)
    if self.cells[cell] and opening then
        self:write(opening.at[1], opening.at[2], letter)
        return ("The %s in the border"):format(letter)
    end
    self.cells[cell] = letter .. (self.cells[cell] or "")
    return self.cells[cell]
end

function Sheet:add_ends()
    local openings, start, goal = self.maze:openings(), self.maze:ends()
    for index, entrance in ipairs(openings.entrances or {}) do
        self:add_end(entrance.cell, entrance, rules.letter(index))
    end
    if not openings.entrances then
        self:note(self:add_end(start, openings.start, "S") .. " is the start.")
    end
    -- The seventh entrance is G.
    local mark = openings.entrances and openings.entrances[7] and "★" or "G"
    self:note(self:add_end(goal, openings.goal, mark) .. " is the goal.")
end

---@param landed table<integer, boolean> The cells that get a dot beside what they hold.
function Sheet:write_cells(landed)
    for id = 1, self.maze:cell_count() do
        local words, cell = self.cells[id] or "", self.grid:cell(id)
        if utf8.len(words) > 3 then
            refuse(("%s in one cell, which holds three characters"):format(errors.show(words)))
        elseif landed[id] and utf8.len(words) < 3 then
            words = "•" .. words
        end
        self:write(cell.x, cell.y, words)
    end
end

---The moves of an answer, if its dots do not tell their order.
---@param maze mazefolio.Maze
---@param route integer[]
---@return string
local function answer_in_words(maze, route)
    local seen, plain = {}, not maze.rule.leaps
    for _, cell in ipairs(route) do
        plain, seen[cell] = plain and not seen[cell], true
    end
    if plain or not route[2] then
        return ""
    end
    local list = moves.list(maze, route, not maze.rule.leaps)
    if not list then
        refuse "an answer whose leaps are not straight"
    end
    local moved = table.concat(assert(list), ", ")
    return "\n" .. puzzle.wrap(("Answer, with N at the top: %s."):format(moved))
end

---@param maze mazefolio.Maze With a rule.
---@param frame mazefolio.TextFrame Of its wide form.
---@param form { markers: boolean, route: integer[]? }
---@return string
function puzzle.render(maze, frame, form)
    local route, leaps = form.route or {}, maze.rule.leaps
    local sheet = { maze = maze, grid = maze.native:grid(), frame = frame }
    sheet.lines, sheet.cells, sheet.notes = {}, {}, {}
    setmetatable(sheet, Sheet)
    local bare = native.to_text(maze.native, 1, { wide = true, route = not leaps and route or nil })
    for line in bare:gmatch "([^\n]*)\n" do
        local characters = {}
        for character in line:gmatch(utf8.charpattern) do
            characters[#characters + 1] = character
        end
        sheet.lines[#sheet.lines + 1] = characters
    end
    sheet:add_items(set(route)[select(2, maze:ends())] or false)
    if form.markers or maze.native:entrances()[1] then
        sheet:add_ends()
    end
    sheet:write_cells(set(leaps and route or {}))

    local lines = {}
    for index, characters in ipairs(sheet.lines) do
        lines[index] = table.concat(characters) .. "\n"
    end
    lines[#lines + 1] = sheet.notes[1] and "\n" .. puzzle.wrap(table.concat(sheet.notes, "\n"))
    return table.concat(lines) .. answer_in_words(maze, route)
end

return puzzle
