-- The sides of a maze's cells as a drawing should show them, from its grid and passages alone.
local doorways = {}

-- Each side of each cell that is not beneath a bridge: its `cell`, that cell's centre `x` and `y`
-- from the top left of the grid, the unit vector `dx`, `dy` out through it, whether it is `open`,
-- and the cells `from` and `to` that its passage joins. One on a seam has that `seam`.
function doorways.of(maze)
    local grid, list, seams, gaps = maze:grid(), {}, {}, {}
    local left, top = table.unpack(grid:info().bounds)
    for _, seam in ipairs(grid:seams()) do
        for index, cell in ipairs(seam.cells) do
            seams[cell .. " " .. seam.sides[index]] = { seam, seam.cells[3 - index] }
        end
    end
    for _, gap in pairs(maze:openings()) do
        gaps[gap.cell .. " " .. gap.side] = true
    end
    for id, cell in grid:cells() do
        for index, side in ipairs(grid:sides(id)) do
            local seam, to = table.unpack(seams[id .. " " .. index] or { nil, side.neighbor }, 1, 2)
            local from = id
            for _, beneath in ipairs(cell.over and grid:neighbors(cell.over) or {}) do
                from = beneath == to and cell.over or from
            end
            local open = gaps[id .. " " .. index] or false
            for _, linked in ipairs(maze:links(from)) do
                open = open or linked == to
            end
            list[#list + 1] = {
                cell = id,
                floor = cell.floor,
                x = cell.x - left,
                y = cell.y - top,
                dx = side.from[1] + side.to[1] - 2 * cell.x,
                dy = side.from[2] + side.to[2] - 2 * cell.y,
                open = open,
                from = from,
                to = to,
                seam = seam,
                deck = cell.over and open and from == id,
            }
        end
    end
    return list
end

-- A test of whether the answer goes through a side.
function doorways.on_route(maze)
    local steps = {}
    for step, cell in ipairs(maze:solve()) do
        steps[cell] = step
    end
    return function(side)
        local first, second = steps[side.from], steps[side.to]
        return side.open and (not side.to or first and second and math.abs(first - second) == 1)
            or false
    end
end

return doorways
