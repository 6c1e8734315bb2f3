-- The gallery's page. Every value goes in through `fill`, which escapes all but our own markup.
local assets = require "mazefolio.draw.gallery.assets"
local c_locale = require "mazefolio.util.c_locale"
local gif = require "mazefolio.draw.formats.gif"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"

local page = { SAMPLE_SIZE = 40, SAMPLE_MAZES = 12 }

local entities =
    { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&#39;" }

---A template's {name} takes text, which is escaped, or a list of pieces of finished markup.
---@param template string
---@param values table<string, any>
---@return string
local function fill(template, values)
    local filled = template:gsub("{([%a_]+)}", function(name)
        local value = values[name] or ""
        if type(value) == "table" then
            return table.concat(value, "\n")
        end
        return (tostring(value):gsub("[&<>\"']", entities))
    end)
    return filled
end

---@param template string
---@param list table<string, any>[]
---@return string[]
local function fill_each(template, list)
    local pieces = {}
    for index, values in ipairs(list) do
        pieces[index] = fill(template, values)
    end
    return pieces
end

local promises = {
    perfect = "Exactly one way between any two cells",
    tree = "No loops; some cells may stay solid",
    connected = "Every open cell can be reached",
    route = "Finds a way whenever there is one",
    shortest = "Always finds the shortest way",
}

local legend = {
    { color = gif.colors.unreached, label = "not reached" },
    { color = gif.colors.active, label = "being worked on" },
    { color = gif.colors.cursor, label = "looking here" },
    { color = gif.colors.frontier, label = "waiting its turn" },
    { color = gif.colors.finished, label = "finished" },
    { color = gif.colors.searched, label = "searched" },
    { color = gif.colors.rejected, label = "ruled out" },
    { color = gif.colors.route, label = "the way through" },
}

local measures = {
    { key = "dead_ends", label = "Dead ends" },
    { key = "straights", label = "Straights" },
    { key = "bends", label = "Bends" },
    { key = "junctions", label = "Forks" },
    { key = "solution", label = "On the way through" },
}

---@param share? number
---@return string
local function percent(share)
    return share and c_locale.format("%.1f%%", 100 * share) or "none"
end

local FILM = '<figure><img src="{file}" alt="{name} at work: {caption}" loading="lazy">'
    .. "<figcaption>{caption}</figcaption></figure>"

---The films, and then one note for all the grids that were refused for the same reason.
---@param exhibit mazefolio.GalleryExhibit
---@return string[]
local function render_films(exhibit)
    local shown, refusals, by_problem = {}, {}, {}
    for _, film in ipairs(exhibit.films) do
        local refusal = by_problem[film.problem]
        if not film.problem then
            shown[#shown + 1] = fill(FILM, options.merge(film, { name = exhibit.plugin.name }))
        elseif refusal then
            refusal.grids = refusal.grids .. ", " .. film.caption
        else
            refusal = { grids = film.caption, problem = film.problem }
            refusals[#refusals + 1], by_problem[film.problem] = refusal, refusal
        end
    end
    local notes = fill_each('<p class="missing">{grids}: {problem}</p>', refusals)
    shown[#shown + 1] = notes[1] and fill("<div>{notes}</div>", { notes = notes })
    return shown
end

local BUTTON = '<button type="button" aria-label="Replay {name}">&#8635; Replay</button>'

local EXHIBIT = [[
<article id="plugin-{name}">
<header><h3>{name}</h3>
{button}</header>
<p class="summary">{summary}</p>
<div class="films">{films}</div>
<div class="words"><p>{account}</p><dl>{facts}</dl></div>
</article>]]

---@param exhibit mazefolio.GalleryExhibit
---@return string
local function render_exhibit(exhibit)
    local plugin, measured, facts = exhibit.plugin, exhibit.texture, {}
    local function add(label, text)
        facts[#facts + 1] = text and { label = label, text = text }
    end
    add("The rule", exhibit.instruction)
    add("Look", plugin.look)
    add("Promise", promises[plugin.promise])
    if measured then
        local dead_ends, forks = percent(measured.dead_ends), percent(measured.junctions)
        add("Texture", ("%s dead ends, %s forks"):format(dead_ends, forks))
    end
    local command = "<code>mazefolio maze --{key} {name} -o maze.{format}</code>"
    local key, format = plugins.kinds[plugin.kind].key, plugin.kind == "rule" and "pdf" or "gif"
    add("Try it", { fill(command, { key = key, name = plugin.name, format = format }) })
    local settings = fill_each("<code>{name}</code> {help}<br>", plugin.options)
    add("Settings", settings[1] and settings)
    return fill(EXHIBIT, {
        name = plugin.name,
        summary = plugin.summary,
        button = { plugin.kind ~= "rule" and fill(BUTTON, plugin) or "" },
        account = { (fill("{account}", plugin):gsub("`([^`]+)`", "<code>%1</code>")) },
        films = render_films(exhibit),
        facts = fill_each("<dt>{label}</dt><dd>{text}</dd>", facts),
    })
end

local TEXTURES = [[
<section id="texture"><h2>Side by side</h2>
<p>What share of the cells is of each sort, measured on {mazes} mazes of {size} by {size} cells from
each maker. Many dead ends make a maze bristle with short wrong turns. Few make it wind like a
river, and a wrong turn then costs you a long walk.</p>
<div class="scroll"><table><thead><tr><th>Maker</th>{headings}</tr></thead>
<tbody>{rows}</tbody></table></div></section>]]

local SHARE = '<td><span>{text}</span><i><b style="width:{width}"></b></i></td>'

---@param exhibits mazefolio.GalleryExhibit[]
---@return string?
local function render_textures(exhibits)
    local rows = {}
    for _, exhibit in ipairs(exhibits) do
        local name, measured, cells = exhibit.plugin.name, exhibit.texture, {}
        if measured then
            for index, measure in ipairs(measures) do
                local share = measured[measure.key]
                cells[index] = fill(SHARE, { text = percent(share), width = percent(share or 0) })
            end
            local grid = measured.grid ~= "square" and " (" .. measured.grid .. " grid)" or ""
            rows[#rows + 1] = { name = name, title = name .. grid, cells = cells }
        end
    end
    return rows[1]
        and fill(TEXTURES, {
            mazes = page.SAMPLE_MAZES,
            size = page.SAMPLE_SIZE,
            headings = fill_each("<th>{label}</th>", measures),
            rows = fill_each('<tr><th><a href="#plugin-{name}">{title}</a></th>{cells}</tr>', rows),
        })
end

local SAMPLE = '<figure><img src="{file}" alt="{caption}" loading="lazy">'
    .. "<figcaption><b>{caption}</b><code><span>{words}</span></code></figcaption></figure>"

local GROUP = '<section id="{name}"><h2>{title}</h2><p>{introduction}</p>'
    .. '<div class="samples">{figures}</div></section>'

---@param group mazefolio.GalleryGroup
---@return string
local function render_group(group)
    local figures = {}
    for index, sample in ipairs(group.samples) do
        -- A line may break only before a flag.
        local words = fill("{command}", sample):gsub(" %-", "</span> <span>-")
        figures[index] = sample.problem
                and fill('<p class="missing">{caption}: {problem}</p>', sample)
            or fill(SAMPLE, options.merge(sample, { words = { words } }))
    end
    return fill(GROUP, options.merge(group, { figures = figures }))
end

-- The legend stays in sight for as long as the animations do.
local ANIMATED = '<div><ul class="legend">{legend}</ul>{sections}</div>'

local PAGE = [[
<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>How mazes are made</title>
<link rel="icon" href="data:,">
<style>{style}</style></head>
<body><header class="top"><h1>How mazes are made</h1>
<p>A maze is a floor of small rooms, or cells, with some of the walls knocked through. There are
many ways to choose those walls, and each has a handwriting of its own.
Watch them work.</p>
<nav>{links}</nav></header>
<main>{animated}{stills}</main>
<footer>Made by <code>mazefolio gallery</code> with the seed {seed}.</footer>
<script>{script}</script></body></html>
]]

---@param exhibits mazefolio.GalleryExhibit[]
---@param groups mazefolio.GalleryGroup[]
---@param seed integer|string
---@return string html
function page.render(exhibits, groups, seed)
    local animated, stills, links = {}, {}, {}
    for _, kind in ipairs(plugins.kind_names) do
        local shown, articles, anchors = {}, {}, {}
        for _, exhibit in ipairs(exhibits) do
            if exhibit.plugin.kind == kind then
                shown[#shown + 1], articles[#articles + 1] = exhibit, render_exhibit(exhibit)
                anchors[#anchors + 1] = fill('<a href="#plugin-{name}">{name}</a>', exhibit.plugin)
            end
        end
        if shown[1] then
            local textures = render_textures(shown)
            anchors[#anchors + 1] = textures and '<a href="#texture">Side by side</a>'
            local values =
                options.merge(plugins.kinds[kind], { articles = articles, anchors = anchors })
            links[#links + 1] = fill("<p><b>{title}</b>{anchors}</p>", values)
            local sections = kind == "rule" and stills or animated
            sections[#sections + 1] =
                fill("<section><h2>{title}</h2><p>{introduction}</p>{articles}</section>", values)
            sections[#sections + 1] = textures
        end
    end
    for _, group in ipairs(groups) do
        stills[#stills + 1] = render_group(group)
    end
    local anchors = fill_each('<a href="#{name}">{title}</a>', groups)
    links[#links + 1] = groups[1] and fill("<p><b>Looks</b>{anchors}</p>", { anchors = anchors })
    local swatches = fill_each('<li><i style="background:{color}"></i>{label}</li>', legend)
    return fill(PAGE, {
        style = { assets.style },
        script = { assets.script },
        links = links,
        animated = { animated[1] and fill(ANIMATED, { legend = swatches, sections = animated }) },
        stills = stills,
        seed = seed,
    })
end

return page
