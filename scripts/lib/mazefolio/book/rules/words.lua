-- The instruction and the title of a rule, as words of a book that can be replaced.
local errors = require "mazefolio.util.errors"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"

local rule_words = {}

---The keys of a rule's words.
---@param name string Of the rule.
---@return string instruction
---@return string title
function rule_words.keys(name)
    local key = "rule_" .. name:gsub("-", "_")
    return key, key .. "_title"
end

---What a book prints for a rule. A scene's words come before the book's, as they name its pictures.
---@param style mazefolio.BookStyle
---@param rule mazefolio.Rule
---@param scene? mazefolio.PuzzleScene The one whose words the rule has been given.
---@return string instruction
---@return string title
function rule_words.of(style, rule, scene)
    local replaced, instruction, title = style.words, rule_words.keys(rule.name)
    local function say(key, of_scene)
        return not of_scene and replaced[key] and style.say(key, rule.values)
    end
    return say(instruction, scene and scene.instruction) or rule.instruction,
        say(title, scene and scene.rule_title) or rule.title
end

---@alias mazefolio.RuleWord { english: string, values: table<string, any>, printed: boolean? }

---The words of the rules that are installed or in a book, by their keys.
---@param lessons mazefolio.Lesson[]
---@return table<string, mazefolio.RuleWord>
local function known_words(lessons)
    local known = {}
    local function add(rule, values, printed)
        local instruction, title = rule_words.keys(rule.name)
        known[instruction] = { english = rule.instruction, values = values, printed = printed }
        known[title] = { english = rule.title or rule.name, values = values, printed = printed }
    end
    for _, plugin in ipairs(plugins.list "rule") do
        local values = {}
        for field in assert(plugin.instruction):gmatch "{([%w_]+)}" do
            values[field] = true
        end
        add(plugin, values)
    end
    for _, lesson in ipairs(lessons) do
        add(lesson.rule, lesson.rule.values or {}, true)
    end
    return known
end

---@return table<string, mazefolio.RuleWord>
function rule_words.installed()
    return known_words {}
end

---A replacement for a rule's word, unless it asks for a value that the rule lacks.
---@param text string
---@param name string
---@param word mazefolio.RuleWord
---@return string
function rule_words.checked(text, name, word)
    for field in text:gmatch "{([%w_]+)}" do
        if not word.values[field] then
            local names = table.concat(read.keys(word.values), "}, {")
            local format = '%s has no value {%s}%s; in English it is "%s"'
            names = names ~= "" and (", only {%s}"):format(names) or ""
            errors.usage(format, name, field, names, word.english)
        end
    end
    return text
end

---Checks the replacements for rules' words, which can be done only once the puzzles are known. A
---key of no known rule may be meant for another book, unless it is nearly one that this book lacks.
---@param replaced table<string, string>
---@param lessons mazefolio.Lesson[]
---@param saved table<string, string> Those from a manifest, which passed when it was made.
function rule_words.check(replaced, lessons, saved)
    local known
    for _, key in ipairs(read.keys(replaced)) do
        if key:find "^rule_" and replaced[key] ~= saved[key] then
            known = known or known_words(lessons)
            local near = not known[key] and errors.nearest(key, read.keys(known))
            if known[key] then
                rule_words.checked(replaced[key], errors.name "words" .. ": " .. key, known[key])
            elseif near and known[near].printed and not replaced[near] then
                errors.unknown("word in " .. errors.name "words", key, { near })
            else
                local text = "%s: %s is for no rule that is installed or in this book"
                errors.note(text, errors.name "words", key)
            end
        end
    end
end

return rule_words
