-- Scenes: the options that name them, and reading and checking those of files and tables.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"
local system = require "mazefolio.native.system"

local library = lazy "mazefolio.util.picture_library"
local pictures = lazy "mazefolio.util.pictures"
local props = lazy "mazefolio.book.scenes.props"
local rule_words = lazy "mazefolio.book.rules.words"
local scene_file = lazy "mazefolio.book.scenes.file"

local scenes = {}

---A little story for one puzzle. It may also have `rule_NAME` and `rule_NAME_title`, which replace
---the words of a rule. Each picture is a file or a name of the picture library.
---@class mazefolio.Scene
---@field name? string Tells it from other scenes; its title or its prompt unless given.
---@field topic? string
---@field title? string
---@field start string The picture of who sets out.
---@field goal string The picture of what is sought.
---@field prompt string The sentence that sets the task.
---@field thing? string The picture of what is collected.
---@field hazard? string The picture of what is avoided.
---@field drawing? string A picture that the maze may fill.
---@field drawing_prompt? string In place of the prompt, when it does.
---@field roomy? boolean The drawing can be recognised even with very wide corridors.
---@field [string] any

local BUILT_IN, NONE = "built-in", "none"

local PICTURES = { "start", "goal", "thing", "hazard", "drawing" }

---@return string
local function built_in_folder()
    return files.installed "share/lua/5.4/mazefolio/scenes"
end

---The files of scenes in a folder, by their names.
---@param folder string
---@return string[]
local function files_in(folder)
    local paths = {}
    for _, name in ipairs(system.list_folder(folder)) do
        local wanted = files.extension(name) == "txt" and not name:find "^%."
        paths[#paths + 1] = wanted and folder:gsub("/*$", "/", 1) .. name or nil
    end
    c_locale.sort(paths)
    return paths
end

---The names of the built-in topics.
---@return string[]
function scenes.topics()
    local names = {}
    for index, path in ipairs(files_in(built_in_folder())) do
        names[index] = path:match "([^/]*)%.txt$"
    end
    return names
end

---An option reader: gives a list of files, folders, "built-in", "none" and scenes. It opens none of
---them, since a book is reprinted without its scenes.
---@param value any
---@param name string
---@return (string|table)[]
function scenes.read(value, name)
    local alone = type(value) ~= "table" or value[1] == nil and next(value) ~= nil
    return read.list(function(source)
        return type(source) == "table" and source or read.path(source, name)
    end)(alone and { value } or value, name)
end
read.words[scenes.read] = { BUILT_IN, NONE }

---@param value any
---@param name string
---@return string
local function read_words(value, name)
    local words = read.text(value, name)
    return words:find "%S" and words or errors.usage("%s is empty", name)
end

---@param value any
---@param name string
---@return string
function scenes.read_topic(value, name)
    return read_words(value, name):lower()
end

---@return mazefolio.Spec[]
local function scene_specs()
    local specs = {
        { key = "topic", read = scenes.read_topic },
        { key = "roomy", read = read.boolean },
    }
    for _, key in ipairs { "name", "title", "prompt", "drawing_prompt", table.unpack(PICTURES) } do
        specs[#specs + 1] = { key = key, read = read_words }
    end
    local known = rule_words.installed()
    for key, form in pairs(known.rule_sequence and props.SEQUENCES or {}) do
        local values = { sequence = true, step = form:find "%(" and true or nil }
        known[key] = options.merge(known.rule_sequence, { values = values })
    end
    for _, key in ipairs(read.keys(known)) do
        local function reader(value, name)
            return rule_words.checked(read_words(value, name), name, known[key])
        end
        specs[#specs + 1] = { key = key, read = reader }
    end
    return specs
end

---@param given table
---@param specs mazefolio.Spec[]
---@return mazefolio.Scene
local function check(given, specs)
    local scene = options.check(given, specs)
    for _, key in ipairs { "start", "goal", "prompt" } do
        if not scene[key] then
            errors.usage("%s is missing; every scene has a start, a goal and a prompt", key)
        end
    end
    for _, name in ipairs(read.keys(props.FIELDS)) do
        local field, key = props.FIELDS[name], rule_words.keys(name)
        if scene[field] and not scene[key] then
            errors.usage("%s needs %s, a sentence that names it", field, key)
        end
    end
    if not scene.drawing and (scene.drawing_prompt or scene.roomy) then
        errors.usage("%s needs a drawing", scene.roomy and "roomy" or "drawing_prompt")
    end
    scene.name = scene.name or scene.title or scene.prompt
    return scene
end

---A scene, and the words that name it in a message.
---@alias mazefolio.SceneEntry { scene: mazefolio.Scene, where: string }

---A file of scenes looks for its pictures beside itself.
---@param scene mazefolio.Scene
---@param path string
local function find_beside(scene, path)
    local folder = path:match "^.*/" or ""
    for _, key in ipairs(PICTURES) do
        local value = scene[key]
        if value and value:find "^[^/]" and files.extension(value) ~= "" then
            scene[key] = folder .. value
        end
    end
end

---@param source string A file, a folder or "built-in".
---@param specs mazefolio.Spec[]
---@return mazefolio.SceneEntry[]
local function read_source(source, specs)
    local place = source == BUILT_IN and built_in_folder() or source
    local entries, homes = {}, {}
    for _, path in ipairs(system.kind(place) == "folder" and files_in(place) or { place }) do
        for _, given in ipairs(scene_file.read(path)) do
            local where = ("cannot use the scene [%s] of %s"):format(given.name, path)
            if homes[given.name] then
                errors.fail("%s: %s already has a scene of that name", where, homes[given.name])
            end
            local scene = errors.within(where, check, given, specs)
            find_beside(scene, path)
            entries[#entries + 1], homes[scene.name] = { scene = scene, where = where }, path
        end
    end
    return entries[1] and entries
        or errors.usage("%s: the folder %s has no .txt files", errors.name "scenes", source)
end

---Every scene of some sources. One that has the name of an earlier one takes its place.
---@param sources (string|table)[]
---@return mazefolio.SceneEntry[]
local function gather(sources)
    local entries, places, specs = {}, {}, scene_specs()
    for number, source in ipairs(sources) do
        local found = {}
        if type(source) == "table" then
            local called = source.name or source.title
            local where = "cannot use the scene " .. (called and errors.show(called) or number)
            found[1] = { scene = errors.within(where, check, source, specs), where = where }
        elseif source ~= NONE then
            found = read_source(source, specs)
        end
        for _, entry in ipairs(found) do
            local name = entry.scene.name --[[@as string]]
            places[name] = places[name] or #entries + 1
            entries[places[name]] = entry
        end
    end
    return entries
end

---@param value string
local function check_picture(value)
    local file, in_library = pictures.locate(value)
    if not in_library then
        errors.hold_notes(pictures.open, file, { enough = 64 })
    end
end

---@param entries mazefolio.SceneEntry[]
---@param topics string[]
local function check_topics(entries, topics)
    local known = {}
    for _, entry in ipairs(entries) do
        if entry.scene.topic then
            known[entry.scene.topic] = true
        end
    end
    for _, topic in ipairs(topics) do
        if not known[topic] then
            errors.unknown(errors.name "topic", topic, read.keys(known))
        end
    end
end

---The scenes that a run of puzzles is to have, with every picture checked.
---@param wanted { scenes: (string|table)[]?, topic: string[]? }
---@return mazefolio.Scene[]? list Nil if it has none.
function scenes.of_run(wanted)
    if set(wanted.scenes)[BUILT_IN] then
        library.require()
    end
    local entries = wanted.scenes and gather(wanted.scenes) or {}
    if wanted.topic and not entries[1] then
        local text = "{topic} chooses among scenes, and these puzzles have none; "
            .. "use {series} preschool or kids, or give {scenes}"
        errors.usage(errors.named(text))
    end
    check_topics(entries, wanted.topic or {})
    local list, topics, checked = {}, wanted.topic and set(wanted.topic), {}
    for _, entry in ipairs(entries) do
        local scene = entry.scene
        if not topics or topics[scene.topic] then
            list[#list + 1] = scene
            for _, key in ipairs(PICTURES) do
                if scene[key] and not checked[scene[key]] then
                    errors.within(entry.where .. ": " .. key, check_picture, scene[key])
                    checked[scene[key]] = true
                end
            end
        end
    end
    return list[1] and list
end

return scenes
