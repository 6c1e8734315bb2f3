-- The back of a cover: the blurb and sample puzzles, and the publisher beside the barcode.
local cards = require "mazefolio.book.cover.cards"
local geometry = require "mazefolio.book.geometry"
local matter = require "mazefolio.book.matter"

local cut = geometry.cut

local back = {}

-- In points: the gap round the barcode's space, the least strip beside it that looks meant, and
-- the least column for the publisher's name.
local GAP, LEAST_STRIP, LEAST_COLUMN = 12, 108, 60

---Up to three puzzles, each unlike the others, show a buyer what is inside.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
local function draw_samples(setter, box)
    local count, tilt = math.min(3, #setter.plan.puzzles), setter.cards and 4 or 0
    local tall = cards.tallness(setter)
    local side = math.min((count == 3 and 0.3 or 0.45) * box[3], 0.88 * box[4] / tall)
    local pitch = math.min(side + 0.05 * box[3], 1.25 * side)
    local start = setter:indent((box[3] - side - (count - 1) * pitch) / 2)
    -- The samples differ in kind from each other. They are not the front's if there are enough.
    local shown, puzzles = {}, setter.plan.puzzles
    for _, puzzle in ipairs(#puzzles >= 2 * count and puzzles or {}) do
        shown[puzzle] = setter.shown[puzzle]
    end
    setter.shown = shown
    for index = 1, matter.holds_picture { 0, 0, side, side } and count or 0 do
        local place = setter:part(box, start + (index - 1) * pitch, side)
        place[2], place[4] = box[2] + (box[4] - tall * side) / 2, tall * side
        local wish = { along = (index - 1) / math.max(count - 1, 1) }
        local exhibit = cards.choose(setter, cards.face(setter, place), wish)
        cards.draw(setter, exhibit, place, { angle = (index - (count + 1) / 2) * tilt })
    end
end

---A barcode's space that is only a little off centre would look like a slip, so it is widened until
---it is even. One that all but touches the trim becomes a stripe that runs off the edge.
---@param setter mazefolio.CoverSetter
---@param panel mazefolio.Box
---@param barcode mazefolio.Box
---@return mazefolio.Box white
function back.widen_barcode(setter, panel, barcode)
    local left, right = barcode[1] - panel[1], panel[1] + panel[3] - barcode[1] - barcode[3]
    if math.max(left, right) >= LEAST_STRIP then
        return barcode
    end
    local row, bleed = { panel[1], barcode[2], panel[3], barcode[4] }, -setter.page.sheet[1]
    local white = math.min(left, right) < GAP and setter:part(row, -bleed, row[3] + bleed)
        or geometry.inset(row, math.min(left, right), 0)
    setter.page:rectangle(white, { fill = "#ffffff" })
    return white
end

---Prints the publisher beside the barcode, or over it where a word would have to be broken there.
---@param setter mazefolio.CoverSetter
---@param safe mazefolio.Box
---@param barcode? mazefolio.Box
---@param above mazefolio.Box What is free over the barcode.
---@return mazefolio.Box rest Of that.
local function draw_publisher(setter, safe, barcode, above)
    local name, text = setter.recipe.publisher, { align = "start", valign = "bottom" }
    if not name then
        return above
    elseif barcode then
        local beside = setter.rtl and safe[1] + safe[3] - barcode[1] - barcode[3]
            or barcode[1] - safe[1]
        local foot = setter:part(safe, 0, beside - GAP)
        foot[2], foot[4] = barcode[2], math.min(barcode[4], safe[2] + safe[4] - barcode[2])
        local size = setter.least_sizes.body
        local stacked = name:gsub("%s+", "\n")
        if
            foot[3] >= LEAST_COLUMN
            and setter:measure(stacked, math.huge, "body", { size = size })[3] <= foot[3]
            and setter:measure(name, foot[3], "body", { size = size })[4] <= foot[4]
        then
            setter:text(name, foot, "body", text)
            return above
        end
    end
    return (setter:take(name, above, -1.5 * setter.sizes.body, "body", { valign = "bottom" }))
end

---@param setter mazefolio.CoverSetter
---@param panel mazefolio.Panel
function back.draw(setter, panel)
    local safe, size = assert(panel.safe), setter.sizes.body
    local white = panel.barcode and back.widen_barcode(setter, panel.box, panel.barcode)
    local box = white and { safe[1], safe[2], safe[3], white[2] - GAP - safe[2] } or safe
    local height, rest = box[4], draw_publisher(setter, safe, white, box)
    local line = { size = 1.3 * size, color = setter.highlight, weight = 700 }
    rest = setter:take(matter.subtitle(setter.plan), rest, -0.07 * height, "body", line)
    local heading = { valign = "bottom" }
    rest = setter:take(setter.say "blurb_heading", rest, 0.14 * height, "chapter", heading)
    rest = setter:take_ornament(rest, 0.085 * height)

    local blurb, margin =
        setter.recipe.blurb or setter.say "blurb", 0.06 * math.min(setter.scale, 1)
    local column = setter:part(rest, setter:indent(margin * box[3]), (1 - 2 * margin) * box[3])
    local text = { size = 1.4 * size * math.min(setter.scale, 1) ^ 0.4, valign = "top" }
    column[4] = math.min(setter:room(blurb, column[3], "body", text, 0.365 * height), rest[4])
    local used = setter:text(blurb, column, "body", text)
    draw_samples(setter, (select(2, cut(rest, used[4], 0.02 * height))))
end

return back
