-- A maze alone in a PNG file.
return { save = require("mazefolio.drawing.sheet").save }
