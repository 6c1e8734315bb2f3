-- Writes an input to a file in the working folder, for a parser that takes only a path.
return function(name, bytes)
    local file <close> = assert(io.open(name, "wb"))
    assert(file:write(bytes))
    return name
end
