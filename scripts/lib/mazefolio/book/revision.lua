-- Changes to the order of a book's puzzles. Each keeps its number until the book is closed, so one
-- change never alters what another means.
local errors = require "mazefolio.util.errors"

---A puzzle's place in the book. How many puzzles share its page goes with the place.
---@alias mazefolio.Seat { puzzle: mazefolio.BookPuzzle?, per_page: integer }

---The seat that a puzzle first had, and those that have been put next to it.
---@alias mazefolio.Row { before: mazefolio.Seat[], own: mazefolio.Seat, after: mazefolio.Seat[] }

---@class mazefolio.Revision
---@field private rows table<mazefolio.BookPuzzle, mazefolio.Row>
---@field private seats table<mazefolio.BookPuzzle, mazefolio.Seat> Where each now is.
---@field removed table<mazefolio.BookPuzzle, boolean>
---@field gain integer How many more puzzles the book will have.
local Revision = {}
Revision.__index = Revision

---@return mazefolio.Revision
function Revision.new()
    return setmetatable({ rows = {}, seats = {}, removed = {}, gain = 0 }, Revision)
end

---@param puzzle mazefolio.BookPuzzle
---@return mazefolio.Row
function Revision:row(puzzle)
    if not self.rows[puzzle] then
        local own = { puzzle = puzzle, per_page = puzzle.per_page }
        self.rows[puzzle], self.seats[puzzle] = { before = {}, own = own, after = {} }, own
    end
    return self.rows[puzzle]
end

---Refuses a puzzle that is no longer in the book.
---@param puzzle mazefolio.BookPuzzle
---@param name string Of the change.
function Revision:check_present(puzzle, name)
    if self.removed[puzzle] then
        errors.usage(
            "%s: puzzle %d is removed; numbers are those of the old book",
            name,
            puzzle.number
        )
    end
end

---@param puzzle mazefolio.BookPuzzle
---@param name string
local function check_free(puzzle, name)
    if puzzle.on_own_page then
        local text = "%s: puzzle %d stands on a script's page, so only that script can rearrange it"
        errors.usage(text, name, puzzle.number)
    end
end

---@param puzzle mazefolio.BookPuzzle
---@param name string
---@return mazefolio.Seat
function Revision:seat(puzzle, name)
    self:check_present(puzzle, name)
    check_free(puzzle, name)
    self:row(puzzle)
    return self.seats[puzzle]
end

---@param a mazefolio.BookPuzzle
---@param b mazefolio.BookPuzzle
---@param name string
function Revision:swap(a, b, name)
    local first, second = self:seat(a, name), self:seat(b, name)
    first.puzzle, second.puzzle, self.seats[a], self.seats[b] = b, a, second, first
end

---Seats a puzzle next to where another first stood.
---@param puzzle mazefolio.BookPuzzle
---@param side "before"|"after"
---@param other mazefolio.BookPuzzle
function Revision:put(puzzle, side, other)
    local row = self:row(other)
    self.seats[puzzle] = { puzzle = puzzle, per_page = row.own.per_page }
    table.insert(row[side], self.seats[puzzle])
end

---Moves a puzzle so that, if nothing else changes, it takes the other's number.
---@param puzzle mazefolio.BookPuzzle
---@param other mazefolio.BookPuzzle
---@param name string
function Revision:move(puzzle, other, name)
    check_free(other, name)
    local seat = self:seat(puzzle, name)
    if puzzle ~= other then
        seat.puzzle = nil
        self:put(puzzle, puzzle.number < other.number and "after" or "before", other)
    end
end

---@param puzzle mazefolio.BookPuzzle A new one.
---@param side "before"|"after"
---@param other mazefolio.BookPuzzle
---@param name string
function Revision:insert(puzzle, side, other, name)
    check_free(other, name)
    self:put(puzzle, side, other)
    self.gain = self.gain + 1
end

---@param puzzle mazefolio.BookPuzzle
---@param name string
function Revision:remove(puzzle, name)
    self:seat(puzzle, name).puzzle, self.removed[puzzle] = nil, true
    self.gain = self.gain - 1
end

---A book's items in their new order, and its puzzles with their new numbers.
---@param old table[]
---@return table[] items
---@return mazefolio.BookPuzzle[] puzzles
function Revision:apply(old)
    local items, puzzles = {}, {}
    local function add(item, per_page)
        items[#items + 1] = item
        if item.kind == "puzzle" then
            item.first_number = item.first_number or item.number
            item.number, item.per_page = #puzzles + 1, per_page or item.per_page
            puzzles[item.number] = item
        end
    end
    for _, item in ipairs(old) do
        local row = self.rows[item]
        if not row then
            add(item)
        end
        for _, seats in ipairs(row and { row.before, { row.own }, row.after } or {}) do
            for _, seat in ipairs(seats) do
                if seat.puzzle then
                    add(seat.puzzle, seat.per_page)
                end
            end
        end
    end
    return items, puzzles
end

return Revision
