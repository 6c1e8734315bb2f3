-- What a book's table of contents lists.
local append = require "mazefolio.util.append"

local contents = {}

---@class mazefolio.ContentsEntry
---@field title string
---@field note? string
---@field item? table The puzzle, chapter or page that it points to.
---@field part? "how-to-play"|"answers" In place of an item.
---@field puzzles? mazefolio.BookPuzzle[] Of a chapter.
---@field page? integer Once the book is laid out.
---@field index? integer Orders the entries that share a page.

---@param style mazefolio.BookStyle
---@param first mazefolio.BookPuzzle
---@param last mazefolio.BookPuzzle
---@return string
local function range(style, first, last)
    return first == last and style.say("puzzle", { number = first.number })
        or style.say("puzzles", { first = first.number, last = last.number })
end

---An entry for each level, if the puzzles rise through several.
---@param style mazefolio.BookStyle
---@param puzzles mazefolio.BookPuzzle[]
---@return mazefolio.ContentsEntry[]?
local function by_level(style, puzzles)
    local entries, level = {}, 0
    for _, puzzle in ipairs(puzzles) do
        if not puzzle.level or puzzle.level < level then
            return nil
        elseif puzzle.level > level then
            level = puzzle.level
            entries[#entries + 1] = { title = style.say("level", { level = level }), item = puzzle }
        end
        entries[#entries].note = range(style, entries[#entries].item, puzzle)
    end
    return #entries > 1 and entries or nil
end

---An entry for each puzzle if they are few and all have titles, or else for each run of them.
---@param style mazefolio.BookStyle
---@param puzzles mazefolio.BookPuzzle[]
---@return mazefolio.ContentsEntry[]
local function by_number(style, puzzles)
    local entries, titled = {}, #puzzles <= 40
    for _, puzzle in ipairs(puzzles) do
        titled = titled and (puzzle.title or puzzle.name) ~= nil
    end
    local step = titled and 1 or #puzzles <= 30 and 5 or 10 * ((#puzzles + 119) // 120)
    for first = 1, #puzzles, step do
        local puzzle = puzzles[first]
        entries[#entries + 1] = {
            title = range(style, puzzle, puzzles[math.min(first + step - 1, #puzzles)]),
            note = titled and (puzzle.title or puzzle.name) or nil,
            item = puzzle,
        }
    end
    return entries
end

---The lines of the contents, with no page numbers yet. Each names its `item` or its `part`, and a
---chapter's can also be found by that item.
---@param style mazefolio.BookStyle
---@param items table[]
---@param puzzles mazefolio.BookPuzzle[]
---@return mazefolio.ContentsEntry[]
function contents.entries(style, items, puzzles)
    local entries, chapter, on_listed_page = {}, nil, {}
    for _, item in ipairs(items) do
        if item.kind == "chapter" then
            chapter = { title = item.title, item = item, puzzles = {} }
            entries[#entries + 1], entries[item] = chapter, chapter
        elseif item.kind == "puzzle" and chapter then
            table.insert(chapter.puzzles, item)
            chapter.note = range(style, chapter.puzzles[1], item)
        elseif item.kind == "page" and item.title then
            local own = item.puzzles or {}
            local note = own[1] and range(style, own[1], own[#own])
            entries[#entries + 1] = { title = item.title, note = note, item = item }
            for _, puzzle in ipairs(own) do
                on_listed_page[puzzle] = true
            end
        end
    end
    if not chapter then
        local others = {}
        for _, puzzle in ipairs(puzzles) do
            others[#others + 1] = not on_listed_page[puzzle] and puzzle or nil
        end
        local more = not style.omitted.levels and by_level(style, others)
            or by_number(style, others)
        append(entries, more)
    end
    if not style.omitted["how-to-play"] and #puzzles > 0 then
        entries[#entries + 1] = { title = style.say "how_to_play", part = "how-to-play" }
    end
    if not style.omitted.answers and #puzzles > 0 then
        entries[#entries + 1] = { title = style.say "answers", part = "answers" }
    end
    return entries
end

---How many lines of the contents go on a page, and the height of each.
---@param style mazefolio.BookStyle
---@param body mazefolio.Box
---@return integer
---@return number
function contents.rows(style, body)
    local height = 2.5 * style.sizes.body
    return math.max(1, math.floor(0.78 * body[4] / height)), height
end

return contents
