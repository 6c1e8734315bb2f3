-- The name under which release 1.0 offers `load`, which is now also `mz.load_plugin`.
return require "mazefolio.make.plugins"
