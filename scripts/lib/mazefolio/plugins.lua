-- The other public name of `mz.load_plugin` is `load` in this module.
return require "mazefolio.make.plugins"
