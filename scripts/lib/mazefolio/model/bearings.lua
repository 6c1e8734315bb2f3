-- The named places on a maze's border, each from -1 to 1 across and down.
return {
    ["top-left"] = { -1, -1 },
    top = { 0, -1 },
    ["top-right"] = { 1, -1 },
    left = { -1, 0 },
    right = { 1, 0 },
    ["bottom-left"] = { -1, 1 },
    bottom = { 0, 1 },
    ["bottom-right"] = { 1, 1 },
}
