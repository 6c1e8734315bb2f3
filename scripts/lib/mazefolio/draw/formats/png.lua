-- A maze alone in a PNG file.
local sheet = require "mazefolio.draw.maze.sheet"

return {
    order = 3,
    shows = { "items", "tones" },
    shows_all_but = {},
    best_for = { "tileset" },
    save = sheet.save,
    render = sheet.renderer "png",
}
