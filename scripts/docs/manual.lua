-- Reads a page of the manual: the examples that it runs, and the pictures that are made from them.
-- pictures.lua and tests/slow/docs_test.lua share it.
local manual = {}

---@class manual.Source
---@field file string a file that the page's examples write
---@field page? integer which page, if it is a PDF

---@class manual.Picture
---@field image string its path, relative to the page
---@field rows manual.Source[][]
---@field captioned boolean each file has its name beneath it

---A word that the shell takes as it is.
---@param word string
---@return string
function manual.quote(word)
    return "'" .. word:gsub("'", "'\\''") .. "'"
end

---One script for all of a page's lua and sh blocks, so that the Lua blocks share their variables.
---@param text string
---@return string
local function script_of(text)
    local parts = {}
    for language, code in text:gmatch "\n```(%w+)\n(.-\n)```" do
        if language == "lua" then
            parts[#parts + 1] = code
        elseif language == "sh" then
            local call = "assert(os.execute(%q), 'block %d failed')"
            parts[#parts + 1] = call:format("set -e\n" .. code, #parts + 1)
        end
    end
    return table.concat(parts, ";\n")
end

---Writes a page's examples to FOLDER.lua, and gives the shell command that runs them in FOLDER.
---They find the folder of example files in $EXAMPLES, as the manual tells its readers to set it.
---@param text string the page
---@param folder string an absolute path that does not exist yet
---@param places { programs: string, examples: string } absolute paths of two folders
---@return string
function manual.prepare(text, folder, places)
    local script <close> = assert(io.open(folder .. ".lua", "w"))
    assert(script:write(script_of(text)))
    return table.concat({
        "mkdir " .. manual.quote(folder),
        "cd " .. manual.quote(folder),
        ('export PATH=%s:"$PATH"'):format(manual.quote(places.programs)),
        ('export EXAMPLES=%s XDG_DATA_HOME="$PWD/data"'):format(manual.quote(places.examples)),
        'mazefolio run "$PWD.lua"',
    }, " && ")
end

---The page's picture comments, each with the image on the line after it.
---@param text string
---@return manual.Picture[]
function manual.pictures(text)
    local pictures, prose = {}, text:gsub("\n```.-\n```", "")
    for words, after in prose:gmatch "<!%-%- picture:(.-)%-%->()" do
        local image = prose:match("^\n!%b[]%(([^)]+)%)", after)
        assert(image, "no image follows the picture comment for" .. words)
        local rows, captioned = { {} }, false
        for word in words:gmatch "%S+" do
            local file, page = word:match "^(.+%.pdf):(%d+)$"
            if word == "+captions" then
                captioned = true
            elseif word == "/" then
                rows[#rows + 1] = {}
            else
                local number = page and tonumber(page) or word:find "%.pdf$" and 1
                table.insert(rows[#rows], { file = file or word, page = number })
            end
        end
        pictures[#pictures + 1] = { image = image, rows = rows, captioned = captioned }
    end
    return pictures
end

return manual
