-- The name under which release 1.0 offers `save`. `mz.pages` does the same for new scripts.
return require "mazefolio.draw.canvas"
