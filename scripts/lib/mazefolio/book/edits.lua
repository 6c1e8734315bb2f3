-- The options that revise a book, and the calls that they stand for.
local append = require "mazefolio.util.append"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local edits = {}

local read_number = read.integer(1, 10001)

---A reader of one edit or a list of them. Each is text, as "3,7", or its two parts, as { 3, 7 }.
---@param pattern string Captures the parts of the text.
---@param read_second mazefolio.Reader
---@param form string
---@return mazefolio.Reader
local function pairs_of(pattern, read_second, form)
    return function(value, name)
        local single = type(value) ~= "table" or type(value[1]) == "number"
        local list = {}
        for index, edit in ipairs(single and { value } or value) do
            local parts = type(edit) == "string" and { edit:match(pattern) } or edit
            if type(parts) ~= "table" or #parts ~= 2 then
                read.refuse(edit, name, form)
            end
            list[index] = { read_number(parts[1], name), read_second(parts[2], name) }
        end
        return list
    end
end

---Reads numbers of puzzles: one, a list, or text with commas.
---@param value any
---@param name string
---@return integer[]
local function read_numbers(value, name)
    local numbers = {}
    for _, item in ipairs(type(value) == "table" and value or { value }) do
        local list = read.list(read.integer(1, 10000))(item, name)
        append(numbers, list)
    end
    return numbers
end

---@param key string
---@param reader mazefolio.Reader
---@param value string
---@param help string
---@return mazefolio.Spec
local function edit(key, reader, value, help)
    return options.merge(
        options.option(key, reader, value, help .. "; may repeat"),
        { repeats = true }
    )
end

local TWO = "^%s*(%d+)%s*[,:]%s*(%d+)%s*$"
local read_swaps = pairs_of(TWO, read_number, "two numbers of puzzles, as 3,7")
local read_moves = pairs_of(TWO, read_number, "a puzzle's number and its new place, as 5:9")
local read_titles =
    pairs_of("^%s*(%d+)%s*=%s*(.-)%s*$", read.text, "a number and a title, as 3=The Hive")
local read_inserts =
    pairs_of("^%s*(%d+)%s*:%s*(.+)$", read.any, "a place and a saved maze, as 12:heart.json")

---In the order in which they are made. A puzzle that is removed and also edited is then refused.
edits.specs = {
    edit("remove", read_numbers, "N", "take puzzle N out"),
    edit("reroll", read_numbers, "N", "replace puzzle N and no other"),
    edit("retitle", read_titles, "N=TITLE", "give puzzle N a title, or with N= none"),
    edit("swap", read_swaps, "N,M", "let two puzzles change places"),
    edit("move", read_moves, "N:M", "move puzzle N to where M stood"),
    edit("insert", read_inserts, "N:FILE", "put a saved maze before puzzle N"),
}

---Takes the edits out of a book's options, which are then fit to be its recipe.
---@param checked table
---@return table
function edits.take(checked)
    local taken = options.pick(checked, edits.specs)
    for key in pairs(taken) do
        checked[key] = nil
    end
    return taken
end

---@param book mazefolio.Book
---@param given table As `take` gives it.
function edits.apply(book, given)
    for _, spec in ipairs(edits.specs) do
        for _, value in ipairs(given[spec.key] or {}) do
            book[spec.key](book, table.unpack(type(value) == "table" and value or { value }))
        end
    end
end

return edits
