-- A maze alone in a PNG file.
return { save = require("mazefolio.draw.maze.sheet").save }
