-- Every option reads any text or refuses it, and reads its own result back unchanged.
local json = require "mazefolio.util.json"
local try = require "refusal"

local specs = {}
for area in ("make.options.maze make.options.outline make.options.aim"):gmatch "%S+" do
    local list = require("mazefolio." .. area)
    table.move(list, 1, #list, #specs + 1, specs)
end
for _, area in ipairs { "model.drawing_options", "draw.export_options" } do
    local list = require("mazefolio." .. area)
    table.move(list, 1, #list, #specs + 1, specs)
end
local book = require "mazefolio.book.settings"
table.move(book.own, 1, #book.own, #specs + 1, specs)
table.move(book.making, 1, #book.making, #specs + 1, specs)

-- The first byte chooses the option.
return function(bytes)
    local spec, text = specs[(bytes:byte() or 0) % #specs + 1], bytes:sub(2)
    local value = spec.key ~= "theme" and try(spec.read, text, spec.key)
    if value and utf8.len(text) then
        assert(json.encode { spec.read(value, spec.key) } == json.encode { value }, spec.key)
    end
end
