-- Every option reads any text or refuses it, and reads its own result back unchanged.
local json = require "mazefolio.util.json"
local try = require "refusal"

local book = require "mazefolio.book.options"
local export = require("mazefolio.draw.options").export
local specs = {}
local maze = require("mazefolio.make.options").all()
for _, list in ipairs { export, book.own, book.edits, book.making, book.book_drawing, maze } do
    table.move(list, 1, #list, #specs + 1, specs)
end

-- The first byte chooses the option.
return function(bytes)
    local spec, text = specs[(bytes:byte() or 0) % #specs + 1], bytes:sub(2)
    local value = spec.key ~= "theme" and try(spec.read, text, spec.key)
    if value and utf8.len(text) then
        assert(json.encode { spec.read(value, spec.key) } == json.encode { value }, spec.key)
    end
end
