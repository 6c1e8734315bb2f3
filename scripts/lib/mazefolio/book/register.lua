-- What a book may not repeat: its own mazes, and the mazes and routes of the books it excludes.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"

local document = lazy "mazefolio.draw.document"
local json = lazy "mazefolio.util.json"
local saved = lazy "mazefolio.book.saved"

---Text that is the same for two answers through the same cells, whichever way they run.
---@param maze mazefolio.Maze
---@return string
local function route_key(maze)
    local route, backward = maze.rule and maze.rule.solution or maze.native:route() or {}, {}
    for index = 1, #route do
        backward[index] = route[#route + 1 - index]
    end
    return "route " .. table.concat(route[1] and route[1] > backward[1] and backward or route, " ")
end

---Mazes that are spoken for, each with the words that name it in a message.
---@class mazefolio.Register
---@field private names table<any, string>
---@field routes boolean Two mazes with one route count as the same.
---@field scenes? table<string, boolean> The names of the scenes in the manifests that were added.
local Register = {}
Register.__index = Register

---@param maze mazefolio.Maze
---@param name string
function Register:add(maze, name)
    self.names[maze:fingerprint()] = name
    if self.routes then
        self.names[route_key(maze)] = "the route of " .. name
    end
end

---What a maze would repeat, if anything.
---@param maze mazefolio.Maze
---@param any_route? boolean Only the same maze counts.
---@return string?
function Register:find(maze, any_route)
    local by_route = self.routes and not any_route
    return self.names[maze:fingerprint()] or by_route and self.names[route_key(maze)] or nil
end

---Forgets a maze of this register's own.
---@param maze mazefolio.Maze
function Register:remove(maze)
    self.names[maze:fingerprint()] = nil
    if self.routes then
        self.names[route_key(maze)] = nil
    end
end

---A register that has all this one's mazes, and leaves it as it is when it gains more.
---@return mazefolio.Register
function Register:extended()
    local names = setmetatable({}, { __index = self.names })
    return setmetatable({ names = names, routes = self.routes }, Register)
end

---Adds the puzzles of a manifest.
---@param path string
function Register:add_book(path)
    if files.extension(path) == "pdf" then
        errors.usage(
            "%s takes a book's manifest, the .json saved beside it, not %s",
            errors.name "exclude",
            path
        )
    end
    local data = json.read(path, { raw = "maze" })
    errors.within("cannot exclude " .. path, function()
        saved.check_header(data)
        for number, entry in ipairs(saved.list(data.puzzles, "puzzles", 10000)) do
            local where = "puzzle " .. number
            self:add(
                document.decode(saved.object(entry, where).maze, where),
                where .. " of " .. path
            )
            local scene = entry.scene and saved.object(entry.scene, where .. ": scene")
            if scene and scene.name then
                self.scenes = self.scenes or {}
                self.scenes[scene.name] = true
            end
            entry.maze = nil
        end
    end)
end

---@param routes boolean
---@return mazefolio.Register
function Register.new(routes)
    return setmetatable({ names = {}, routes = routes }, Register)
end

return Register
