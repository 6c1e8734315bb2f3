-- A title that is cut out like a sticker, with its letters in several colours.
local text = require "mazefolio.draw.text"

local lettering = {}

---A contour, or all those of one letter.
---@alias mazefolio.Glyph { steps: mazefolio.PathStep[], box: number[], index: integer }

---@param steps mazefolio.PathStep[]
---@return mazefolio.Glyph[]
local function contours_of(steps)
    local contours = {}
    for _, step in ipairs(steps) do
        if step[1] == "move" then
            local box = { math.huge, math.huge, -math.huge, -math.huge }
            contours[#contours + 1] = { steps = {}, box = box, index = #contours + 1 }
        end
        local contour = contours[#contours]
        local box, x, y = contour.box, tonumber(step[#step - 1]), tonumber(step[#step])
        table.insert(contour.steps, step)
        if x and y then
            box[1], box[2] = math.min(box[1], x), math.min(box[2], y)
            box[3], box[4] = math.max(box[3], x), math.max(box[4], y)
        end
    end
    return contours
end

---A letter's contours come one after another, and its counters, dots and accents lie over or under
---one another, where the next letter lies beside them.
---@param steps mazefolio.PathStep[]
---@param size number Of the type.
---@return mazefolio.Glyph[]
local function letters_of(steps, size)
    local letters = {}
    for _, contour in ipairs(contours_of(steps)) do
        local last, own = letters[#letters], contour.box
        local box = last and last.box or own
        local shared = math.min(box[3], own[3]) - math.max(box[1], own[1])
        local apart = math.max(box[2] - own[4], own[2] - box[4])
        if
            last
            and shared >= 0.45 * math.min(box[3] - box[1], own[3] - own[1])
            and apart < size / 2
        then
            table.move(contour.steps, 1, #contour.steps, #last.steps + 1, last.steps)
            box[1], box[2] = math.min(box[1], own[1]), math.min(box[2], own[2])
            box[3], box[4] = math.max(box[3], own[3]), math.max(box[4], own[4])
        elseif #contour.steps > 1 then
            letters[#letters + 1] = contour
        end
    end
    return letters
end

---Draws words as large as a box allows.
---@param setter mazefolio.CoverSetter
---@param words string
---@param box mazefolio.Box
---@param size number The largest.
---@param colors string[] Of the letters, in turn.
---@return mazefolio.Box used
function lettering.draw(setter, words, box, size, colors)
    local page, ink = setter.page, setter.colors.outline
    local spacing = setter.rtl and 0 or 0.03
    local style = { size = size, line_height = 1, letter_spacing = spacing, align = "center" }
    style = setter:type("title", style)
    local used, facts = page:measure(words, box, style)
    style.size = facts.size
    local steps = text.outline(words, box, style)
    local function stroke(color, share)
        page:path(
            steps,
            { stroke = color, fill = color, weight = share * facts.size, join = "round" }
        )
    end
    page:group({ move = { 0, 0.045 * facts.size } }, function()
        stroke(ink, 0.19)
    end)
    stroke(ink, 0.19)
    -- The words are set too, so that they can be found in the file.
    style.color = setter.rtl and setter.colors.card or colors[1]
    page:text(words, box, style)
    -- Letters that join up would be cut apart by a change of colour.
    for index, letter in ipairs(setter.rtl and {} or letters_of(steps, facts.size)) do
        local color = colors[(index - 1) % #colors + 1]
        page:path(
            letter.steps,
            { fill = color, stroke = color, weight = 0.012 * facts.size, join = "round" }
        )
    end
    return used
end

return lettering
