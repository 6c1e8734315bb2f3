std = "lua54"
max_line_length = 100
exclude_files = { "build", "build-*", "tests/frozen" }

-- A method need not use its object, and a <close> variable is used by going out of scope.
self = false
ignore = { "211/_.*" }

-- Declarations for the type checker have parameters and no bodies.
files["scripts/lib/mazefolio/types"] = { unused_args = false, unused = false }
