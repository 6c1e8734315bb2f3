-- For small children: a type made for learning to read, wide corridors, stars and round corners.
-- Copy this file and pass it as --theme to make your own.
return {
    fonts = { heading = "Andika", body = "Andika" },
    heading_weight = 700,
    align = "center",
    sizes = { title = 62, chapter = 46, heading = 22, body = 16, small = 11.5 },
    colors = {
        ink = "#000000",
        accent = "#0b7f8c",
        muted = "#444444",
        tint = "#a9dde2",
        solution = "#e8472b",
    },
    margins = { top = "0.55in", bottom = "0.5in", inside = "0.75in", outside = "0.55in" },
    levels = { first = 1, last = 4 },
    corridor = { first = "24mm", last = "11mm" },
    level_mark = "star",
    badges = true,
    rules = false,
    frame = true,
    running_heads = false,
    name_plate = true,
    -- Pairs that stand at the start and the goal, in turn, where there is room.
    pictures = { "mouse", "cheese", "bee", "flower", "rocket", "planet", "rabbit", "carrot" },
    maze = {},
    answer = {},
    emblem = { grid = "polar", cells = 70 },
    cover = {
        layout = "cards",
        background = "#ffcf33",
        pattern = "#ffdd66",
        ink = "#16355c",
        accent = "#e8472b",
        card = "#ffffff",
        walls = "#0b7f8c",
        solution = "#e8472b",
    },
}
