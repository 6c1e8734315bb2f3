-- Every word that a book prints, and the ways to replace them.
local assignments = require "mazefolio.util.assignments"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local read = require "mazefolio.util.read"

local words = {}

---@type table<string, string>
words.english = {
    untitled = "Mazes",
    subtitle = "{count} mazes with answers",
    subtitle_rising = "{count} mazes that grow harder as you go",
    subtitle_single = "A maze to solve",
    subtitle_unanswered = "{count} mazes to solve",
    belongs_to = "This book belongs to",
    copyright = "Copyright © {year} {author}",
    rights = "All rights reserved. No part of this book may be copied or passed on in any form "
        .. "without written permission, except for short passages quoted in a review.",
    picture_credit = "Pictures from Noto Emoji, © Google LLC, used under the SIL Open Font "
        .. "License 1.1 and the Apache License 2.0.",
    isbn = "ISBN {isbn}",
    contents = "Contents",
    how_to_play = "How to Play",
    step_start = "Find the way in. Put your pencil where the maze says “{start}”.",
    step_walls = "Draw a line along the open paths. Never cross a wall. "
        .. "At a dead end, go back and try another turning.",
    step_lines = "Where a maze has no walls, its lines are the paths. "
        .. "Follow them with your pencil. At a dead end, go back and try another turning.",
    step_entrances = "Where a maze has lettered entrances, you may start at any of them.",
    step_boards = "An open board has no walls. Move from cell to cell as its rule says.",
    step_rules = "Words above a maze give it a rule of its own, which you must obey.",
    step_finish = "Keep going until you reach “{finish}”. Every maze has a way through.",
    step_start_unnamed = "Find the way in, and put your pencil there.",
    step_finish_unnamed = "Keep going until you reach the other end. Every maze has a way through.",
    step_star = "Where there is no room for the word, a star marks the finish.",
    step_dot_and_star = "Where there is no room for words, a dot marks the start "
        .. "and a star the finish.",
    step_bridges = "Where two paths cross, one runs under the other like a road under a bridge. "
        .. "Go straight on: you cannot turn there.",
    step_floors = "Some mazes have several floors. Triangles are stairs, up or down, "
        .. "to the same spot on the next floor.",
    step_seams = "Some mazes wrap round. A path that leaves the edge at a number "
        .. "comes back in at the same number.",
    step_cube = "A maze in the shape of a cross folds into a cube. "
        .. "Cut along the pale outline, fold on the dots and glue the tabs.",
    step_levels = "The level beside each maze shows how hard it is, from 1 to 10.",
    step_answers = "Stuck? Each maze names the page of its answer. They begin on page {page}.",
    example = "A maze",
    example_solved = "The way through",
    puzzle = "Maze {number}",
    puzzles = "Mazes {first}–{last}",
    chapter = "Part {number}",
    level = "Level {level}",
    start = "Start",
    finish = "Finish",
    floor = "Floor {n}",
    name = "Name",
    date = "Date",
    answers = "Answers",
    answer_on = "Answer on page {page}",
    puzzle_on = "page {page}",
    folio = "{page}",
    blurb_heading = "Can you find the way?",
    blurb = "Pick up a pencil and lose yourself for a while. Every maze in this book is different, "
        .. "and every one has a way through, however well it hides.",
    badge = "mazes",
    badge_single = "maze",
    ages = "Ages {first}–{last}",
    certificate = "Certificate",
    certificate_title = "Maze Champion",
    certificate_for = "This certificate goes to",
    certificate_text = "for finding the way through all {count} mazes in “{title}”. Well done!",
    certificate_single = "for finding the way through the maze in “{title}”. Well done!",
    signed = "Signed",
    digits = "0123456789",
}

-- Values that any word may use, besides those in its English text.
local everywhere = { title = true, author = true, count = true, year = true }

---@param key any
---@param text any
---@param name string
---@return string
local function check(key, text, name)
    local english = words.english[key]
    if not english and type(key) == "string" and key:find "^rule_[a-z0-9_]+$" then
        -- Which rules there are is known only when the book is closed.
        return read.text(text, ("%s: %s"):format(name, key))
    elseif not english then
        errors.unknown("word in " .. name, tostring(key), read.keys(words.english))
    end
    text = read.text(text, ("%s: %s"):format(name, key))
    for field in text:gmatch "{([%w_]+)}" do
        if not everywhere[field] and not english:find("{" .. field .. "}", 1, true) then
            local format = '%s: %s has no value {%s}; in English it is "%s"'
            errors.usage(format, name, key, field, english)
        end
    end
    if key == "digits" and utf8.len(text) ~= 10 then
        errors.usage("%s: digits must be ten characters, from zero to nine", name)
    end
    return text
end

---@param line string
---@param into table<string, string>
---@param name string
---@param path? string
---@return boolean found
local function read_line(line, into, name, path)
    local key, text = assignments.read(line, path)
    if key then
        into[key] = check(key, text, name)
    end
    return key ~= nil
end

---Reads a table of replacements, "key=text", the name of a file of such lines, or a list of these.
---@param value any
---@param name string
---@return table<string, string>
function words.read(value, name)
    local result = {}
    local sources = type(value) == "table" and value[1] ~= nil and value or { value }
    for _, source in ipairs(sources) do
        if type(source) == "table" then
            for key, text in pairs(source) do
                result[key] = check(key, text, name)
            end
        elseif not read_line(read.text(source, name), result, name) then
            for _, line in ipairs(files.lines(source)) do
                if line:find "^%s*[^#%s]" and not read_line(line, result, source, source) then
                    local format = '%s: expected a line such as "answers = Lösungen", not %s'
                    errors.fail(format, source, errors.show(line))
                end
            end
        end
    end
    return result
end

---A title without the line breaks that its author gave it, for places that hold one line.
---@param text string
---@return string
function words.unbroken(text)
    return (text:gsub(" *\n *", " "))
end

---A text whose last two words stay together, so that neither a number nor a word is left alone.
---@param text string
---@return string
function words.without_widow(text)
    return (text:gsub(" ([^ ]*)$", "\u{A0}%1"))
end

---@alias mazefolio.Say fun(key: string, values?: table): string

---Makes the functions that give a book's words and numerals.
---@param replaced table<string, string>
---@param common table values for every word
---@return mazefolio.Say say
---@return fun(number: integer): string numeral
function words.speaker(replaced, common)
    local digits, digit = {}, 0
    for character in (replaced.digits or words.english.digits):gmatch(utf8.charpattern) do
        digits[tostring(digit)], digit = character, digit + 1
    end
    local function numeral(number)
        return (("%d"):format(number):gsub("%d", digits))
    end
    local function say(key, values)
        -- A missing value takes its space along, so "© {year} {author}" reads well with no year.
        local function fill(space, field)
            local value = values and values[field] or common[field]
            return value and space .. (type(value) == "number" and numeral(value) or value) or ""
        end
        return ((replaced[key] or words.english[key]):gsub("( ?){([%w_]+)}", fill))
    end
    return say, numeral
end

return words
