-- A maze alone in a PDF file.
local sheet = require "mazefolio.draw.maze.sheet"

return { order = 1, shows_all_but = { "dpi" }, save = sheet.save }
