-- What a book's table of contents lists.
local contents = {}

---@class mazefolio.ContentsEntry
---@field title string
---@field note? string
---@field item? table The puzzle, chapter or page that it points to.
---@field part? "how_to_play"|"answers" In place of an item.
---@field first? mazefolio.BookPuzzle Of a chapter.
---@field last? mazefolio.BookPuzzle Of a level.
---@field page? integer Once the book is laid out.
---@field index? integer Orders the entries that share a page.

---@param look mazefolio.Look
---@param puzzles mazefolio.BookPuzzle[]
---@return mazefolio.ContentsEntry[]
local function runs_of_levels(look, puzzles)
    local entries, level = {}, 0
    for _, puzzle in ipairs(puzzles) do
        if not puzzle.level or puzzle.level < level then
            return {}
        elseif puzzle.level > level then
            level = puzzle.level
            entries[#entries + 1] = { title = look.say("level", { level = level }), item = puzzle }
        end
        entries[#entries].last = puzzle
    end
    return entries
end

---@param look mazefolio.Look
---@param first mazefolio.BookPuzzle
---@param last mazefolio.BookPuzzle
---@return string
local function range(look, first, last)
    return first == last and look.say("puzzle", { number = first.number })
        or look.say("puzzles", { first = first.number, last = last.number })
end

---With no chapters the contents list the levels, or the titles, or else runs of puzzles.
---@param look mazefolio.Look
---@param puzzles mazefolio.BookPuzzle[]
---@return mazefolio.ContentsEntry[]
local function puzzle_entries(look, puzzles)
    local entries = look.omitted.levels and {} or runs_of_levels(look, puzzles)
    if #entries > 1 then
        for _, entry in ipairs(entries) do
            entry.note = range(look, entry.item, entry.last)
        end
        return entries
    end
    entries = {}
    local titled = #puzzles <= 40
    for _, puzzle in ipairs(puzzles) do
        titled = titled and (puzzle.title or puzzle.name) ~= nil
    end
    local step = titled and 1 or #puzzles <= 30 and 5 or 10 * ((#puzzles + 119) // 120)
    for first = 1, #puzzles, step do
        local puzzle = puzzles[first]
        entries[#entries + 1] = {
            title = range(look, puzzle, puzzles[math.min(first + step - 1, #puzzles)]),
            note = titled and (puzzle.title or puzzle.name) or nil,
            item = puzzle,
        }
    end
    return entries
end

---The lines of the contents, with no page numbers yet. Each names its `item` or its `part`.
---@param look mazefolio.Look
---@param items table[]
---@param puzzles mazefolio.BookPuzzle[]
---@return mazefolio.ContentsEntry[]
function contents.entries(look, items, puzzles)
    local entries, chapter = {}, nil
    for _, item in ipairs(items) do
        if item.kind == "chapter" then
            chapter = { title = item.title, item = item }
            entries[#entries + 1] = chapter
        elseif item.kind == "puzzle" and chapter then
            chapter.first = chapter.first or item
            chapter.note = range(look, chapter.first, item)
        elseif item.kind == "page" and item.title then
            entries[#entries + 1] = { title = item.title, item = item }
        end
    end
    if not chapter then
        local more = puzzle_entries(look, puzzles)
        table.move(more, 1, #more, #entries + 1, entries)
    end
    if not look.omitted["how-to-play"] and #puzzles > 0 then
        entries[#entries + 1] = { title = look.say "how_to_play", part = "how_to_play" }
    end
    if not look.omitted.answers and #puzzles > 0 then
        entries[#entries + 1] = { title = look.say "answers", part = "answers" }
    end
    return entries
end

---How many lines of the contents go on a page, and the height of each.
---@param look mazefolio.Look
---@param body mazefolio.Box
---@return integer
---@return number
function contents.rows(look, body)
    local height = 2.5 * look.sizes.body
    return math.max(1, math.floor(0.78 * body[4] / height)), height
end

return contents
