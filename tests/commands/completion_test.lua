-- The man page and bash's completion, as an installation would write them.
local mz = require "mazefolio"
local test = require "test"

test.mazefolio { "run", test.source .. "/scripts/package/help.lua", "." }

-- What bash offers for the word after some others.
local function offered(lines)
    local script = { "source ./mazefolio" }
    for index, typed in ipairs(lines) do
        local line = "COMP_WORDS=(mazefolio %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
            .. 'COMPREPLY=(); _mazefolio; echo " ${COMPREPLY[*]} "'
        script[index + 1] = line:format(typed)
    end
    local answers = {}
    test.write("ask.sh", table.concat(script, "\n"))
    for line in test.succeeds("bash ask.sh"):gmatch "[^\n]+" do
        answers[#answers + 1] = line
    end
    return answers
end

test.case("bash offers every flag, and every value that has a name", function()
    local lines, wanted = {}, {}
    local function expect(typed, words)
        lines[#lines + 1], wanted[#lines + 1] = typed, words
    end
    for _, command in ipairs { "maze", "book", "check", "gallery", "stream" } do
        for _, group in ipairs(mz.options(command)) do
            for _, option in ipairs(group) do
                local flag = "--" .. option.key:gsub("_", "-")
                expect(command .. " " .. flag, { flag })
                expect(("%s %s ''"):format(command, flag), option.words or {})
            end
        end
    end
    expect("maze --rule ''", { "keys", "no-left-turn" })
    expect("maze --format ''", mz.formats())
    expect("maze --tileset ''", { "city", "dungeon" })
    expect("maze --tints ''", { "yes", "no" })
    expect("maze --contrast ''", { "none" })
    expect("book --rule ''", { "collect" })
    expect("book --scenes ''", { "built-in", "none" })
    expect("gallery --only ''", { "vortex", "braid", "tremaux", "jump" })
    expect("pictures --paper ''", { "letter" })
    expect("plugin new --kind ''", { "rule" })
    expect("run --w", { "--watch" })
    local answers = offered(lines)
    for index, words in ipairs(wanted) do
        for _, word in ipairs(words) do
            test.contains(answers[index], " " .. word .. " ", lines[index])
        end
    end
end)

test.case("the man page's examples run", function()
    local examples = test.read(test.path "mazefolio.1"):match "\n%.EX\n(.-)\n%.EE"
    test.contains(examples, "series")
    for line in examples:gsub("\\%-", "-"):gmatch "mazefolio ([^\n]*)" do
        test.succeeds(test.quote(test.program) .. " " .. line:gsub("%-%-count %d+", "--count 2"))
    end
end)
