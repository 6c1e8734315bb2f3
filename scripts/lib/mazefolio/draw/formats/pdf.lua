-- A maze alone in a PDF file.
return { save = require("mazefolio.draw.maze.sheet").save }
