-- A user's own theme, with the fields that release 1.1 added.
return {
    like = "kids",
    colors = { accent = "#6a3d9a", solved_walls = "#888888" },
    palette = { "#6a3d9a", "teal" },
    certificate = true,
    openings = "mazes",
    words = { certificate_title = "Pathfinder" },
    ages = { first = 5, last = 9 },
    cover = { layout = "scene", hill = "#b8e6c1", letters = { "#6a3d9a", "teal" } },
    puzzle_page = function(page, about)
        local x, y, width, height = table.unpack(page.box)
        local _, facts = page:puzzle(1, { x, y, width, height - 50 }, { heading = false })
        assert(facts.number == about.puzzles[1])
        page:text("Quest " .. facts.number, { x, y + height - 45, width, 40 }, { size = 24 })
    end,
}
