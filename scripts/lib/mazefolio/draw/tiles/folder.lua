-- A tileset from the user's folder: one picture for each type of tile, turned into place.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local folder = {}

-- Other names that people give the same pictures, with all but letters and digits left out.
local types = {
    deadend = "dead-end",
    straight = "straight",
    turn = "turn",
    corner = "turn",
    t = "t",
    tjunction = "t",
    fourway = "four-way",
    ["4way"] = "four-way",
    solid = "solid",
    crossing = "crossing",
}

---@param path string
---@return table<mazefolio.TileType, string>
local function find_pictures(path)
    local names, pictures = system.list_folder(path), {}
    c_locale.sort(names)
    for _, name in ipairs(names) do
        local stem, extension = name:lower():match "^([^.].*)%.(%a+)$"
        local kind = (extension == "svg" or extension == "png") and types[stem:gsub("%W", "")]
        -- Where there are both, the SVG is sharp at any size.
        if kind and (not pictures[kind] or extension == "svg") then
            pictures[kind] = path .. "/" .. name
        end
    end
    return pictures
end

---@param path string
---@return mazefolio.Tileset
function folder.open(path)
    local pictures = find_pictures(path)
    local tileset = { border = 0, variants = 1, solution_color = "#d7263d" }

    function tileset.has(kind)
        return pictures[kind] ~= nil
    end

    function tileset.check(map)
        local needed =
            { ["dead-end"] = true, straight = true, turn = true, t = true, ["four-way"] = true }
        for _, tile in ipairs(map.tiles) do
            needed[tile.type == "closed" and "solid" or tile.type] = true
        end
        for kind in pairs(pictures) do
            needed[kind] = nil
        end
        local missing = read.keys(needed)
        if #missing > 0 then
            local text = "the tileset %s has no tile for %s; add %s.svg or %s.png%s"
            local more = #missing > 1 and ", and so on" or ""
            errors.fail(text, path, table.concat(missing, ", "), missing[1], missing[1], more)
        end
    end

    function tileset.draw(pen)
        local page, map, size = pen.page, pen.map, pen.scale
        -- Tiles that only touch let the paper show through where their edges are smoothed.
        local lap = map.variant and 0 or math.min(size / 64, 0.5)
        for _, tile in ipairs(map.tiles) do
            local x, y = pen.left + (tile.column - 0.5) * size, pen.top + (tile.row - 0.5) * size
            local box = { x - size / 2 - lap, y - size / 2 - lap, size + 2 * lap, size + 2 * lap }
            page:group({ rotate = tile.rotation, around = { x, y } }, function()
                page:art(pictures[tile.type] or pictures.solid, box, { fit = "stretch" })
            end)
        end
    end
    return tileset
end

return folder
