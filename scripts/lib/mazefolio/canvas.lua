-- The name under which release 1.0 offers `save`. `mz.pages` does the same for new scripts.
local canvas = require "mazefolio.draw.canvas"
local printing = require "mazefolio.book.printing"

return {
    save = printing.save,
    rehearse = function(given)
        canvas.rehearse(printing.options(given))
    end,
    render = function(format, given)
        return canvas.render(format, printing.options(given))
    end,
}
