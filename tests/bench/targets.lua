-- Whole commands: books, the largest mazes, and how they grow.
local measure = require "measure"

local COMMANDS = {
    "book --count 100 --size 40x50 --printer kdp -o out.pdf",
    "book --count 20 --size 40x50 -o out.pdf",
    "book --count 200 --size 40x50 -o out.pdf",
    "book --count 2000 --size 40x50 -o out.pdf",
    "book --count 100 --difficulty 1-10 --grid square,hex,polar --printer kdp -o out.pdf",
    "book --series variety --count 120 --printer kdp -o out.pdf",
    "book --series logic --count 120 --printer kdp -o out.pdf",
    "book --series large-print --count 120 --printer kdp -o out.pdf",
    "book --series preschool --count 50 --printer kdp -o out.pdf --cover cover.pdf",
    "book --series kids --count 50 --printer kdp -o out.pdf --cover cover.pdf",
    "maze --drawing whale --difficulty 5 -o out.pdf",
    "maze --size 40x50 --style organic -o out.pdf",
    "maze --text CHRISTOPHER --paper a4 -o out.pdf",
    "maze --photo photo.jpg --size 80 --paper a4 -o out.pdf",
    "maze --size 500x500 --tileset city -o out.pdf",
    "maze --size 316x316 -o out.svg",
    "maze --size 1000x1000 -o out.svg",
    "maze --size 3162x3162 -o out.svg",
    "maze --size 10000x10000 --stats",
    "maze --size 100x100 --solution-share 0.5 --stats",
    "maze --size 316x316 --solution-share 0.5 --stats",
    "maze --size 1000x1000 --solution-share 0.5 --stats",
    "stream --algorithm eller --width 40 --rows 1000 >/dev/null",
    "stream --algorithm eller --width 40 --rows 1000000 >/dev/null",
}

-- Clouds with detail at every scale, as large as a phone's photograph.
local PHOTO = "convert -seed 1 -size 1000x750 plasma: -resize 400% -quality 90 photo.jpg"

return function()
    measure.shell(PHOTO)
    measure.heading("Whole commands", "mazefolio", "CPU, s", "Elapsed, s", "Memory, MB", "File, MB")
    for _, command in ipairs(COMMANDS) do
        local result = measure.typical(function()
            return measure.mazefolio(command .. " --seed 1")
        end)
        local file = command:match "%-o (%S+)"
        measure.row(
            "`" .. command:gsub(" >.*", "") .. "`",
            ("%.2f"):format(result.cpu),
            ("%.2f"):format(result.wall),
            result.memory / 1e6,
            file and measure.size(file) / 1e6 or ""
        )
    end
end
