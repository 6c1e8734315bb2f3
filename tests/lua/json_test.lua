local json = require "mazefolio.util.json"
local test = require "test"

test.case("values go out and come back", function()
    local value = {
        text = 'é "quoted" \\ \n\1',
        numbers = { 1, -2, 0.1, 1 / 3, 1e300, math.maxinteger },
        nested = { { a = true }, { b = false }, {} },
    }
    test.equal(json.decode(json.encode(value)), value)
    assert(json.decode("[null]")[1] == json.null)
end)

test.case("keys are sorted, and empty objects stay objects", function()
    local text = '{\n  "a": {},\n  "b": [],\n  "c": [1, null]\n}'
    test.equal(json.encode(json.decode '{"c": [1, null], "b": [], "a": {}}'), text)
end)

test.case("long values are read as short ones are", function()
    local list = {}
    for index = 1, 900 do
        list[index] = { name = ('a,]}"\\%d'):format(index), at = { index, 0.5 } }
    end
    local text = json.encode { maze = list, other = list }
    test.equal(json.decode(text), { maze = list, other = list })
    local lazy = json.decode(text, "x", { raw = "maze" })
    assert(getmetatable(lazy.maze) == json.Raw)
    test.equal(lazy.other, list)
    test.equal(json.encode(lazy), text)
end)

test.case("bad syntax is refused in short and in long values", function()
    for _, padding in ipairs { "", (" "):rep(5000) } do
        for _, text in ipairs {
            "[%s1,]",
            "[%s,1]",
            "[%s1 2]",
            "[%s1}",
            '{%s"a" 1}',
            '{%s"a":}',
            "{%sa:1}",
            "{%s1:1}",
            '{%s"a":1,}',
            '{%s"a":1,"a":2}',
            "[%s01]",
            "[%stru]",
            "[%s1]]",
            "[%s1][2]",
            "[%s[1]x]",
            '[%s"\255"]',
            '[%s"\\u0000"]',
            "[%s1e999]",
            "[%s1] x",
            '{%s"a"x:1}',
        } do
            test.raises(function()
                json.decode(text:format(padding), "given.json")
            end, "given.json: not valid JSON")
        end
    end
end)

test.case("a message gives the cause", function()
    for text, cause in pairs {
        [""] = "empty",
        ["[1,\n2,\nNaN]"] = "line 3: NaN",
        ["[-Infinity]"] = "not valid JSON",
        ['{"a": [1, 2'] = "cut off",
        ['{"a": "b'] = "cut off",
        [("["):rep(100000)] = "nested more than 64",
        ["\255\254[\0]\0"] = "UTF-16",
        ["[\0]\0"] = "UTF-16",
    } do
        test.raises(function()
            json.decode(text)
        end, cause)
    end
    test.equal(json.decode "\239\187\191[1,\r\n2]\r\n\r\n", { 1, 2 })
end)

test.case("what JSON cannot hold is refused", function()
    local loop = {}
    loop.again = loop
    for _, case in ipairs {
        { { 0 / 0 }, "NaN" },
        { { math.huge }, "infinity" },
        { { print }, "function" },
        { loop, "itself" },
        { { 1, a = 2 }, "keys" },
        { { [2] = 1 }, "gaps" },
    } do
        test.raises(function()
            json.encode(case[1])
        end, case[2])
    end
    test.equal(json.decode(json.encode "caf\233"), "caf\u{FFFD}")
end)

test.case("each kind of scalar and of list has one spelling", function()
    local scalars = { "\r\127\t/é", -0.0, 2.0, -7, math.mininteger, false }
    test.equal(
        json.encode(scalars),
        '["\\u000d\\u007f\\t/é", -0.0, 2, -7, -9223372036854775808, false]'
    )
    local seventeen = { ("\1"):rep(17):byte(1, 17) }
    test.equal(json.encode { seventeen }, "[\n  [\n    " .. ("1, "):rep(15) .. "1,\n    1\n  ]\n]")
end)
