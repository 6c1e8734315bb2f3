-- A book as JSON: where everything was printed, and enough to print it again.
local document = require "mazefolio.draw.document"
local errors = require "mazefolio.util.errors"
local grids = require "mazefolio.model.grid"
local json = require "mazefolio.util.json"
local legibility = require "mazefolio.book.legibility"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local series = require "mazefolio.book.series"
local shortfalls = require "mazefolio.book.shortfalls"
local specs = require "mazefolio.book.options"
local Style = require "mazefolio.book.style"
local themes = require "mazefolio.book.theme"

local FORMAT = "mazefolio-book"

local manifest = {}

---Options as a JSON object, without what only a script can give: functions, grids that are already
---made, and data, which each maze keeps for itself. Tells whether there was none.
---@param given table<string, any>
---@return table<string, any> kept
---@return boolean whole
local function storable(given)
    local kept, whole = json.object {}, true
    for key, value in pairs(given) do
        local scripted = type(value) == "function" or key == "data" or grids.is(value)
        for _, item in ipairs(key == "grid" and type(value) == "table" and value or {}) do
            scripted = scripted or grids.is(item)
        end
        if scripted then
            whole = false
        else
            kept[key] = value
        end
    end
    return kept, whole
end

---Rounded outward, so that the box still holds all the ink.
---@param box mazefolio.Box
---@param bleed number[]
---@return mazefolio.Box
local function sheet_box(box, bleed)
    local left, top = math.floor((box[1] + bleed[1]) * 100), math.floor((box[2] + bleed[2]) * 100)
    local right = math.ceil((box[1] + bleed[1] + box[3]) * 100)
    local bottom = math.ceil((box[2] + bleed[2] + box[4]) * 100)
    return { left / 100, top / 100, (right - left) / 100, (bottom - top) / 100 }
end

---@param plan mazefolio.Plan
---@return table[]
local function describe_puzzles(plan)
    local entries = {}
    for number, puzzle in ipairs(plan.puzzles) do
        local order, whole = storable(puzzle.order or {})
        entries[number] = {
            number = number,
            title = puzzle.title,
            name = puzzle.name,
            level = puzzle.level,
            per_page = puzzle.per_page,
            drawing = next(puzzle.drawing) and puzzle.drawing,
            order = puzzle.order and whole and order or nil,
            answer_page = json.null,
            answer_box = json.null,
            maze = document.encode(puzzle.maze),
        }
    end
    for _, page in ipairs(plan.pages) do
        local slots = page.puzzles and plan:slots(page) or {}
        local prefix = page.kind == "answers" and "answer_" or ""
        for index, puzzle in ipairs(page.puzzles or {}) do
            local entry = entries[puzzle.number]
            local box = legibility.measure(plan.style, puzzle, slots[index])
            entry[prefix .. "page"] = page.number
            entry[prefix .. "box"] = sheet_box(box, plan:frame(page).bleed)
        end
    end
    return entries
end

---What Lua functions draw, and so a manifest cannot hold; "" if there is none.
---@param sections table[]
---@param decorated any
---@return string
local function list_scripted(sections, decorated)
    local parts = {}
    for _, section in ipairs(sections) do
        parts[#parts + 1] = section.kind == "page" and "page " .. section.page or nil
    end
    parts[#parts + 1] = decorated and "the decoration of each page" or nil
    return table.concat(parts, ", ")
end

---@param book mazefolio.Book A closed book.
---@param path string
function manifest.save(book, path)
    local recipe, sections, after = storable(book.recipe), {}, 0
    recipe.threads = nil -- a fact of one machine, which changes nothing in the book
    local version = document.version(recipe)
    for _, item in ipairs(book.items) do
        if item.kind == "puzzle" then
            after, version = item.number, math.max(version, document.version(item.maze.recipe))
        else
            local page = book.plan.page_of[item]
            local section = { kind = item.kind, title = item.title, after = after, page = page }
            table.insert(sections, options.merge(section, options.pick(item, specs[item.kind])))
        end
    end
    json.write(path, {
        format = FORMAT,
        version = version,
        recipe = recipe,
        pages = #book.plan.pages,
        sections = sections,
        decorated = book.recipe.decorate and true,
        puzzles = describe_puzzles(book.plan),
    })
    local lost = list_scripted(sections, book.recipe.decorate)
    if lost ~= "" then
        local text = "%s cannot hold what Lua functions draw (%s); keep the script to reprint that"
        errors.note(text, path, lost)
    end
end

---@param value any
---@param what string
---@return table
local function expect_object(value, what)
    if type(value) ~= "table" or value == json.null or value[1] ~= nil then
        errors.fail("%s must be an object", what)
    end
    return value
end

---@param value any
---@param what string
---@param most integer
---@return any[]
local function expect_list(value, what, most)
    if type(value) ~= "table" or value == json.null or #value == 0 and next(value) then
        errors.fail("%s must be a list", what)
    elseif #value > most then
        errors.fail("%s has %d entries, and the limit is %d", what, #value, most)
    end
    return value
end

---@param data any
local function check_header(data)
    local format = type(data) == "table" and data.format
    if format == "mazefolio" then
        errors.fail "it is one maze, not a book; redraw it with the maze command or mz.load"
    elseif format ~= FORMAT then
        errors.fail 'it is not the manifest of a book, whose "format" is "mazefolio-book"'
    elseif read.integer(1, math.maxinteger)(data.version, "version") > document.newest_version then
        local text = "it has version %d, from a newer mazefolio; this one reads version %d"
        errors.fail(text, data.version, document.newest_version)
    end
end

---Answers are found without a solver that is not installed.
---@param drawing table Saved drawing options.
local function drop_missing_solver(drawing)
    local solver = drawing.solver
    if type(solver) == "string" and not select(2, errors.try(plugins.choose, solver, "solver")) then
        local text = "the saved solver %s is not installed, so answers show the shortest route"
        errors.note(text, errors.show(solver))
        drawing.solver = nil
    end
end

---A manifest is data: it may not name a theme to run or a file of words to print. The plugins that
---made its mazes need not be installed, so their names are taken out of the recipe.
---@param recipe any
---@return table<string, string[]> made_by
local function disarm(recipe)
    expect_object(recipe, "recipe")
    expect_object(recipe.words or {}, "recipe.words")
    if type(recipe.theme) == "string" then
        read.choice(themes.names)(recipe.theme, "recipe.theme")
    end
    local made_by = {}
    for _, key in ipairs { "algorithm", "apply" } do
        made_by[key] = recipe[key] ~= nil and document.read_steps(recipe[key], key) or nil
        recipe[key] = nil
    end
    drop_missing_solver(recipe)
    return made_by
end

---@param book mazefolio.Book
---@param entry any
---@param number integer
---@param changes table
local function restore_puzzle(book, entry, number, changes)
    local where = "puzzle " .. number
    expect_object(entry, where)
    local drawing = options.merge(
        options.pick(expect_object(entry.drawing or {}, where .. ": drawing"), specs.drawing),
        options.pick(changes, specs.drawing)
    )
    drop_missing_solver(drawing)
    drawing.title, drawing.name, drawing.level = entry.title, entry.name, entry.level or false
    drawing.per_page = changes.per_page or entry.per_page
    book:add(document.decode(entry.maze, where), drawing)
    book.puzzles[number].order = entry.order and expect_object(entry.order, where .. ": order")
    entry.maze = nil
end

---Adds the saved puzzles, and among them the sections: chapters, and blanks for a script's pages.
---@param book mazefolio.Book
---@param data table
---@param changes table
local function restore(book, data, changes)
    local entries = expect_list(data.puzzles, "puzzles", 10000)
    local function restore_up_to(last)
        for number = #book.puzzles + 1, last do
            restore_puzzle(book, entries[number], number, changes)
        end
    end
    for _, section in ipairs(expect_list(data.sections or {}, "sections", 100000)) do
        expect_object(section, "a section")
        restore_up_to(read.integer(#book.puzzles, #entries)(section.after, 'a section\'s "after"'))
        section.kind = read.choice { "chapter", "page" }(section.kind, "a section's kind")
        if section.kind == "chapter" then
            book:chapter(section.title, options.pick(section, specs.chapter))
        else
            book:page(function() end, options.pick(section, specs.page))
            section.page = read.integer(1, 1000000)(section.page, "a section's page")
        end
    end
    restore_up_to(#entries)
end

---@param given? mazefolio.BookOptions
---@return table changes Checked, so each is in the form that its reader gives.
local function read_changes(given)
    local changes = specs.check(given)
    local fixed = options.pick(changes, specs.making, specs.series)
    fixed.chapters, fixed.threads = changes.chapters, nil
    local keys = read.keys(fixed)
    for index, key in ipairs(keys) do
        keys[index] = errors.name(key)
    end
    if #keys > 0 then
        local text = "%s cannot change a saved book, whose puzzles are already made; "
            .. "use %s to replace one"
        errors.usage(text, table.concat(keys, " and "), errors.name "reroll")
    end
    return changes
end

---The mazes were sized for the saved layout, and a new one may give them less room.
---@param book mazefolio.Book
---@param saved table The saved recipe.
---@param changes table
local function note_less_room(book, saved, changes)
    local count, fits = #book.puzzles, {}
    local old, new = Style.new(saved, count), Style.new(book.recipe, count)
    shortfalls.note_narrow(book.puzzles, function(puzzle)
        local per_page = puzzle.per_page
        if fits[per_page] == nil then
            local fit = series.fit(new, count, per_page)
            local before = series.fit(old, count, changes.per_page and saved.per_page or per_page)
            fits[per_page] = (fit[1] < before[1] or fit[2] < before[2]) and fit
        end
        return fits[per_page] or nil
    end, ("a larger %s or fewer mazes to a page"):format(errors.name "trim"))
end

---@param path string
---@param given? table
---@param empty fun(recipe: table): mazefolio.Book
---@return mazefolio.Book
function manifest.load(path, given, empty)
    local changes, data = read_changes(given), json.read(path, { raw = "maze" })
    local where = "cannot use " .. path
    errors.within(where, check_header, data)
    local made_by = errors.within(where, disarm, data.recipe)
    local recipe = errors.within(where, empty, data.recipe).recipe
    local rerolls = changes.reroll or {}
    changes.words = changes.words and options.merge(recipe.words or {}, changes.words)
    changes.reroll = nil
    local book = empty(options.merge(recipe, changes))
    book.recipe.algorithm, book.recipe.apply = made_by.algorithm, made_by.apply
    errors.within(where, restore, book, data, changes)
    note_less_room(book, recipe, changes)
    local lost = list_scripted(data.sections or {}, data.decorated and not changes.decorate)
    if lost ~= "" then
        local text = "%s does not hold what Lua functions drew, which is left blank: %s"
        errors.note(text, path, lost)
    end
    for _, number in ipairs(rerolls) do
        book:reroll(number)
    end
    return book
end

return manifest
