-- Folders of masks, drawings or photographs, each of which gives one puzzle its look and its title.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local library = require "mazefolio.util.picture_library"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local drawings = lazy "mazefolio.make.outline.drawings"
local grids = lazy "mazefolio.make.grid"
local photos = lazy "mazefolio.make.photo.source"
local sizes = lazy "mazefolio.make.aim.size"
local sources = lazy "mazefolio.make.outline.sources"

local folders = {}

-- The options that may name a folder, each with the way to read one of its files.
local KEYS = { "mask", "drawing", "photo" }
local READERS = {
    mask = function(file, wanted)
        sources.of_file(file, wanted)
    end,
    drawing = function(file, wanted)
        drawings.check(file, wanted.invert)
    end,
    photo = function(file)
        photos.read(file)
    end,
}

-- A grid of about so many cells shows whether a file has room for a maze.
local TRIAL_CELLS = 2000

-- How many times wider corridors may yet be made than in the smallest maze that is usually tried.
local STRETCHES = { mask = 3, drawing = 1 }

-- What file managers leave in a folder of pictures.
local LITTER = { ["thumbs.db"] = true, ["desktop.ini"] = true }

local CAMERA_PREFIXES =
    { "IMG", "DSC[FN]?", "PXL", "DJI", "GOPR", "MG", "P", "WHATSAPP IMAGE", "SCREENSHOT", "" }

---The files of a folder, in the order in which people count: cat-2 comes before cat-10.
---@param path any The value of an option.
---@param key string
---@return string[]? paths Nil unless it names a folder.
local function files_in(path, key)
    if type(path) ~= "string" or system.kind(path) ~= "folder" then
        return nil
    end
    local keys, folder = {}, path:gsub("/*$", "/", 1)
    for _, name in ipairs(system.list_folder(path)) do
        local hidden = name:find "^%." or LITTER[name:lower()]
        local padded = name:lower():gsub("%.[^.]*$", ""):gsub("%d+", function(digits)
            return ("0"):rep(20 - #digits) .. digits
        end)
        local usable = not hidden and system.kind(folder .. name) ~= "folder"
        keys[#keys + 1] = usable and padded .. "\1/" .. name or nil
    end
    c_locale.sort(keys)
    for index, sorted in ipairs(keys) do
        keys[index] = folder .. sorted:match "[^/]*$"
    end
    return keys[1] and keys
        or errors.usage("%s: the folder %s has no files", errors.name(key), path)
end

---Replaces a folder among some options with the list of its files.
---@param given table
---@return table given
function folders.open(given)
    for _, key in ipairs(KEYS) do
        given[key] = files_in(given[key], key) or given[key]
    end
    return given
end

---The option that has a list of files, if one does.
---@param opened table Options, as `open` leaves them.
---@return string?
function folders.key(opened)
    for _, key in ipairs(KEYS) do
        if type(opened[key]) == "table" then
            return key
        end
    end
end

---How many files the folder among some options has, if there is one.
---@param given table
---@return integer?
function folders.count(given)
    local opened = folders.open(options.merge(given))
    local key = folders.key(opened)
    return key and #opened[key]
end

---Refuses a file whose fewest cells would be far narrower than the run's corridors are to be.
---@param key "mask"|"drawing"
---@param file string
---@param wanted table The options of the run.
local function check_corridors(key, file, wanted)
    local trial = { [key] = file, grid = "square", seed = 1, fit = wanted.fit }
    trial.invert, trial.fill = wanted.invert, wanted.fill
    local blank = { native = grids.grid(trial, 1):blank() }
    local width, least = sizes.corridor(blank, wanted.fit) / 1000, read.in_mm(wanted.min_corridor)
    if width * STRETCHES[key] < least then
        local text = "%s has room for corridors of about %.1f mm, and {min_corridor} is %.3g mm; "
            .. "lower that, or use a plainer picture"
            .. (key == "mask" and "; for a line drawing, add {fill} or use {drawing}" or "")
        errors.fail(errors.named(text), file, width, least)
    end
end

---What is wrong with each of the files that a run will use.
---@param wanted table The options of the run, as `open` leaves them.
---@param first integer The number of its first puzzle.
---@param thorough? boolean Also lay a grid in each, as a plain puzzle of the run would have.
---@return string[]
local function faults_of(wanted, first, thorough)
    local key, faults = folders.key(wanted), {}
    for index = 1, key and math.min(#wanted[key], wanted.count) or 0 do
        local file = wanted[key][index]
        local _, ok, problem = errors.try(READERS[key], file, wanted)
        local shapes = STRETCHES[key] ~= nil -- a photograph has room for a maze of any size
        if ok and shapes and wanted.min_corridor and not wanted.size then
            _, ok, problem = errors.try(check_corridors, key, file, wanted)
        end
        if ok and shapes and thorough then
            local trial = { [key] = file, seed = 1, size = wanted.size, fit = wanted.fit }
            trial.invert, trial.fill = wanted.invert, wanted.fill
            trial.grid = wanted.grid and wanted.grid[(index - 1) % #wanted.grid + 1] or "square"
            local _, laid, why = errors.try(grids.grid, trial, TRIAL_CELLS)
            ok, problem = laid or not why:find(file, 1, true), why
        end
        if not ok then
            faults[#faults + 1] = ("puzzle %d: %s"):format(
                first + index - 1,
                errors.message(problem)
            )
        end
    end
    return faults
end

---@param faults string[]
local function refuse(faults)
    if faults[2] then
        errors.fail("%d files cannot be used:\n  %s", #faults, table.concat(faults, "\n  "))
    end
    errors.fail("%s", faults[1])
end

---Reads every file of a run's folder, and names all those that cannot be used.
---@param wanted table The options of the run, as `open` leaves them.
---@param first integer The number of its first puzzle.
function folders.check(wanted, first)
    if type(wanted.mask) == "string" and wanted.min_corridor then
        wanted = options.merge(wanted, { mask = { wanted.mask } })
    end
    if faults_of(wanted, first)[1] then
        refuse(faults_of(wanted, first, true))
    end
end

---Calls a step of a run. If that fails on a file with no room for a maze, the others like it are
---named too.
---@param wanted table The options of the run, as `open` leaves them.
---@param first integer The number of its first puzzle.
---@param step function
---@param ... any
---@return any result
function folders.explained(wanted, first, step, ...)
    if not folders.key(wanted) then
        return step(...)
    end
    local notes, ok, result = errors.try(step, ...)
    errors.tell(notes)
    if ok then
        return result
    end
    local raise = errors.is_usage(result) and errors.usage or errors.fail
    local faults = faults_of(wanted, first, true)
    if faults[2] then
        refuse(faults)
    end
    return raise("%s", errors.message(result))
end

---Whether a file has the name that a camera gave it, such as IMG_2041.JPG, which makes no title.
---@param path string
---@return boolean
function folders.is_unnamed(path)
    local name = path:match("[^/]*$"):upper()
    for _, prefix in ipairs(CAMERA_PREFIXES) do
        if name:find("^_?" .. prefix .. "[-_ ]?%d%d%d%d") then
            return true
        end
    end
    return false
end

---A title from a file's name: 03-sea_horse.png gives "Sea Horse". Capitals in it are kept.
---@param path string A file, or a picture of the library.
---@return string?
function folders.title(path)
    local picture = library.meant_by(path)
    local name = picture and picture.name
        or path:match("[^/]*$"):gsub("%.[^.]*$", ""):gsub("^%d+[-_. ]+(.)", "%1")
    name = name:gsub("[-_ ]+", " "):gsub("%f[^ \0][a-z]", string.upper)
    return utf8.len(name) and name or nil
end

return folders
