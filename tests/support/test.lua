-- Cases, assertions, scratch files and commands for the Lua tests.
local test = {
    cases = {},
    source = os.getenv "MAZEFOLIO_SOURCE",
    build = os.getenv "MAZEFOLIO_BUILD",
    sanitized = os.getenv "MAZEFOLIO_SANITIZED" ~= nil,
}
test.program = test.build .. "/bin/mazefolio"

function test.case(name, body)
    table.insert(test.cases, { name = name, body = body })
end

-- A value as text, tables with their keys in order.
local function show(value)
    if type(value) ~= "table" then
        local whole = type(value) == "number" and math.tointeger(value)
        local exact = type(value) == "number" and ("%.17g"):format(value)
        return type(value) == "string" and ("%q"):format(value) or tostring(whole or exact or value)
    end
    local items, named = {}, {}
    for index, item in ipairs(value) do
        items[index] = show(item)
    end
    for key, item in pairs(value) do
        if not items[key] then
            named[#named + 1] = show(key) .. " = " .. show(item)
        end
    end
    table.sort(named)
    return "{ " .. table.concat(table.move(named, 1, #named, #items + 1, items), ", ") .. " }"
end

local function expect(ok, what, format, ...)
    if not ok then
        error((what and what .. ": " or "") .. format:format(...):sub(1, 2000), 3)
    end
end

-- Compares tables by content.
function test.equal(actual, wanted, what)
    actual, wanted = show(actual), show(wanted)
    expect(actual == wanted, what, "got %s, wanted %s", actual:sub(1, 900), wanted:sub(1, 900))
end

function test.near(actual, wanted, margin, what)
    local ok = math.abs(actual - wanted) <= margin
    expect(ok, what, "got %s, wanted %s within %s", actual, wanted, margin)
end

function test.contains(text, part, what)
    expect(text:find(part, 1, true), what, "no %q in %q", part, text)
end

-- Calls `body`, which must raise an error that contains each of the parts. Returns the message.
function test.raises(body, ...)
    local ok, problem = pcall(body)
    expect(not ok, nil, "no error was raised")
    for _, part in ipairs { ... } do
        test.contains(tostring(problem), part)
    end
    return tostring(problem)
end

-- Each case is an argument, and a part of the error that `call` must raise for it.
function test.raises_each(call, cases)
    for _, case in ipairs(cases) do
        test.raises(function()
            call(case[1])
        end, case[2])
    end
end

-- Calls a function, and returns the notes that it would have printed, then its results.
function test.notes(body, ...)
    local results = table.pack(require("mazefolio.util.errors").try(body, ...))
    assert(results[2], results[3])
    return results[1], table.unpack(results, 3, results.n)
end

local folder

-- A path in this run's scratch folder.
function test.path(name)
    if not folder then
        local pipe <close> = assert(io.popen "mktemp -d")
        folder = pipe:read "l"
    end
    return folder .. "/" .. name
end

function test.read(path)
    local file <close> = assert(io.open(path, "rb"))
    return file:read "a"
end

-- Writes a file in the scratch folder, and returns its path.
function test.write(name, bytes)
    local file <close> = assert(io.open(test.path(name), "wb"))
    assert(file:write(bytes))
    return test.path(name)
end

function test.exists(path)
    local file <close> = io.open(path)
    return file ~= nil
end

function test.quote(word)
    return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

-- Runs a list of words, or a line of shell, in the scratch folder: { status, output, errors }.
function test.run(command)
    local line = command
    if type(command) == "table" then
        local words = {}
        for index, word in ipairs(command) do
            words[index] = test.quote(word)
        end
        line = table.concat(words, " ")
    end
    local script = "cd %s && (%s) </dev/null 2>.errors"
    local pipe = assert(io.popen(script:format(test.quote(test.path ""), line)))
    local output = pipe:read "a"
    local _, how, status = pipe:close()
    return {
        status = how == "signal" and 128 + status or status,
        output = output,
        errors = test.read(test.path ".errors"),
    }
end

-- Runs a command that must succeed. Returns its output and its messages.
function test.succeeds(command)
    local result = test.run(command)
    local report = result.errors .. result.output
    expect(result.status == 0, nil, "%s gave status %d: %s", show(command), result.status, report)
    return result.output, result.errors
end

-- Runs the program with these words; it must succeed.
function test.mazefolio(words)
    return test.succeeds { test.program, table.unpack(words) }
end

-- Sends Ctrl-C once the shell's test `begun` holds, and allows a second or two of processor time
-- from then on. The program's own alarm, which cuts a slow unwinding short, is blocked unless
-- `alarm` is set, so that a busy machine changes nothing. Returns the program's messages.
function test.interrupt(command, begun, alarm)
    local script = [[
        ticks() { awk '{ print $14 + $15 }' /proc/$!/stat; }
        rm -f begun
        env --default-signal=INT %s %s %s &
        until %s || ! kill -0 $!; do sleep 0.01; done
        prlimit --pid $! --core=0 --cpu=$(($(ticks) / 100 + 2))
        kill -INT $!; wait $!]]
    local blocked = alarm and "" or "--block-signal=ALRM"
    local result = test.run(script:format(blocked, test.quote(test.program), command, begun))
    test.equal(result.status, 130, result.errors)
    return result.errors
end

-- Runs the program, which must end with `status` and a message that contains each of the parts.
function test.refuses(words, status, ...)
    local result = test.run { test.program, table.unpack(words) }
    test.equal(result.status, status, show(words) .. " said " .. result.errors)
    for _, part in ipairs { ... } do
        test.contains(result.errors, part)
    end
    expect(not result.errors:find "stack traceback", nil, "a traceback in %s", result.errors)
    return result.errors
end

function test.clean_up()
    if folder then
        os.execute("rm -rf " .. test.quote(folder))
    end
end

return test
