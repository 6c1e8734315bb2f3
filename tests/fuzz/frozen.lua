-- The paths of the frozen files that match a pattern of the shell, which serve as samples.
return function(pattern)
    local paths = {}
    local listing <close> = assert(io.popen('ls "$MAZEFOLIO_SOURCE"/tests/frozen/*/' .. pattern))
    for path in listing:lines() do
        paths[#paths + 1] = path
    end
    return assert(paths[1] and paths, pattern)
end
