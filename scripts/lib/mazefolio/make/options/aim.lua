-- The options that make a maze to order.
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local option = options.option
local read_index = read.integer(1, 400000000)

---Reads a list of cells, each a number, { column, row } or { column, row, floor }.
---@param value any
---@param name string
---@return (integer|integer[])[]
local function read_route(value, name)
    if type(value) ~= "table" or #value < 2 then
        errors.usage("%s must list at least two cells, each a number or { column, row }", name)
    end
    local route = {}
    for index = 1, #value do
        local item, where = value[index], ("%s[%d]"):format(name, index)
        if type(item) ~= "table" then
            route[index] = read_index(item, where)
        elseif #item == 2 or #item == 3 then
            local floor = item[3] and read_index(item[3], where)
            route[index] = { read_index(item[1], where), read_index(item[2], where), floor }
        else
            errors.usage("%s must be a cell's number or { column, row }", where)
        end
    end
    return route
end

local HELP = {
    difficulty = "the level to reach, from 1 (a four-year-old) to 10; fractions are allowed",
    share = "the share of all cells that lie on the solution, such as 0.3",
    decisions = "how many times the solution passes a wrong turning that is not seen at a glance",
    polish = "prefer a route that ranges widely, forks often and is no easier from the goal",
    narrow = "take corridors as narrow as the level needs in `fit`, with no note and no refusal",
    route = "the solution from start to goal: cells, each a number or { column, row }",
}

return {
    option("difficulty", read.number(1, 10), "LEVEL", HELP.difficulty),
    option("solution_share", read.number(0, 1), "SHARE", HELP.share),
    option("decisions", read.integer(0, 1000000), "N", HELP.decisions),
    { key = "polish", read = read.true_or_nil, flag = true, version = 2, help = HELP.polish },
    option("picture", read.path, "FILE", "a picture that the solution draws"),
    { key = "narrow", read = read.boolean, lua_only = true, help = HELP.narrow },
    { key = "route", read = read_route, lua_only = true, help = HELP.route },
}
