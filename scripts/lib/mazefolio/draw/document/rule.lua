-- The `rule` of a maze's JSON document, in which cells count from 0.
local errors = require "mazefolio.util.errors"
local json = require "mazefolio.util.json"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local rule = require "mazefolio.model.rule"

local saved = {}

local COUNTS = { "decisions", "turns", "longest_straight", "effort_from_start", "effort_from_goal" }

---@param value any
---@param name string
---@return table
local function read_table(value, name)
    local is_table = type(value) == "table" and value ~= json.null
    return is_table and value or read.refuse(value, name, "a list or an object")
end

---A list of cells and of pairs of cells, with each passed through a function.
---@param list any
---@param name string
---@param convert fun(cell: any, name: string): any
---@return any[]
local function each_cell(list, name, convert)
    local converted = {}
    for index, item in ipairs(read_table(list, name)) do
        local where = ("%s[%d]"):format(name, index - 1)
        local is_pair = type(item) == "table" and #item == 2
        converted[index] = is_pair and { convert(item[1], where), convert(item[2], where) }
            or convert(item, where)
    end
    return converted
end

---@param writer any
---@param maze mazefolio.Maze
function saved.put(writer, maze)
    local own = options.merge(maze.rule)
    for name, kind in pairs(own.proof and own.proof.members or {}) do
        own[name] = kind ~= "cells" and own[name]
            or each_cell(own[name], name, function(cell)
                return cell and cell - 1 or json.null
            end)
    end
    own.solution = nil
    own.proof = own.proof and options.merge(own.proof)
    if own.proof then
        own.proof.members = json.object(options.merge(own.proof.members))
    end
    json.put(writer, "rule", own)
end

---@param value any
---@param name string
---@param read_item mazefolio.Reader
---@return table
local function read_object(value, name, read_item)
    local object = {}
    for key, item in pairs(read_table(value, name)) do
        if type(key) ~= "string" then
            read.refuse(value, name, "an object")
        end
        object[key] = read_item(item, name .. "." .. key)
    end
    return object
end

---@param given any
---@return mazefolio.Proof
local function read_proof(given)
    local members = read_table(given, "proof").members
    local proof = {
        members = read_object(members, "proof.members", read.choice { "cells", "values" }),
        seal = read.text(given.seal, "proof.seal"),
        items = read.integer(0, 1000000)(given.items, "proof.items"),
        counts = {},
    }
    for _, key in ipairs(COUNTS) do
        local count = read_table(given.counts, "proof.counts")[key]
        proof.counts[key] = read.integer(0, 1 << 50)(count, "proof.counts." .. key)
    end
    return proof
end

---Members with other names are kept as they are.
---@param given table
---@param read_cell mazefolio.Reader
---@return mazefolio.Rule
local function read_rule(given, read_cell)
    local own = options.merge(given)
    for key in pairs(rule.RESERVED) do
        own[key] = own[key] ~= json.null and own[key] or nil
    end
    own.name = read.text(own.name, "name")
    own.title = read.text(own.title or own.name, "title")
    own.instruction = read.text(own.instruction or "", "instruction")
    own.values = own.values and read_object(own.values, "values", read.text)
    own.board = own.board and read.true_or_nil(own.board, "board")
    own.leaps = own.leaps and read.true_or_nil(own.leaps, "leaps")
    own.counts_turns = own.counts_turns and read.true_or_nil(own.counts_turns, "counts_turns")
    own.proof = own.proof and read_proof(own.proof)
    for _, name in ipairs(read.keys(own.proof and own.proof.members or {})) do
        if rule.RESERVED[name] then
            errors.fail("proof.members lists %s, which is not a member of the rule's own", name)
        end
        read_table(own[name], name)
        own[name] = own.proof.members[name] == "values" and own[name]
            or each_cell(own[name], name, function(cell, where)
                return cell ~= json.null and read_cell(cell, where) + 1
            end)
    end
    return own
end

---@param maze mazefolio.Maze
---@param cells? integer[] From 0. The native reader has checked that they are cells.
---@param leaps? boolean
---@return integer[]
local function read_answer(maze, cells, leaps)
    local answer, start, goal = {}, maze:ends()
    for index, cell in ipairs(cells or {}) do
        answer[index] = math.tointeger(cell + 1)
        if index > 1 and not leaps and not maze:is_open(answer[index - 1], answer[index]) then
            local text = "solution[%d]: no passage leads from cell %d to %d, and the answer to a "
                .. "rule cannot be found afresh"
            errors.fail(text, index - 1, answer[index - 1] - 1, cell)
        end
    end
    if answer[1] ~= start or answer[#answer] ~= goal then
        errors.fail "a maze with a rule needs a solution that leads from its start to its goal"
    end
    return answer
end

---@param maze mazefolio.Maze
---@param given table
---@param solution? integer[]
function saved.read(maze, given, solution)
    local info = maze.native:grid():info()
    if not info.drawable or info.floor_cells < info.cells or info.surface then
        errors.fail "a maze with a rule must have a flat grid, with no floors, crossings or seams"
    end
    local own = errors.within("rule", read_rule, given, read.integer(0, info.cells - 1))
    own.solution = read_answer(maze, solution, own.leaps)
    maze.rule = own
end

return saved
