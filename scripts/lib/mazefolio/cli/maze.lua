-- mazefolio maze: one maze, to files or to the terminal.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local of_maze, outline, aim, drawing = options.of_maze()
local export = require "mazefolio.draw.export_options"

local command = { summary = "Make one maze. With no -o it is drawn in the terminal." }

---@return string
local function list_plugins()
    local lines = {}
    for _, kind in ipairs { "generator", "transform", "solver" } do
        local names = {}
        for index, plugin in ipairs(require("mazefolio.make.plugins").list(kind)) do
            names[index] = plugin.name
        end
        lines[#lines + 1] = ("%ss: %s"):format(
            kind:gsub("^.", string.upper),
            table.concat(names, ", ")
        )
    end
    return table.concat(lines, "\n") .. "\nFor their options: mazefolio plugin list"
end

---@param parser any
function command.configure(parser)
    parser:group(
        "Files",
        parser
            :option(
                "-o --output",
                "write a .pdf, .svg, .png, .txt, .json, .gif or .tmj; may repeat"
            )
            :argname("FILE")
            :count "*",
        parser:option("--from", "redraw a maze that was saved as JSON"):argname "FILE",
        parser:flag("--stats", "print the maze's measures")
    )
    flags.add(parser, of_maze, "The maze")
    flags.add(parser, outline, "Its outline")
    flags.add(parser, aim, "Made to order")
    flags.add(parser, drawing, "Drawing")
    flags.add(parser, export, "Animations and maps")
    parser:epilog(list_plugins())
end

---@param path string
---@param making table
---@return mazefolio.Maze
local function load(path, making)
    for _, key in ipairs(read.keys(making)) do
        if key ~= "apply" and key ~= "start" and key ~= "goal" then
            errors.usage(
                "%s does not go with --from, which redraws the saved maze",
                errors.name(key)
            )
        end
    end
    local maze, changes = mz.load(path), options.check(making, of_maze)
    if changes.start or changes.goal then
        maze:set_ends(changes.start, changes.goal)
    end
    for _, step in ipairs(changes.apply or {}) do
        maze = maze:apply(step)
    end
    return maze
end

-- The flags that only some kinds of file show. Any other is shown by pages and kept by JSON.
local PAGES = { "svg", "pdf", "png", "json" }
local SHOWN_BY = {
    duration = { "gif" },
    frame_size = { "gif" },
    replay = { "gif" },
    tile_size = { "tmj" },
    dpi = { "png", "json" },
    tileset = { "png", "pdf", "svg", "tmj", "json" },
    solution = { "svg", "pdf", "png", "gif", "txt", "tmj" },
    solver = { "svg", "pdf", "png", "gif", "txt", "tmj" },
}
for key, extension in pairs {
    wall_color = "gif",
    background = "gif",
    solution_color = "gif",
    style = "txt",
    markers = "txt",
    floor_text = "txt",
} do
    SHOWN_BY[key] = { "svg", "pdf", "png", "json", extension }
end

---@param paths string[]
---@return table<string, boolean> extensions
local function check_outputs(paths)
    local outputs = {}
    for _, path in ipairs(paths) do
        require("mazefolio.draw.formats").find(path)
        files.check_target(path)
        outputs[files.extension(path)] = true
    end
    return outputs
end

---@param look table
---@param outputs table<string, boolean>
local function note_unshown(look, outputs)
    for _, key in ipairs(read.keys(look)) do
        local shown_by, shown = SHOWN_BY[key] or PAGES, false
        for _, extension in ipairs(shown_by) do
            shown = shown or outputs[extension]
        end
        if not shown then
            errors.note("%s has no effect here; try -o maze.%s", errors.name(key), shown_by[1])
        end
    end
end

---@param args table
function command.run(args)
    local making = flags.given(args, of_maze, outline, aim)
    local look = options.check(flags.given(args, drawing, export), drawing, export)
    local outputs, to_terminal = check_outputs(args.output), #args.output == 0 and not args.stats
    for _, path in ipairs(args.output) do
        files.check_not_input(path, making, look)
    end
    if look.solver then
        require("mazefolio.make.plugins").choose(look.solver, "solver")
    end
    if not args.from and (to_terminal or #args.output > 0) then
        local settings = options.check(making, of_maze, outline, aim)
        require("mazefolio.make.grid").check_size(settings, "that is drawn or exported")
    end
    if
        (to_terminal or outputs.txt or outputs.tmj) and (making.shape or making.mask or making.text)
    then
        making.whole_cells = true -- neither text nor a tile can show a trimmed cell
    end

    local maze = args.from and load(args.from, making)
        or mz.maze(options.merge(making, options.look(look)))
    local text = to_terminal and maze:to_text(look) or ""
    files.together(function()
        for _, path in ipairs(args.output) do
            maze:save(path, look)
        end
    end)
    outputs.txt = outputs.txt or to_terminal
    note_unshown(look, outputs)
    if args.stats then
        text = require("mazefolio.model.metrics").format(maze:metrics())
    end
    if not (args.from or making.seed) then
        errors.note("seed %s", maze.recipe.seed)
    end
    local written, problem = io.write(text, text:find "[^\n]$" and "\n" or "")
    if not written then
        errors.fail("cannot write the output: %s", problem)
    end
end

return command
