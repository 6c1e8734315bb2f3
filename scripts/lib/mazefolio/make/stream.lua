-- Endless mazes, as lines of "#" for wall and " " for floor, in memory that does not grow.
local class = require "mazefolio.util.class"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"

---@class mazefolio.StreamOptions
---@field algorithm? mazefolio.Step a generator that streams, with its options; "eller" by default
---@field width? integer cells across, 39 by default; a line has 2 x width + 1 characters
---@field rows? integer close the maze after this many rows; without it there is no end
---@field seed? integer|string the same seed gives the same maze; by default a fresh one

local HELP = {
    algorithm = "a generator that works by rows: eller, sidewinder, binary-tree",
    rows = "close the maze after this many rows; without it there is no end",
}

local option = options.option
local SPECS = {
    option("algorithm", plugins.reader "generator", "NAME", HELP.algorithm, "eller"),
    option("width", read.integer(1, 1000000), "N", "cells across; a line has 2N+1 characters", 39),
    option("rows", read.integer(1, math.maxinteger), "N", HELP.rows),
    option("seed", read.seed, "SEED", "an integer or any text"),
}

---A maze that is made as it is read. Closing it, by `<close>` or the collector, stops the work.
---@class mazefolio.Stream
---@field seed integer|string the seed, given or chosen
---@field private native any
---@field private pending string text that `read` has fetched
---@field private position integer where its next line begins
local Stream = {}

---Many whole lines at once, each with its newline, or nil after the last.
---@return string?
function Stream:chunk()
    local rest = self.pending:sub(self.position)
    self.pending, self.position = "", 1
    return rest ~= "" and rest or self.native:read()
end

---The next line without its newline, or nil after the last.
---@return string?
function Stream:read()
    if self.position > #self.pending then
        self.pending = self:chunk() or ""
    end
    local line, after = self.pending:match("^([^\n]*)\n()", self.position)
    self.position = after or 1
    return line
end

---For `for line in stream:lines() do`.
---@return fun(): string?
function Stream:lines()
    return function()
        return self:read()
    end
end

---Stops the work and frees its memory. Reading afterwards is an error.
function Stream:close()
    local _ <close> = self.native
    self.pending, self.position = "", 1
end

local metatable = class("stream", Stream)
metatable.__close = Stream.close

local stream = { specs = SPECS }

---Begins a square maze with its entrance at the top left, and its exit at the bottom right.
---@param given? mazefolio.StreamOptions
---@return mazefolio.Stream
function stream.open(given)
    local wanted = options.read(given or nil, SPECS)
    local choice = plugins.choose(wanted.algorithm, "generator")
    if not plugins.has(choice.plugin, "streams") then
        local message = "%s: %s needs the whole grid at once, so it cannot stream; these can: %s"
        local able = table.concat(plugins.names("generator", "streams"), ", ")
        errors.usage(message, errors.name "algorithm", choice.plugin.name, able)
    end
    local seed = wanted.seed or seeds.fresh()
    local number = seeds.stream(seed, "generate", 0)
    local native =
        plugins.handle(choice):stream(choice.options, number, wanted.width, wanted.rows or 0)
    return setmetatable({ seed = seed, native = native, pending = "", position = 1 }, metatable)
end

return stream
