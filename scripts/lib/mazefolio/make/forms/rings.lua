-- The polar tiling with a middle room, sectors or spokes, as a fan, or with polygons for rings.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"

local rings = {}

-- In thousandths of a ring's width: the usual length of a cell, and the narrowest door to the room.
local USUAL_CELL, NARROWEST_DOOR = 1350, 450

-- A cell of more degrees than this would bend too far round the middle.
local WIDEST_CELL = 120

-- The two ends of a wider fan would all but touch.
local WIDEST_FAN = 330

---Refuses what a fan or a polygon cannot have. A rainbow is walked from one foot to the other.
---@param settings table
function rings.settle(settings)
    if settings.sides and settings.shape and settings.shape ~= "ring" then
        errors.usage(errors.named "{sides} takes no {shape} but ring: it gives an outline itself")
    elseif (settings.arc or 360) == 360 then
        -- An opening at the top would cut off the tip.
        local pointed = settings.sides and settings.sides % 2 == 1
        if pointed and not (settings.start or settings.route or settings.picture) then
            settings.start = settings.goal ~= "bottom" and "bottom" or nil
        end
    elseif settings.arc > WIDEST_FAN then
        local text = "{arc} must be at most %d, or 360: the ends of a wider fan would touch"
        errors.usage(errors.named(text), WIDEST_FAN)
    elseif settings.shape and settings.shape ~= "ring" then
        errors.usage(errors.named "{arc} takes no {shape} but ring, which makes a rainbow")
    elseif math.type(settings.symmetry) then
        errors.usage(errors.named "a fan cannot repeat round its centre; try {symmetry} mirror")
    elseif settings.shape and not (settings.start or settings.goal or settings.route) then
        settings.start, settings.goal = "bottom-left", "bottom-right"
    end
end

---The length of a ring of radius 1, in thousandths, measured square to a polygon's slanting cells.
---@param form table
---@return integer
local function girth(form)
    local half = form.sides > 0 and form.sides * math.sin(math.pi / form.sides) or math.pi
    return math.floor(2000 * half * form.arc / 360 + 0.5)
end

---What the count of sectors must be a multiple of: each corner needs a spoke, and each copy of a
---symmetry as many cells as the next.
---@param settings table
---@param form table
---@return integer multiple
---@return string key the option that asks for it
local function multiple_for(settings, form)
    local order = math.type(settings.symmetry) and settings.symmetry
    if form.sides == 0 then
        return order or 1, "symmetry"
    elseif form.arc * form.sides % 360 ~= 0 then
        local text = "an {arc} of %d degrees does not hold a whole number of the %d {sides}"
        errors.usage(errors.named(text), form.arc, form.sides)
    elseif order and form.sides % order ~= 0 then
        local text = "rings of %d {sides} cannot repeat %d times: {symmetry} must divide them"
        errors.usage(errors.named(text), form.sides, order)
    end
    return form.arc * form.sides // 360, "sides"
end

---@param settings table
---@param form table with its `center`
---@return integer
local function count_sectors(settings, form)
    local multiple, reason = multiple_for(settings, form)
    local key, fewest = settings.spokes and "spokes" or "sectors", -(-form.arc // WIDEST_CELL)
    local count = settings[key]
    if not count then
        local wanted = girth(form) * (2 * form.center + 1) / (2 * USUAL_CELL)
        wanted = form.center == 1 and form.arc == 360 and form.sides == 0 and 6 or wanted
        -- With an odd count, a mirror's axis would run through cells.
        multiple = multiple * (form.mirrored and multiple % 2 + 1 or 1)
        return multiple * math.max(-(-fewest // multiple), math.floor(wanted / multiple + 0.5))
    elseif count < fewest then
        errors.usage("%s must be at least %d for %d degrees", errors.name(key), fewest, form.arc)
    elseif count % multiple ~= 0 then
        local text = "with %s %d, %s must be a multiple of %d"
        errors.usage(text, errors.name(reason), settings[reason], errors.name(key), multiple)
    end
    return count
end

---The members of mz_ring_form. Unless its size is given, the room grows until its doors are wide
---enough.
---@param settings table
---@return table
local function form_of(settings)
    local form = {
        center = settings.center or 1,
        arc = settings.arc or 360,
        sides = settings.sides or 0,
        spokes = settings.spokes ~= nil,
        mirrored = settings.symmetry == "mirror",
    }
    form.sectors = count_sectors(settings, form)
    local least = -(-NARROWEST_DOOR * form.sectors // girth(form))
    if settings.center and form.center < least then
        local text = "the doors of %d cells round a {center} of %d are too narrow; give %d or more"
        errors.usage(errors.named(text), form.sectors, form.center, least)
    end
    form.center = math.max(form.center, least)
    return form
end

---@param polar mazefolio.Tiling
---@param settings table
---@return mazefolio.Tiling
function rings.tiling(polar, settings)
    local form = form_of(settings)
    local tiling = options.merge(polar, { least = form.center + 1 })
    function tiling.cut(_, count)
        if count < tiling.least then
            local why = settings.center and "" or (" to have %d doors"):format(form.sectors)
            local text = errors.named "the middle room takes %s%s, so {size} must be at least %d"
            errors.usage(text, errors.counted(form.center, "ring"), why, tiling.least)
        end
        return core.rings(form, count)
    end
    function tiling.measure(_, count)
        return core.measure_rings(form, count)
    end
    return tiling
end

return rings
