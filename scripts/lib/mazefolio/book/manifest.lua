-- A book as JSON: where everything was printed, and enough to print it again.
local document = require "mazefolio.draw.document"
local edits = require "mazefolio.book.edits"
local errors = require "mazefolio.util.errors"
local json = require "mazefolio.util.json"
local lazy = require "mazefolio.util.lazy"
local legibility = require "mazefolio.book.legibility"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local saved_form = require "mazefolio.book.saved"
local scripted = require "mazefolio.book.scripted"
local series = require "mazefolio.book.series"
local set = require "mazefolio.util.set"
local shortfalls = require "mazefolio.book.shortfalls"
local specs = require "mazefolio.book.options"
local space = require "mazefolio.book.space"
local Style = require "mazefolio.book.style"
local themes = require "mazefolio.book.theme"

local interior = lazy "mazefolio.book.interior"
local items = lazy "mazefolio.model.items"
local own_puzzles = lazy "mazefolio.book.own_puzzles"
local props = lazy "mazefolio.book.scenes.props"
local saved_examples = lazy "mazefolio.book.rules.saved"

local expect_list, expect_object = saved_form.list, saved_form.object

local manifest = {}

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

---The number that a puzzle had before it was moved, where its pictures depend on that.
---@param plan mazefolio.Plan
---@param puzzle mazefolio.BookPuzzle
---@return integer?
local function first_number(plan, puzzle)
    local pictured = (plan.style.theme.pictures or {})[1]
    return pictured and puzzle.first_number ~= puzzle.number and puzzle.first_number or nil
end

---@param plan mazefolio.Plan
---@param placed table<integer, mazefolio.Placement[]> By page, where the layout is not the usual.
---@param lost table<string, boolean> Gains the keys of functions that are left out.
---@return table[]
local function describe_puzzles(plan, placed, lost)
    local entries = {}
    for number, puzzle in ipairs(plan.puzzles) do
        local order, whole = scripted.storable(puzzle.order or {})
        local drawing = scripted.without_functions(puzzle.drawing, lost)
        drawing.solver = plugins.by_name(drawing.solver)
        local art = puzzle.maze.item_list[1] and items.art_files(puzzle.maze)
        entries[number] = {
            number = number,
            first_number = first_number(plan, puzzle),
            title = puzzle.title,
            name = puzzle.name,
            prompt = puzzle.prompt,
            scene = puzzle.scene,
            level = puzzle.level,
            per_page = puzzle.per_page,
            drawing = next(drawing) and drawing,
            item_art = art and art[1] and art,
            order = puzzle.order and whole and order or nil,
            answer_page = json.null,
            answer_box = json.null,
            maze = document.encode(puzzle.maze),
        }
    end
    for _, page in ipairs(plan.pages) do
        local own = placed[page.number]
        local slots = page.puzzles and not own and plan:slots(page) or {}
        local prefix = page.kind == "answers" and "answer_" or ""
        for index, puzzle in ipairs(page.puzzles or {}) do
            local entry = entries[puzzle.number]
            local box = own and own[index].used
                or legibility.measure(plan.style, puzzle, slots[index])
            entry[prefix .. "page"] = page.number
            entry[prefix .. "box"] = sheet_box(box, plan:frame(page).bleed)
        end
    end
    return entries
end

---Where the puzzles of a page of the user's stand, so that they can be printed there again.
---@param placed mazefolio.Placement[]
---@return table[]
local function describe_places(placed)
    local places = {}
    for index, place in ipairs(placed) do
        local shares = {}
        for part, share in ipairs(place.shares) do
            shares[part] = math.floor(share * 1e6 + 0.5) / 1e6
        end
        places[index] = { shares = shares, heading = place.given.heading }
    end
    return places
end

---A reader of version 1 would refuse a route of one's own, lose a prompt, or move a puzzle off its
---page or away from its pictures.
---@param book mazefolio.Book
---@param recipe table As it is saved.
---@return integer
local function version_of(book, recipe)
    local version = math.max(specs.version(recipe), type(recipe.solution) == "table" and 2 or 1)
    for _, puzzle in ipairs(book.puzzles) do
        local new = puzzle.on_own_page
            or puzzle.prompt
            or puzzle.scene
            or first_number(book.plan, puzzle)
            or type(puzzle.drawing.solution) == "table"
        version = math.max(version, document.version_of(puzzle.maze), new and 2 or 1)
        version = math.max(version, document.version(puzzle.drawing))
    end
    return version
end

---@param book mazefolio.Book A closed book.
---@param path string
function manifest.save(book, path)
    local lost, placed, sections, after = {}, {}, {}, 0
    local recipe = scripted.storable(scripted.without_functions(book.recipe, lost))
    recipe.threads = nil -- a fact of one machine, which changes nothing in the book
    recipe.as_saved = nil
    recipe.series = type(recipe.series) == "string" and recipe.series or nil
    for number, page in ipairs(book.plan.pages) do
        local own = page.puzzles and (page.item or book.plan.style.theme.puzzle_page)
        placed[number] = own and interior.rehearse(book.plan, page) or nil
    end
    for _, item in ipairs(book.items) do
        if item.kind == "puzzle" then
            after = item.number
        else
            local page = book.plan.page_of[item]
            local section = { kind = item.kind, title = item.title, after = after, page = page }
            section.puzzles = item.puzzles and describe_places(placed[page])
            table.insert(sections, options.merge(section, options.pick(item, specs[item.kind])))
        end
    end
    local entries = describe_puzzles(book.plan, placed, lost)
    json.write(path, {
        format = saved_form.FORMAT,
        version = version_of(book, recipe),
        recipe = recipe,
        pages = #book.plan.pages,
        sections = sections,
        decorated = lost.decorate,
        scripted = scripted.drawers(lost),
        puzzles = entries,
        examples = book.plan.lessons[1] and saved_examples.describe(book.plan.lessons),
    })
    local left_out = scripted.describe(sections, lost.decorate, scripted.drawers(lost))
    if left_out ~= "" then
        local text = "%s cannot hold what Lua functions draw (%s); keep the script to reprint that"
        errors.note(text, path, left_out)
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

---A manifest is data: it may not name a theme or a series to run, or a file of words to print. What
---made its mazes need not be installed, so those names are taken out of the recipe.
---@param recipe any
---@return table<string, any> made_by
local function disarm(recipe)
    expect_object(recipe, "recipe")
    expect_object(recipe.words or {}, "recipe.words")
    if type(recipe.theme) == "string" then
        read.choice(themes.names)(recipe.theme, "recipe.theme")
    end
    plugins.check_saved(recipe)
    local made_by = {}
    for _, key in ipairs { "algorithm", "apply", "rule" } do
        made_by[key] = recipe[key] ~= nil and document.read_steps(recipe[key], key) or nil
        recipe[key] = nil
    end
    made_by.series = recipe.series ~= nil and read.text(recipe.series, "recipe.series") or nil
    if not set(series.names)[made_by.series] then
        made_by.series = nil
    end
    recipe.series = nil
    drop_missing_solver(recipe)
    return made_by
end

---As with a marker's art, the pictures that the book was printed with are opened again.
---@param entry table
---@param where string
---@return mazefolio.Maze
local function decode(entry, where)
    local art = set(expect_list(entry.item_art or {}, where .. ": item_art", 1000000))
    return document.decode(entry.maze, where, art)
end

---@param book mazefolio.Book
---@param entry any
---@param number integer
---@param changes table
local function restore_puzzle(book, entry, number, changes)
    local where = "puzzle " .. number
    expect_object(entry, where)
    local saved = expect_object(entry.drawing or {}, where .. ": drawing")
    plugins.check_saved(saved)
    local drawing =
        options.merge(options.pick(saved, specs.drawing), options.pick(changes, specs.drawing))
    if type(drawing.style) == "table" and changes.style then
        drawing.style = changes.style[(number - 1) % #changes.style + 1]
    end
    drop_missing_solver(drawing)
    drawing.prompt = changes.prompt or entry.prompt or ""
    drawing.title, drawing.name, drawing.level = entry.title, entry.name, entry.level or false
    drawing.per_page = changes.per_page or entry.per_page
    book:add(decode(entry, where), drawing)
    book.puzzles[number].first_number = entry.first_number
        and read.integer(1, 10001)(entry.first_number, where .. ": first_number")
    book.puzzles[number].order = entry.order and expect_object(entry.order, where .. ": order")
    local scene = entry.scene and expect_object(entry.scene, where .. ": scene")
    book.puzzles[number].scene = scene and errors.within(where .. ": scene", props.read, scene)
    plugins.check_saved(entry.order or {})
    entry.maze = nil
end

local PLACE = { { key = "shares", read = read.box }, { key = "heading", read = read.boolean } }

---Adds a script's page, which is blank but for any puzzles that stood on it.
---@param book mazefolio.Book
---@param section table
---@param restore_up_to fun(last: integer)
---@param count integer Of the manifest's puzzles.
local function restore_page(book, section, restore_up_to, count)
    local places, first = {}, #book.puzzles + 1
    local most = (section.place or "body") == "body" and count - #book.puzzles or 0
    for index, place in ipairs(expect_list(section.puzzles or {}, "a section's puzzles", most)) do
        places[index] = options.check(options.pick(expect_object(place, "a place"), PLACE), PLACE)
        read.box(place.shares, "shares")
    end
    local function body_of(about)
        return book.plan:frame(about).body
    end
    book:page(own_puzzles.redraw(places, body_of), options.pick(section, specs.page))
    local page = book.items[#book.items]
    restore_up_to(#book.puzzles + #places)
    page.puzzles = places[1] and table.move(book.puzzles, first, #book.puzzles, 1, {})
    for _, puzzle in ipairs(page.puzzles or {}) do
        puzzle.on_own_page = true
    end
end

---Adds the saved puzzles, and among them the sections: chapters, and a script's pages.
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
            restore_page(book, section, restore_up_to, #entries)
            section.page = read.integer(1, 1000000)(section.page, "a section's page")
        end
    end
    restore_up_to(#entries)
    for index, entry in ipairs(expect_list(data.examples or {}, "examples", 10000)) do
        local where = "example " .. index
        saved_examples.restore(book, decode(expect_object(entry, where), where), where)
    end
end

---@param given? mazefolio.BookOptions
---@return table changes Checked, so each is in the form that its reader gives.
local function read_changes(given)
    local changes = specs.check(given)
    local fixed = options.pick(changes, specs.making, specs.run)
    fixed.chapters, fixed.threads, fixed.prompt, fixed.min_corridor =
        changes.chapters, nil, nil, nil
    local keys = read.keys(fixed)
    for index, key in ipairs(keys) do
        keys[index] = errors.name(key)
    end
    if #keys > 0 then
        local text = "%s cannot change a saved book, whose puzzles are already made; "
            .. "use {reroll} to replace one, or {remove} and {insert}"
        errors.usage(errors.named(text), table.concat(keys, " and "))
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
        if puzzle.on_own_page then
            return nil
        end
        if fits[per_page] == nil then
            local fit = space.fit(new, count, per_page)
            local before = space.fit(old, count, changes.per_page and saved.per_page or per_page)
            fits[per_page] = (fit[1] < before[1] or fit[2] < before[2]) and fit
        end
        return fits[per_page] or nil
    end, ("a larger %s or fewer mazes to a page"):format(errors.name "trim"))
end

---An empty book with the saved options and the changes. A printer may no longer offer what the book
---was made for, and that must not keep it from being opened and printed as it was.
---@param saved table
---@param changes table
---@param empty fun(recipe: table, as_saved: boolean?): mazefolio.Book
---@return mazefolio.Book
local function reopen(saved, changes, empty)
    local recipe = options.merge(saved, changes)
    recipe.as_saved = nil
    local _, ok, result = errors.try(empty, recipe)
    if ok then
        return result
    end
    local format = changes.printer or changes.trim or changes.stock or changes.hardcover
    local book = empty(recipe, not (format or changes.color or changes.direction))
    errors.note("%s. The book is kept as it was saved", errors.message(result))
    return book
end

---@param path string
---@param given? table
---@param empty fun(recipe: table, as_saved: boolean?): mazefolio.Book
---@return mazefolio.Book
---@return table edits The changes that are still to be made.
---@return string[]? exclude Among the changes.
function manifest.load(path, given, empty)
    local changes, data = read_changes(given), json.read(path, { raw = "maze" })
    local where = "cannot use " .. path
    errors.within(where, saved_form.check_header, data)
    local made_by = errors.within(where, disarm, data.recipe)
    local recipe = errors.within(where, empty, data.recipe, true).recipe
    local revising = edits.take(changes)
    changes.words = changes.words and options.merge(recipe.words or {}, changes.words)
    local book = reopen(recipe, changes, empty)
    book.recipe.algorithm, book.recipe.apply = made_by.algorithm, made_by.apply
    book.recipe.rule, book.recipe.series = made_by.rule, made_by.series
    book.saved_words = recipe.words or {}
    errors.within(where, restore, book, data, changes)
    note_less_room(book, recipe, changes)
    local absent = set(errors.within(where, expect_list, data.scripted or {}, "scripted", 100))
    local given_again = {}
    scripted.without_functions(changes, given_again)
    for key in pairs(given_again) do
        absent[key] = nil
    end
    local decorated = data.decorated and not changes.decorate
    local lost = scripted.describe(data.sections or {}, decorated, scripted.drawers(absent))
    if lost ~= "" then
        local text = "%s does not hold what Lua functions drew, which is left blank: %s"
        errors.note(text, path, lost)
    end
    return book, revising, changes.exclude
end

return manifest
