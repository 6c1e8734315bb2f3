-- For older children and adults. Copy this file and pass it as --theme to make your own.
-- Type sizes and margins are for a letter page, and shrink with a smaller one.
return {
    fonts = { heading = "Lato", body = "Lato" },
    heading_weight = 900,
    align = "center",
    sizes = { title = 56, chapter = 38, heading = 17, body = 13, small = 9.5 },
    colors = {
        ink = "#000000",
        accent = "#17375e",
        muted = "#555555",
        tint = "#c9d2de",
        solution = "#b3201a",
        solved_walls = "#8a919b",
    },
    margins = { top = "0.6in", bottom = "0.55in", inside = "0.85in", outside = "0.65in" },
    -- With neither a size nor a difficulty, a book rises through these levels. If it has an
    -- algorithm, an outline or a transform, its corridors narrow between these widths instead.
    levels = { first = 4, last = 7.5 },
    corridor = { first = "9mm", last = "4.5mm" },
    level_mark = "diamond",
    badges = false,
    rules = true,
    frame = false,
    running_heads = true,
    name_plate = false,
    maze = {},
    answer = {},
    emblem = { grid = "polar", cells = 330 },
    cover = {
        layout = "medallion",
        background = "#12294a",
        pattern = "#1b3860",
        ink = "#fbf5e6",
        accent = "#f2b441",
        card = "#fbf5e6",
        walls = "#12294a",
        solution = "#d8452f",
    },
}
