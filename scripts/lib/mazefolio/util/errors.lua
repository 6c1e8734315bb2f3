-- Errors that point at the user's own line, in the words that the user typed.
local c_locale = require "mazefolio.util.c_locale"
local core = require "mazefolio.native.core"

core.set_library(debug.getinfo(1, "S").source:match "^(.*/)util/")

local errors = {
    ---Whether options are spoken of as flags.
    command_line = false,
}

local last_usage, last_note, held_notes

---The work could not be done.
---@param format string
---@param ... any
---@return any
function errors.fail(format, ...)
    error(core.location() .. c_locale.format(format, ...), 0)
end

---The request itself is wrong.
---@param format string
---@param ... any
---@return any
function errors.usage(format, ...)
    last_usage = core.location() .. c_locale.format(format, ...)
    error(last_usage, 0)
end

---Whether a caught error came from `usage`. Errors are plain text, as scripts expect.
---@param problem any
---@return boolean
function errors.is_usage(problem)
    return problem == last_usage
end

---A caught error without the place in the script, to be raised again with more to say.
---@param problem any
---@return string
function errors.message(problem)
    local text, place = tostring(problem), core.location()
    return text:sub(1, #place) == place and text:sub(#place + 1) or text
end

---Calls a function that reads a file. Its errors name the file, and speak of keys, not flags.
---@param where string
---@param action function
---@param ... any
---@return any ...
function errors.within(where, action, ...)
    local command_line = errors.command_line
    errors.command_line = false
    local results = table.pack(pcall(action, ...))
    errors.command_line = command_line
    if not results[1] then
        errors.fail("%s: %s", where, errors.message(results[2]))
    end
    return table.unpack(results, 2, results.n)
end

---Tells the user something that is not an error, unless it was just said.
---@param format string
---@param ... any
function errors.note(format, ...)
    local note = c_locale.format(format, ...)
    if held_notes then
        held_notes[#held_notes + 1] = note
    elseif note ~= last_note then
        io.stderr:write("mazefolio: " .. note .. "\n")
        last_note = note
    end
end

---Calls a function as `pcall` does, for work that may be thrown away: its notes are returned and
---not told. Ctrl-C is not caught.
---@param action function
---@param ... any
---@return string[] notes
---@return boolean ok
---@return any ... the results, or the error
function errors.try(action, ...)
    local outer, notes = held_notes, {}
    held_notes = notes
    local results = table.pack(pcall(action, ...))
    held_notes = outer
    if not results[1] and errors.message(results[2]) == "interrupted" then
        error(results[2], 0)
    end
    return notes, table.unpack(results, 1, results.n)
end

---Tells the notes that `try` returned, each once.
---@param notes string[]
function errors.tell(notes)
    local told = {}
    for _, note in ipairs(notes) do
        if not told[note] then
            errors.note("%s", note)
        end
        told[note] = true
    end
end

---Calls a function and returns its notes, to be told later. If it fails, they are told at once.
---@param action function
---@param ... any
---@return string[] notes
---@return any ... the results
function errors.hold_notes(action, ...)
    local results = table.pack(errors.try(action, ...))
    local notes, ok, problem = table.unpack(results, 1, 3)
    if not ok then
        errors.tell(notes)
        error(problem, 0)
    end
    return notes, table.unpack(results, 3, results.n)
end

-- Every option that is read is named first, in case it is wrong.
---@type table<string, string>
local flags = {}

---An option's key as the user would write it.
---@param key string
---@return string
function errors.name(key)
    if not errors.command_line then
        return key
    end
    flags[key] = flags[key] or ("--" .. key:gsub("_", "-"))
    return flags[key]
end

---Text in which each `{key}` is replaced by that option's name.
---@param text string
---@return string
function errors.named(text)
    return (text:gsub("{([%l_]+)}", errors.name))
end

---A number with its noun, as "1 page" or "2 pages".
---@param count integer
---@param noun string
---@return string
function errors.counted(count, noun)
    return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

---A value as a message shows it: short, and with nothing that a terminal would act on.
---@param value any
---@return string
function errors.show(value)
    if type(value) ~= "string" then
        local class = type(value) == "table" and getmetatable(value)
        local name = type(class) == "table" and class.__name
        local plain = value == nil or type(value) == "number" or type(value) == "boolean"
        return (plain or name == "null") and c_locale.format("%s", value)
            or "a " .. (name and name:gsub("^mazefolio ", "") or type(value))
    end
    local text = value:gsub(utf8.len(value) and "%c" or "[%c\128-\255]", "?")
    local cut = utf8.offset(text, 61)
    return "'" .. (cut and cut <= #text and text:sub(1, cut - 1) .. "..." or text) .. "'"
end

---The fewest insertions, deletions, changes and swaps that turn one word into another.
---@param a string
---@param b string
---@return integer
local function edit_distance(a, b)
    local rows = {}
    for i = 0, #a do
        local row = { [0] = i }
        rows[i] = row
        for j = 1, #b do
            row[j] = j
            if i > 0 then
                local change = a:byte(i) == b:byte(j) and 0 or 1
                row[j] = math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + change)
            end
            if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
                row[j] = math.min(row[j], rows[i - 2][j - 2] + 1)
            end
        end
    end
    return rows[#a][#b]
end

---The name that a misspelt word most likely means, if any is near.
---@param word string
---@param names string[]
---@return string?
function errors.nearest(word, names)
    word = word:lower():sub(1, 64)
    local best, least = nil, #word // 3 + 1.5
    for _, name in ipairs(names) do
        local distance = edit_distance(word, name:lower()) --[[@as number]]
        if
            math.min(#word, #name) >= 3 and (name:find(word, 1, true) or word:find(name, 1, true))
        then
            distance = math.min(distance, 1.5 + distance / 100)
        end
        if distance < least and distance < #word then
            best, least = name, distance
        end
    end
    return best
end

---Refuses a name that is not one of `names`.
---@param what string
---@param word any
---@param names string[]
---@return any
function errors.unknown(what, word, names)
    if type(word) ~= "string" and type(word) ~= "number" then
        local choices = #names > 0 and ": one of " .. table.concat(names, ", ") or ""
        errors.usage("%s must be a name, not %s%s", what, errors.show(word), choices)
    end
    local nearest = errors.nearest(tostring(word), names)
    local advice = nearest and ("; did you mean '%s'?"):format(nearest) or "."
    if #names > 0 and (not nearest or #names <= 20) then
        advice = advice .. " Choose from " .. table.concat(names, ", ")
    end
    return errors.usage("unknown %s %s%s", what, errors.show(word), advice)
end

return errors
