-- The calls on one maze that release 1.1 added.
--     mazefolio run calls.lua OUT.pdf
local mz = require "mazefolio"

local files = arg[0]:gsub("scripts/[^/]*$", "files/")

-- Items, and a maze as text.
local maze = mz.maze { size = "9x5", seed = 5 }
local route = maze:solve()
maze:put(route[3], { text = "A", color = "green", scale = 0.8 })
maze:put(route[5], { art = files .. "boat.svg" })
maze:put({ route[7], route[8] }, { sign = "lock", shape = "moon", answer_only = true })
local items = maze:items()
assert(#items == 3 and items[1].cell == route[3] and items[3].edge[2] == route[8])
assert(maze:to_svg({ style = "centerline", rotate = 30, background = "none" }):find "<svg")
assert(maze:to_json({ geometry = true }):find '"wall_lines"')
assert(maze:openings().start.outward[2] == -1 and maze:wall_lines()[1].from)
mz.write_maze("items.json", { size = 4, seed = 1 })
local _, text = mz.write_maze({ from = "items.json", format = "svg" }, { solution = true })
assert(text:find "<svg")
maze:save "items.json"
assert(mz.load("items.json", { art_folder = files }):items()[2].art:find "boat.svg$")

-- Rules, seams, pictures and tones.
local keys = maze:grid():blank({ seed = 2 }):generate("wilson"):with_rule("keys", { count = 2 })
assert(keys.rule.name == "keys" and #keys.rule.keys == 2 and keys.rule.instruction and keys:verify())
local band = mz.maze { wrap = "mobius", size = "8x4", seed = 1 }
local seam = band:grid():seams()[1]
assert(band:cell(seam.cells[1]).row + band:cell(seam.cells[2]).row == 5 and #seam.sides == 2)
assert(band:grid():info().surface == "mobius")
local image = mz.image(files .. "boat.svg")
assert(image.width == image.height and image:grey(0, 0) == 1 and image:grey(0.5, 0.8) < 0.9)
local photo = mz.maze { photo = files .. "boat.svg", contrast = 1.2, size = 12, seed = 1 }
assert(#photo.tones == photo:cell_count())
assert(mz.grid({ text = "HI", size = 24 }):info().lettered)
assert(mz.pictures("rabbit")[1].name == "rabbit" and mz.describe_pictures "rabbit")

-- A plugin, a tiling and a file format that the script itself adds.
mz.register {
    name = "numbered", kind = "transform", traits = { "deterministic" },
    options = { { name = "most", type = "integer", initial = 9, least = 1, most = 99 } },
    run = function(job)
        local sides = {}
        for cell = 1, job.cell_count do
            local place = job:position(cell)
            assert(job:nearest_cell(place.x, place.y) == cell and #job:clockwise_steps(cell) <= 4)
            sides[cell] = #job:corners(cell) + job:cell_data("bonus")[cell]
            if cell <= job.options.most and job:on_border(cell) then
                job:put(cell, { text = place.column })
            end
        end
        assert(job:data_kind "bonus" == "cell" and job:gap(job.start))
        job:set_cell_data("sides", sides)
    end,
}
local numbered = mz.maze {
    size = 3, seed = 1, apply = "numbered:most=5", data = { bonus = { 1, 0, 0, 0, 0, 0, 0, 0, 2 } },
    algorithm = function(job) job:join() end,
}
assert(#numbered:items() == 4 and numbered.data.sides[9] == 6 and numbered.recipe.custom)

mz.register {
    kind = "tiling", name = "brick",
    polygons = function(columns, rows)
        local list = {}
        for y = 0, rows - 1 do
            for x = y % 2, 2 * columns - 1, 2 do
                list[#list + 1] = { { x, y }, { x + 2, y }, { x + 2, y + 1 }, { x, y + 1 } }
            end
        end
        return list
    end,
}
mz.register { kind = "format", name = "count", render = function(own) return #own:passages() .. "\n" end }
mz.maze({ grid = "brick", size = "4x5", seed = 1 }):save "bricks.count"
assert(mz.lines("bricks.count")[1] == "19")

-- What a command is made of.
local status = mz.command(function(word)
    assert(mz.messages.nearest(word, { "square", "hex" }) == "square")
    assert(mz.options("maze")[1].title and #mz.formats "book" > 1 and mz.progress "Making")
    return 3
end, "sqare")
assert(status == 3 and mz.describe_plugins({ json = true }):find '"numbered"')

-- Drawing beneath and over a maze, with a route of the script's choosing.
local drawn = 0
maze:save(arg[1], {
    solution = maze:route(1, 9),
    style = "organic",
    underlay = function(page, view)
        page:polygon(view:polygon(12), { fill = "skyblue" })
        drawn = drawn | 1
    end,
    overlay = function(page, view)
        page:circle({ view:point(12) }, view.cell_size / 3, { stroke = "navy" })
        drawn = drawn | 2
    end,
})
assert(drawn == 3)
