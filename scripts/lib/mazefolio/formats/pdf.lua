-- A maze alone in a PDF file.
return { save = require("mazefolio.drawing.sheet").save }
