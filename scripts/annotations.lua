-- Lists each parameter of a named top-level function that has no ---@param: annotations.lua FILE...
-- The type checker passes over such a function in silence.
local missing = 0
for _, path in ipairs(arg) do
    local file <close> = assert(io.open(path))
    local source = "\n" .. file:read "a"
    -- A long string may hold another language's functions. Only its line breaks are kept.
    source = source:gsub("%[(=*)%[(\n.-)%]%1%]", function(_, text)
        return (text:gsub("[^\n]", ""))
    end)
    for start, name, parameters in source:gmatch "\n()%f[%l][local ]*function ([%w_.:]+)(%b())" do
        local before, notes = source:sub(1, start - 1), ""
        for line in before:gmatch "(.-)\n" do
            notes = line:find "^%-%-" and notes .. line .. " " or ""
        end
        for parameter in parameters:gmatch "[%w_.]+" do
            if not (notes:find("@param " .. parameter .. "%?? ") or notes:find "@type ") then
                local _, line = before:gsub("\n", "")
                print(("%s:%d: %s has no ---@param %s"):format(path, line, name, parameter))
                missing = missing + 1
            end
        end
    end
end
os.exit(missing == 0)
