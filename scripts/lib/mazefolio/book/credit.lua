-- The credit for the picture library. Themes, items, rules and scripts may all bring its pictures
-- into a book, so their use is learnt as they are drawn.
local canvas = require "mazefolio.draw.canvas"
local errors = require "mazefolio.util.errors"
local library = require "mazefolio.util.picture_library"
local options = require "mazefolio.util.options"
local printing = require "mazefolio.book.printing"

local credit = {}

-- The books, by their plans, that are known to use the library, and those saved with no credit.
local owing, uncredited = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

-- Raised to stop the drawing of a book whose copyright page has turned out to be wrong.
local AGAIN = {}

---Whether the book is known by now to use the library.
---@param plan mazefolio.Plan
---@return boolean
function credit.is_due(plan)
    return owing[plan] or library.meant_by(plan.style.recipe.cover_art) ~= nil
end

---The `credit` function for the canvas that draws a book or its cover.
---@param plan mazefolio.Plan
---@return fun()
function credit.recorder(plan)
    return function()
        if uncredited[plan] and not owing[plan] then
            errors.note "the book was saved with no credit for the cover's pictures; save it again"
        end
        owing[plan] = true
    end
end

---@param plan mazefolio.Plan
---@return integer? number Of the copyright page, unless it is left out or is the user's own.
local function copyright_page(plan)
    for number, page in ipairs(plan.pages) do
        if page.kind == "copyright" then
            return number
        end
    end
end

---Draws a book until the page on which the library is first used, if there is one.
---@param plan mazefolio.Plan
---@param job mazefolio.PrintOptions
---@param draw fun(job: mazefolio.PrintOptions): any
---@return boolean finished
---@return any result
local function until_first_use(plan, job, draw)
    local watched = options.merge(job)
    function watched.progress(...)
        if owing[plan] then
            error(AGAIN)
        elseif job.progress then
            job.progress(...)
        end
    end
    local finished, result = pcall(draw, watched)
    if not finished and result ~= AGAIN then
        error(result, 0)
    end
    return finished, result
end

---Saves a book's pages, with the credit if it is due.
---@param plan mazefolio.Plan
---@param path string
---@param job mazefolio.PrintOptions
---@return string[] paths
function credit.save(plan, path, job)
    job.credit, uncredited[plan] = credit.recorder(plan), nil
    local number, finished, paths = copyright_page(plan), false, nil
    local in_doubt = number and not credit.is_due(plan)
    if in_doubt and not job.page then
        finished, paths = until_first_use(plan, job, function(watched)
            return printing.save(path, watched)
        end)
    elseif in_doubt and job.page == number then
        local whole = options.merge(job)
        whole.page, whole.progress = nil, nil
        until_first_use(plan, whole, function(watched)
            canvas.rehearse(printing.options(watched))
        end)
    end
    paths = finished and paths or printing.save(path, job)
    local due, words = credit.is_due(plan), plan.style.say "picture_credit"
    if due and not number and not job.page and words ~= "" then
        errors.note("without the usual copyright page, the book lacks this credit: %s", words)
    end
    uncredited[plan] = not (due or job.page) or nil
    return paths
end

return credit
