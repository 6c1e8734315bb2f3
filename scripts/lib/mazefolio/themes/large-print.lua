-- For readers with weak sight: large black type, heavy lines and few ornaments. The series of the
-- same name also holds the type to 16 pt and the corridors to 6 mm on a page of any size.
return {
    fonts = { heading = "Lato", body = "Lato" },
    heading_weight = 900,
    align = "center",
    sizes = { title = 60, chapter = 42, heading = 24, body = 18, small = 16 },
    colors = {
        ink = "#000000",
        accent = "#000000",
        muted = "#000000",
        tint = "#b5b5b5",
        solution = "#b3201a",
        solved_walls = "#707070",
    },
    margins = { top = "0.55in", bottom = "0.5in", inside = "0.8in", outside = "0.6in" },
    levels = { first = 3, last = 6 },
    corridor = { first = "14mm", last = "8mm" },
    level_mark = "none",
    badges = false,
    rules = true,
    frame = false,
    running_heads = false,
    name_plate = false,
    -- Wide corridors make heavy walls. A fixed weight would clog a fine maze, and thin out blocks.
    maze = {},
    answer = {},
    emblem = { grid = "polar", cells = 130 },
    cover = {
        layout = "medallion",
        background = "#0f4a3c",
        pattern = "#165747",
        ink = "#fffaf0",
        accent = "#ffd166",
        card = "#fffaf0",
        walls = "#0b352b",
        solution = "#d8452f",
    },
}
