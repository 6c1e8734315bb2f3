-- Seeds, and random numbers that are the same in every release.
local class = require "mazefolio.util.class"
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local seeds = {}

---A seed of the machine's choosing, short enough to type.
---@return integer
function seeds.fresh()
    return system.entropy() % 900000000 + 100000000
end

---The state of a seed's random stream for one purpose, such as a stage's name and number.
---@type fun(seed: integer|string, ...: integer|string): integer
seeds.stream = core.seed

---A new seed for one part of a work, such as a puzzle of a book.
---@param seed integer|string
---@param ... integer|string
---@return integer
function seeds.derive(seed, ...)
    return core.seed(seed, ...) >> 16
end

---@class mazefolio.Random
---@field private state integer
local Random = {}

local read_bound = read.integer(-0x7fffffff, 0x7fffffff)

---A whole number from `least` to `most`, or from 1 to `least` if that stands alone.
---@param least integer
---@param most? integer
---@return integer
function Random:integer(least, most)
    if most == nil then
        least, most = 1, least
    end
    least = read_bound(least, "the least number")
    most = read_bound(most, "the greatest number")
    if most < least then
        errors.usage("there is no whole number from %d to %d", least, most)
    end
    local offset
    offset, self.state = core.below(self.state, most - least + 1)
    return least + offset
end

---A number from 0 up to, but not including, 1.
---@return number
function Random:number()
    return self:integer(0, 0x7fffffff) / 0x80000000
end

---Shuffles a list in place, and returns it.
---@generic T
---@param list T[]
---@return T[]
function Random:shuffle(list)
    if type(list) ~= "table" then
        read.refuse(list, "what is shuffled", "a list")
    end
    for index = #list, 2, -1 do
        local other = self:integer(index)
        list[index], list[other] = list[other], list[index]
    end
    return list
end

local metatable = class("random", Random)

---Random numbers for a script. Unlike math.random's, they follow from the seed alone.
---@param seed integer|string
---@return mazefolio.Random
function seeds.random(seed)
    return setmetatable({ state = core.seed(read.seed(seed, "the seed"), "script") }, metatable)
end

return seeds
