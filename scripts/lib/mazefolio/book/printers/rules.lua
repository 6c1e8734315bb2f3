-- The printers' published rules. Lengths are in inches, but `line` and `type` are in points. No
-- file has been sent to a service to confirm them.

local MM = 1 / 25.4

local kdp_usual = { white = 828, cream = 776, ["premium-color"] = 828 }
local kdp_wide = { white = 800, cream = 750, ["premium-color"] = 800 }
local kdp_square = { white = 590, cream = 550, ["premium-color"] = 590 }
local kdp_letter = { white = 590, cream = 550, groundwood = 578, ["premium-color"] = 590 }
local kdp_a4 = { white = 780, cream = 730, ["premium-color"] = 590 }

---@type mazefolio.PrinterRules[]
return {
    {
        name = "home",
        title = "a desk printer",
        press = false,
        color = true,
        margin = 0.25, -- the rollers need a strip of paper to hold
        line = 0.25,
        type = 4,
    },
    {
        name = "kdp",
        title = "Amazon KDP",
        dated = "2026-12",
        trims = {
            { size = "5x8", most = kdp_usual },
            { size = "5.06x7.81", most = kdp_usual },
            { size = "5.25x8", most = kdp_usual },
            { size = "5.5x8.5", most = kdp_usual },
            { size = "6x9", most = kdp_usual },
            { size = "6.14x9.21", most = kdp_usual },
            { size = "6.69x9.61", most = kdp_usual },
            { size = "7x10", most = kdp_usual },
            { size = "7.44x9.69", most = kdp_usual },
            { size = "7.5x9.25", most = kdp_usual },
            { size = "8x10", most = kdp_usual },
            { size = "8.25x6", most = kdp_wide },
            { size = "8.25x8.25", most = kdp_wide },
            { size = "8.5x8.5", most = kdp_square },
            { size = "8.5x11", most = kdp_letter },
            { size = "8.27x11.69", most = kdp_a4, without = { "standard-color" } },
        },
        custom_trim = { 4, 8.5, 6, 11.69 },
        pages = { 24, 828 },
        page_multiple = 2,
        margin = 0.25,
        bleed_margin = 0.375,
        gutters = { { 150, 0.375 }, { 300, 0.5 }, { 500, 0.625 }, { 700, 0.75 }, { 828, 0.875 } },
        bleed = 0.125,
        line = 0.75,
        type = 7,
        gray = 0.1,
        ppi = 300,
        megabytes = 650,
        blank_run = 4,
        blank_end = 10,
        forbids = {
            "transparency",
            "bookmarks",
            "annotations",
            "metadata",
            "encryption",
            "crop-marks",
        },
        stocks = {
            white = 0.002252,
            cream = 0.0025,
            groundwood = 0.00235,
            ["premium-color"] = 0.002347,
            ["standard-color"] = 0.002252,
        },
        color_stocks = { "premium-color", "standard-color" },
        stock_pages = { groundwood = { 24, 812 }, ["standard-color"] = { 72, 600 } },
        right_binding = {
            languages = { "Hebrew", "Yiddish", "Japanese" },
            without = { "standard-color" },
        },
        spine_text_from = 80,
        spine_clearance = 0.0625,
        barcode = { 2, 1.2, 0.25 },
        hardcover = {
            trims = { "5.5x8.5", "6x9", "6.14x9.21", "7x10", "8.25x11" },
            pages = { 76, 550 },
            spine_extra = 4.8 * MM,
            board = { 5 * MM, 6 * MM },
            wrap = 15 * MM,
            hinge = 10 * MM,
            barcode = { 2, 1.2, 0.25, 0.375 },
        },
    },
    {
        name = "lulu",
        title = "Lulu",
        dated = "2026-12",
        trims = {
            "4.25x6.875",
            "5x8",
            "5.5x8.5",
            "a5",
            "6x9",
            "6.14x9.21",
            "6.625x10.25",
            "7x10",
            "7.44x9.68",
            "7.5x7.5",
            "8.5x8.5",
            "8.5x11",
            "a4",
            "9x7",
            "a4-landscape",
        },
        pages = { 32, 800 },
        page_multiple = 2,
        margin = 0.5,
        gutters = { { 59, 0.5 }, { 150, 0.625 }, { 400, 1 }, { 600, 1.125 }, { 800, 1.25 } },
        bleed = 0.125,
        bleed_inside = true,
        ppi = 300,
        most_ppi = 600,
        stocks = { white = 1 / 444, cream = 1 / 444 },
        spine_extra = 0.06,
        spine_text_from = 81,
        spine_clearance = 0.125,
        barcode = { 3.625, 1.25, 0.5 },

        -- No figures of Lulu's are on record for these. They are KDP's, as a safe choice.
        line = 0.75,
        type = 7,
        forbids = { "transparency", "annotations", "encryption" },
    },
}
