-- A run of puzzles that a book makes for itself: from its options to verified mazes.
local Style = require "mazefolio.book.style"
local errors = require "mazefolio.util.errors"
local folders = require "mazefolio.book.art_folders"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local orders = require "mazefolio.book.orders"
local progress = require "mazefolio.util.progress"
local puzzles = require "mazefolio.book.puzzles"
local scenes = require "mazefolio.book.scenes"
local seeds = require "mazefolio.util.seeds"
local space = require "mazefolio.book.space"
local series = require "mazefolio.book.series"
local specs = require "mazefolio.book.options"

local Cast = lazy "mazefolio.book.scenes.cast"
local programme = lazy "mazefolio.book.series.programme"
local props = lazy "mazefolio.book.scenes.props"
local rule_words = lazy "mazefolio.book.rules.words"
local shortfalls = lazy "mazefolio.book.shortfalls"

local runs = {}

---The seed of a run's series, and the function that gives each puzzle's from its place in the run.
---@param book mazefolio.Book
---@param given mazefolio.GenerateOptions
---@return integer|string
---@return fun(index: integer): integer
local function seeds_of(book, given)
    -- A seed that the machine chose would change at each run of the script, so a key ignores it.
    local own = given.key and seeds.derive(given.seed or book.given_seed or "0", "key", given.key)
        or given.seed
    book.recipe.seed = book.recipe.seed or not own and seeds.fresh() or nil
    local seed, before = own or assert(book.recipe.seed), own and 0 or #book.puzzles
    return own or seeds.derive(seed, "run", before),
        function(index)
            return seeds.derive(seed, "puzzle", before + index)
        end
end

---Opens the chapters that the user named, in place of the series' own or evenly among the puzzles.
---@param drafts mazefolio.Draft[]
---@param titles string[]
local function name_chapters(drafts, titles)
    local openings = {}
    for _, draft in ipairs(drafts) do
        openings[#openings + 1] = draft.opening
    end
    if openings[1] and #openings ~= #titles then
        local text = "{chapters} names %d chapters, and the series has %d of its own"
        errors.usage(errors.named(text), #titles, #openings)
    end
    for number, title in ipairs(titles) do
        local first = drafts[((number - 1) * #drafts + #titles - 1) // #titles + 1]
        first.opening = openings[1] and first.opening or not openings[1] and {} or nil
        local opening = openings[number] or first.opening
        opening.title = title
    end
end

---A chapter with no title has that of its first puzzle's rule, and the instruction too if all its
---puzzles share that.
---@param style mazefolio.BookStyle
---@param drafts mazefolio.Draft[]
---@param first integer
local function word_opening(style, drafts, first)
    local opening, rule = drafts[first].opening, drafts[first].maze.rule
    if not opening or opening.title then
        return
    end
    local casting = drafts[first].casting
    local instruction, title = rule_words.of(style, assert(rule), casting and casting.kept)
    local shared, index = true, first + 1
    while drafts[index] and not drafts[index].opening do
        local other = drafts[index].maze.rule
        shared, index =
            shared and other ~= nil and other.instruction == assert(rule).instruction, index + 1
    end
    opening.title, opening.text = title, opening.text or shared and instruction or nil
end

---What deals the scenes of a run, if it has any.
---@param book mazefolio.Book
---@param wanted table
---@param seed integer|string
---@return mazefolio.Cast?
local function cast_of(book, wanted, seed)
    local list = scenes.of_run(wanted)
    if not list then
        return nil
    end
    -- Books for two ages are to differ even with one seed, and a copy of a series is not.
    local levels = wanted.series and series.find(wanted.series).difficulty or 0
    local top = math.floor(10 * (type(levels) == "table" and levels[2] or levels) + 0.5)
    -- A scene may bring a drawing, so a run with a key must take no notice of the book's others.
    local others = not wanted.key and book or nil
    return Cast.new(list, seeds.derive(seed, "scenes", top), wanted.count, others)
end

---Makes the next puzzles of a book, and leaves it to the caller to add them.
---@param book mazefolio.Book
---@param given mazefolio.GenerateOptions Checked, and with a count.
---@param chapters? string[] Titles.
---@return mazefolio.Draft[] # The first of each chapter has its `opening`.
function runs.make(book, given, chapters)
    local inherited = options.pick(book.recipe, specs.run, specs.making)
    local implied = options.pick(specs.implied_by(given.series), specs.run, specs.making)
    local drawing = options.pick(book.recipe, specs.drawing)
    local wanted = options.merge(implied, inherited, drawing, given)
    local style, first = Style.new(book.recipe, wanted.count), #book.puzzles + 1
    wanted.per_page, wanted.font = given.per_page or book.per_page, book.recipe.font
    wanted.known = {}
    if not given.key then
        wanted.min_type, wanted.theme_style = book.recipe.min_type, style.theme.maze.style
    end
    local sizes = {
        art_size = given.art_size,
        instruction_size = given.instruction_size,
        tileset = given.tileset,
    }
    local fit, furniture = space.fit(style, first - 1 + wanted.count, wanted.per_page, sizes)
    local own_fit = space.of_run(given)
    wanted.fit, wanted.furniture = own_fit or fit, own_fit and {} or furniture
    folders.open(wanted)
    orders.check_room(style, wanted, fit)

    local seed, seed_of = seeds_of(book, given)
    wanted.cast = cast_of(book, wanted, seed)
    folders.check(wanted, first)
    local drafts = folders.explained(wanted, first, function()
        return wanted.series and programme.drafts(style, wanted, seed)
            or orders.drafts(style, wanted)
    end)
    if chapters then
        name_chapters(drafts, chapters)
    end
    for index, draft in ipairs(drafts) do
        draft.number, draft.order.seed = first + index - 1, seed_of(index)
    end
    folders.explained(wanted, first, puzzles.build, drafts, book.taken, {
        threads = wanted.threads,
        may_grow = not wanted.size and type((wanted.grid or {})[1]) ~= "table",
        -- Among several kinds, the two ends tell nothing of what the others can reach.
        aimed = puzzles.has_target(wanted) and #(wanted.rule or {}) <= 1 and not wanted.series,
        progress = given.progress or progress.bar "Making puzzles",
    })

    for _, draft in ipairs(drafts) do
        draft.maze = draft.casting and props.dressed(draft.maze, draft.casting.kept) or draft.maze
    end

    local made = {}
    for index, draft in ipairs(drafts) do
        word_opening(style, drafts, index)
        -- The book's own drawing options are left to it, so that a reprint can change them.
        local casting = draft.casting or {}
        local own = options.merge(options.pick(given, specs.drawing), draft.drawing, casting.ends)
        for key, value in pairs(own) do
            if given[key] == nil and value == drawing[key] then
                own[key] = nil
            end
        end
        made[index] = {
            number = draft.number,
            maze = draft.maze,
            order = draft.order,
            opening = draft.opening,
            new_to_order = puzzles.has_target(draft.order),
            title = (given.titles or {})[index] or draft.title or casting.title,
            name = (given.names or {})[index],
            prompt = draft.prompt,
            scene = casting.kept,
            level = shortfalls.level(draft.maze),
            drawing = own,
        }
    end
    shortfalls.note_fine_run(made, own_fit and fit)
    return made
end

return runs
