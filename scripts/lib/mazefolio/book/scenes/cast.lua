-- Which scene each puzzle of a run gets.
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local props = require "mazefolio.book.scenes.props"
local seeds = require "mazefolio.util.seeds"

---A scene as it is offered to one puzzle.
---@class mazefolio.Casting
---@field scene mazefolio.Scene
---@field own table The puzzle's options, with the scene's prompt and perhaps its drawing.
---@field plain? table The same without that drawing, in case it makes no good maze.
---@field title? string
---@field ends { start_art: string, goal_art: string }
---@field kept mazefolio.PuzzleScene
---@field miscast boolean The scene lacks a picture that the puzzle needs, or comes again too soon.

---@class mazefolio.Cast
---@field private list mazefolio.Scene[]
---@field private seed integer|string
---@field private uses table<string, integer> By the scenes' names.
---@field private lots table<string, integer> These decide among equals.
---@field private excluded table<string, boolean> The scenes of the books that are excluded.
---@field private topics table<string, integer> How many puzzles each has had.
---@field private starts table<string, integer> The same, for the pictures at the start.
---@field private drawings table<string, integer> The same, for the drawings that were filled.
---@field private offered table<string, boolean> The drawings that this puzzle has been offered.
---@field private last? mazefolio.Scene That of the puzzle before.
---@field private scarce boolean The run will use most of the scenes.
local Cast = {}
Cast.__index = Cast

---@param list mazefolio.Scene[]
---@param seed integer|string
---@param count integer Of the run's puzzles.
---@param book? mazefolio.Book Its puzzles have had their scenes, and so have those it excludes.
---@return mazefolio.Cast
function Cast.new(list, seed, count, book)
    local cast = { list = list, seed = seed, uses = {}, lots = {}, topics = {}, drawings = {} }
    local named, spoken_for = {}, count
    cast.starts, cast.offered, cast.excluded = {}, {}, book and book.excluded.scenes or {}
    for _, scene in ipairs(list) do
        named[scene.name], cast.uses[scene.name] = scene, 0
        cast.lots[scene.name] = seeds.derive(seed, "scene", scene.name, 0)
        spoken_for = spoken_for + (cast.excluded[scene.name] and 1 or 0)
    end
    for _, puzzle in ipairs(book and book.puzzles or {}) do
        cast.last = puzzle.scene and named[puzzle.scene.name]
        if cast.last then
            cast.uses[cast.last.name], spoken_for = cast.uses[cast.last.name] + 1, spoken_for + 1
        end
    end
    cast.scarce = 2 * spoken_for > #list
    return setmetatable(cast, Cast)
end

---What a puzzle needs of its scene.
---@alias mazefolio.Needs { field: string?, drawing: boolean, roomy: boolean }

---@param scene mazefolio.Scene
---@param needs mazefolio.Needs
---@return integer
local function lacks(scene, needs)
    local drawn = scene.drawing and (scene.roomy or not needs.roomy)
    return (needs.field and not scene[needs.field] and 2 or 0)
        + (needs.drawing and not drawn and 1 or 0)
end

---What speaks against a scene for the next puzzle, the gravest first.
---@param scene mazefolio.Scene
---@param needs mazefolio.Needs
---@return integer[]
function Cast:objections(scene, needs)
    local last, drawing = self.last or {}, needs.drawing and scene.drawing
    local worth = (scene.drawing and 1 or 0) + (scene.roomy and 1 or 0)
    return {
        lacks(scene, needs),
        self.uses[scene.name],
        self.offered[drawing] and 1 or 0,
        self.excluded[scene.name] and 1 or 0,
        self.drawings[drawing] or 0,
        scene.topic == last.topic and 1 or 0,
        (scene.start == last.start or scene.goal == last.goal) and 1 or 0,
        -- The scenes with drawings are saved for the puzzles that will need them.
        self.scarce and worth or 0,
        self.topics[scene.topic] or 0,
        self.starts[scene.start] or 0,
        self.lots[scene.name],
    }
end

---@param a integer[]
---@param b integer[]
---@return boolean
local function is_less(a, b)
    for index, value in ipairs(a) do
        if value ~= b[index] then
            return value < b[index]
        end
    end
    return false
end

---@param needs mazefolio.Needs
---@return mazefolio.Scene
---@return boolean miscast
function Cast:best(needs)
    local best, least, fewest = self.list[1], nil, math.maxinteger
    for _, scene in ipairs(self.list) do
        local objections = self:objections(scene, needs)
        if not least or is_less(objections, least) then
            best, least = scene, objections
        end
        fewest = math.min(fewest, self.uses[scene.name])
    end
    return best, lacks(best, needs) > 0 or self.uses[best.name] > fewest
end

---The scene that best suits the next puzzle. Asked again, it offers another drawing, since the
---first may have had no room.
---@param own table The options of the puzzle.
---@return mazefolio.Casting?
function Cast:offer(own)
    if own.scene == false then
        return nil
    end
    local rule = own.rule and own.rule ~= "none" and plugins.choose(own.rule, "rule") or nil
    local drawn = type(own.scene) == "string" and not own.drawing
    local needs = { field = rule and props.FIELDS[rule.plugin.name], drawing = drawn }
    needs.roomy = own.scene == "roomy-drawing"
    local scene, miscast = self:best(needs)
    local drawing = drawn and scene.drawing or nil
    if drawing then
        self.offered[drawing] = true
    end
    -- The title and the prompt name the scene's own pictures, and would be wrong over others.
    local told = not (own.start_art or own.goal_art)
    local plain = options.merge({ prompt = told and scene.prompt or nil }, own)
    local filled =
        { drawing = drawing, prompt = told and not own.prompt and scene.drawing_prompt or nil }
    return {
        scene = scene,
        own = drawing and options.merge(plain, filled) or plain,
        plain = drawing and options.merge(plain, { scene = false }),
        title = told and scene.title or nil,
        ends = { start_art = own.start_art or scene.start, goal_art = own.goal_art or scene.goal },
        kept = props.keep(scene, rule),
        miscast = miscast,
    }
end

---Counts an offer as taken.
---@param casting mazefolio.Casting
function Cast:take(casting)
    local scene, drawing = casting.scene, casting.own.drawing
    local name = scene.name --[[@as string]]
    self.uses[name], self.last, self.offered = self.uses[name] + 1, scene, {}
    self.lots[name] = seeds.derive(self.seed, "scene", name, self.uses[name])
    self.starts[scene.start] = (self.starts[scene.start] or 0) + 1
    if scene.topic then
        self.topics[scene.topic] = (self.topics[scene.topic] or 0) + 1
    end
    if drawing then
        self.drawings[drawing] = (self.drawings[drawing] or 0) + 1
    end
end

return Cast
