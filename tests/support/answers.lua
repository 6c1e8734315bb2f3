-- Every answer to a saved puzzle, found from its JSON alone and by brute force. It shares nothing
-- with the host's search or with the rules' plugins. Cells count from 0, as in the file.
local answers = {}

local function set_of(list)
    local set = {}
    for _, item in ipairs(list) do
        set[type(item) == "table" and item[1] .. " " .. item[2] or item] = true
    end
    return set
end

local function board_of(document)
    local board = { links = {}, start = document.start, goal = document.goal }
    for cell = 0, #document.cells - 1 do
        board.links[cell] = {}
    end
    for _, pair in ipairs(document.passages) do
        table.insert(board.links[pair[1]], pair[2])
        table.insert(board.links[pair[2]], pair[1])
    end
    function board.point(cell)
        return type(cell) == "table" and cell or document.cells[cell + 1]
    end
    function board.way(from, to)
        return board.point(to)[1] - board.point(from)[1], board.point(to)[2] - board.point(from)[2]
    end
    function board.line(cell, toward)
        local x, y = board.way(cell, toward)
        local line = { toward }
        for _, here in ipairs(line) do
            for _, other in ipairs(board.links[here]) do
                local across, down = board.way(here, other)
                line[#line + 1] = math.abs(across - x) + math.abs(down - y) < 0.01 and other or nil
            end
        end
        return line
    end
    return board
end

-- Each gives a game: `moves(cell, memory)` lists { cell, memory }, and `done(memory)` judges an
-- arrival at the goal. With `once`, no cell is entered twice.
local games = {}

local function walking(board, step)
    return function(cell, memory)
        local moves = {}
        for _, to in ipairs(board.links[cell]) do
            local after = step(cell, to, memory)
            moves[#moves + 1] = after and { to, after } or nil
        end
        return moves
    end
end

local function anything()
    return 0
end

function games.entrances(board, rule)
    return { moves = walking(board, anything), starts = rule.entrances }
end

function games.hazards(board, rule)
    local hazards = set_of(rule.hazards)
    local function step(_, to)
        return not hazards[to] and 0
    end
    return { moves = walking(board, step) }
end

games["one-way"] = function(board, rule)
    local arrows = set_of(rule.one_way)
    local function step(from, to)
        return not arrows[to .. " " .. from] and 0
    end
    return { moves = walking(board, step) }
end

local function bits_of(cells)
    local bits = {}
    for index, cell in ipairs(cells) do
        bits[cell] = 1 << index - 1
    end
    return bits
end

function games.collect(board, rule)
    local things = bits_of(rule.things)
    local function step(_, to, held)
        return held | (things[to] or 0)
    end
    local function done(held)
        return held == (1 << #rule.things) - 1
    end
    return { moves = walking(board, step), done = done, once = true }
end

function games.keys(board, rule)
    local keys, doors = bits_of(rule.keys), {}
    for index, door in ipairs(rule.doors) do
        doors[math.min(door[1], door[2]) .. " " .. math.max(door[1], door[2])] = 1 << index - 1
    end
    local function step(from, to, held)
        local needed = doors[math.min(from, to) .. " " .. math.max(from, to)] or 0
        return held & needed == needed and held | (keys[to] or 0)
    end
    return { moves = walking(board, step) }
end

function games.sequence(board, rule)
    assert(rule.labels[board.start + 1] == rule.sequence[1], "the start has the wrong label")
    local function step(_, to, passed)
        return rule.labels[to + 1] == rule.sequence[passed + 2] and passed + 1
    end
    local function done(passed)
        return passed + 1 == #rule.sequence
    end
    return { moves = walking(board, step), done = done }
end

-- As on paper: from outside the start's opening to outside the goal's. The memory is 1 + the last
-- cell.
games["no-left-turn"] = function(board, _, document)
    local function may_turn(before, cell, after)
        local x, y = board.way(before, cell)
        local next_x, next_y = board.way(cell, after)
        return x * next_y - y * next_x > -0.01 and x * next_x + y * next_y > -0.01
    end
    local entry, exit = document.openings.start.at, document.openings.goal.at
    local function step(from, to, last)
        local before = last > 0 and last - 1 or entry
        return (not before or may_turn(before, from, to)) and from + 1
    end
    local function done(last)
        return not exit or may_turn(last - 1, board.goal, exit)
    end
    return { moves = walking(board, step), done = done }
end

function games.jump(board, rule)
    local function moves(cell)
        local list = {}
        for _, side in ipairs(board.links[cell]) do
            local to = board.line(cell, side)[rule.jumps[cell + 1]]
            list[#list + 1] = to and { to, 0 }
        end
        return list
    end
    return { moves = moves }
end

function games.arrows(board, rule)
    local function moves(cell)
        local list, toward = {}, rule.arrows[cell + 1]
        for index, to in ipairs(math.type(toward) and board.line(cell, toward) or {}) do
            list[index] = { to, 0 }
        end
        return list
    end
    return { moves = moves }
end

function games.tolls(board, rule)
    local tolls = set_of(rule.tolls)
    local function step(from, to, paid)
        paid = paid + ((tolls[from .. " " .. to] or tolls[to .. " " .. from]) and 1 or 0)
        return paid <= 1 and paid
    end
    return { moves = walking(board, step), once = true }
end

-- Up to two routes that repeat no state. A branch is followed only while the goal is within reach.
local function search(board, game)
    local found, route, used, known = {}, {}, {}, {}
    local function key(cell, memory)
        return game.once and cell or memory << 20 | cell
    end
    local function moves(cell, memory)
        known[memory << 20 | cell] = known[memory << 20 | cell] or game.moves(cell, memory)
        return known[memory << 20 | cell]
    end
    local function arrives(cell, memory)
        return cell == board.goal and (not game.done or game.done(memory))
    end
    local function has_hope(first)
        local queue, seen = { first }, {}
        for _, state in ipairs(queue) do
            if arrives(state[1], state[2]) or game.once and state[1] == board.goal then
                return true
            end
            for _, move in ipairs(moves(state[1], state[2])) do
                local name = key(move[1], move[2])
                queue[#queue + 1] = not (seen[name] or used[name]) and move or nil
                seen[name] = true
            end
        end
        return false
    end
    local function go(cell, memory)
        route[#route + 1], used[key(cell, memory)] = cell, true
        if arrives(cell, memory) then
            found[#found + 1] = table.move(route, 1, #route, 1, {})
        else
            local open = {}
            for _, move in ipairs(moves(cell, memory)) do
                open[#open + 1] = not used[key(move[1], move[2])] and move or nil
            end
            for _, move in ipairs(open) do
                if #found < 2 and (#open == 1 or has_hope(move)) then
                    go(move[1], move[2])
                end
            end
        end
        route[#route], used[key(cell, memory)] = nil, nil
    end
    for _, start in ipairs(game.starts or { board.start }) do
        go(start, 0)
    end
    return found
end

---Up to two answers to a document's rule.
function answers.of(document)
    local board = board_of(document)
    return search(board, games[document.rule.name](board, document.rule, document))
end

---The steps from a cell to each that its passages lead to, with no rule.
function answers.distances(document, from)
    local links, queue, distance = board_of(document).links, { from }, { [from] = 0 }
    for _, cell in ipairs(queue) do
        for _, other in ipairs(links[cell]) do
            queue[#queue + 1] = not distance[other] and other or nil
            distance[other] = distance[other] or distance[cell] + 1
        end
    end
    return distance
end

---Fails unless a document's solution is its one answer, and longer than the way with no rule.
function answers.check(document, name)
    local found, board, steps = answers.of(document), board_of(document), 0
    assert(#found == 1, ("%s has %s"):format(name, found[1] and "two answers" or "no answer"))
    assert(table.concat(found[1], " ") == table.concat(document.solution, " "), name)
    for index = 2, #found[1] do
        local x, y = board.way(found[1][index - 1], found[1][index])
        steps = steps + (document.rule.leaps and math.floor(math.sqrt(x * x + y * y) + 0.5) or 1)
    end
    local plain = answers.distances(document, document.start)[document.goal]
    assert(document.rule.entrances or steps > plain, name .. ": the rule makes no difference")
end

return answers
