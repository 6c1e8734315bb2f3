-- A maze alone in a PDF file.
local sheet = require "mazefolio.draw.maze.sheet"

return {
    order = 1,
    shows = { "items", "tones" },
    shows_all_but = { "dpi" },
    save = sheet.save,
    render = sheet.renderer "pdf",
}
