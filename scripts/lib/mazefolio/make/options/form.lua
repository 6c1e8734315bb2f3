-- The options that give a grid a special form.
local read = require "mazefolio.util.read"

---@class mazefolio.FormOptions
---@field center? integer On a polar grid, how many rings are one room in the middle.
---@field sectors? integer The cells of the first ring, which then subdivides.
---@field spokes? integer The cells of every ring.
---@field arc? integer The degrees of a fan.
---@field sides? integer Rings are polygons with so many sides.
---@field side? integer The cells along each side of a shape of whole hexagons.
---@field symmetry? integer|"mirror" The passages repeat round the centre, or left and right.
---@field wrap? "cylinder"|"torus"|"mobius"|"klein" Joins the borders.
---@field surface? "cube" The maze covers a solid, and is drawn as its net.
---@field stairs? integer The staircases between one floor and the next.

local read_order, read_mirror = read.integer(2, 360), read.choice { "mirror" }

---@param value any
---@param name string
---@return integer|string
local function read_symmetry(value, name)
    if type(value) == "string" and value:lower():find "^%s*mirror%s*$" then
        return read_mirror(value, name)
    elseif not pcall(read_order, value, name) then
        read.refuse(value, name, "mirror, or a whole number from 2 to 360")
    end
    return read_order(value, name)
end
read.words[read_symmetry] = { "2", "3", "4", "6", "mirror" }

local read_wrap = read.choice(
    { "cylinder", "torus", "mobius", "klein" },
    { moebius = "mobius", ["möbius"] = "mobius" }
)

---@param key string
---@param reader mazefolio.Reader
---@param value string
---@param help string
---@return mazefolio.Spec
local function option(key, reader, value, help)
    return { key = key, read = reader, value = value, help = help, version = 2 }
end

return {
    option("center", read.integer(1, 10000), "N", "polar: the middle N rings are one room"),
    option("sectors", read.integer(1, 10000), "N", "polar: the cells of the first ring"),
    option("spokes", read.integer(1, 10000), "N", "polar: the cells of every ring"),
    option("arc", read.integer(15, 360), "DEGREES", "polar: a fan; with the shape ring, a rainbow"),
    option("sides", read.integer(3, 360), "N", "polar: rings are polygons, like a spider's web"),
    option("side", read.integer(1, 100000), "N", "hex: a hexagon, triangle or rhombus of N a side"),
    option("symmetry", read_symmetry, "N", "passages repeat N times round the centre; or mirror"),
    option("wrap", read_wrap, "NAME", "join the borders: cylinder, torus, mobius or klein"),
    option("surface", read.choice { "cube" }, "NAME", "cube: a net to cut out, fold and glue"),
    option("stairs", read.integer(1, 1000000), "N", "the staircases from one floor to the next"),
}
