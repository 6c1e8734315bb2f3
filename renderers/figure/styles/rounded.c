/* The rounded style: the passages' centre lines in a wide stroke of ink, then in a narrower one of
 * paper, which makes pipes. Bridges are then drawn again, over the rest. */
#include "renderers/figure/bridges.h"
#include "renderers/figure/cells.h"

/* At an end with no opening, a pipe widens to this share of the cell, to hold the marker. */
#define CHAMBER 0.75

/* Whether a side of a top cell is a door of its own passage, and not of one beneath. */
static bool is_door(const mz_sketch *sketch, mz_cell cell, uint32_t index)
{
    return mz_side_is_door_of(sketch->maze, cell, index, false);
}

/* Counts those doors, and finds the last that is not side `except`. */
static uint32_t count_doors(const mz_sketch *sketch, mz_cell cell, uint32_t except, uint32_t *other)
{
    uint32_t doors = 0;
    for (uint32_t index = 0; index < mz_side_count(sketch->grid, cell); index++) {
        if (is_door(sketch, cell, index)) {
            doors++;
            *other = index == except ? *other : index;
        }
    }
    return doors;
}

/* Goes on from a door to the cell's centre, but stops short where the cell is narrower than a
 * pipe's round end. Returns where it stops. */
static mz_point add_dead_end(mz_path *path, const mz_sketch *sketch, mz_door from)
{
    mz_point center = mz_cell_center(sketch->grid, from.cell);
    double excess =
        sketch->weights->pipe + sketch->weights->wall - mz_cell_width(sketch->grid, from.cell);
    if (excess <= 0) {
        mz_centerline_spoke(path, from, true);
        return center;
    }
    double depth = fmax(0.04, mz_dot(from.inward, mz_minus(center, from.point)) - excess);
    mz_path_line(path, mz_inside(from, depth));
    return mz_inside(from, depth);
}

static mz_door next_door(const mz_sketch *sketch, mz_cell cell, uint32_t index)
{
    do
        index = (index + 1) % mz_side_count(sketch->grid, cell);
    while (!is_door(sketch, cell, index));
    return mz_door_at(sketch->maze, cell, index);
}

/* Adds the centre lines from each door to the next, beginning after side `last`. Those that go all
 * the way round a junction may be `joined` into one outline. */
static void add_turns(mz_path *path, const mz_sketch *sketch, mz_cell cell, uint32_t last,
                      uint32_t turns, bool joined)
{
    mz_door from = next_door(sketch, cell, last);
    for (uint32_t turn = 0; turn < turns; turn++) {
        mz_door to = next_door(sketch, cell, from.index);
        if (turn == 0 || !joined)
            mz_path_move(path, from.point);
        mz_centerline_through(path, from, to);
        from = to;
    }
    if (joined)
        mz_path_close(path);
}

/* The room of several rings, or of a polygon, is a hall whatever it holds. It comes as near to its
 * walls as a pipe does. */
static double hall_width(const mz_sketch *sketch, mz_cell cell)
{
    const mz_grid *grid = sketch->grid;
    if ((grid->rings.center < 2 && grid->rings.sides == 0) || cell >= mz_top_cell_count(grid) ||
        cell % grid->floor_cells != 0 || mz_maze_is_solid(sketch->maze, cell))
        return 0;
    return mz_cell_width(grid, cell) - (1 - sketch->weights->pipe);
}

/* The width of a cell's chamber, or 0 if it has none. */
static double chamber_width(const mz_sketch *sketch, mz_cell cell)
{
    const mz_end start = sketch->maze->start, goal = sketch->maze->goal;
    if (hall_width(sketch, cell) > sketch->weights->pipe)
        return hall_width(sketch, cell);
    if ((start.cell != cell || start.side != MZ_NONE) &&
        (goal.cell != cell || goal.side != MZ_NONE))
        return 0;
    double width = CHAMBER * mz_cell_width(sketch->grid, mz_top_cell(sketch->grid, cell));
    return width > sketch->weights->pipe ? width : 0;
}

/* Adds a smaller copy of a cell, of this width. */
static void add_hall(mz_path *path, const mz_grid *grid, mz_cell cell, double width)
{
    mz_point center = mz_cell_center(grid, cell);
    double scale = width / mz_cell_width(grid, cell);
    mz_path_move(path, mz_between(center, mz_side_at(grid, cell, 0).from, scale));
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        if (side.arc)
            mz_path_arc(path, mz_times(center, 1 - scale), mz_between(center, side.to, scale));
        else
            mz_path_line(path, mz_between(center, side.to, scale));
    }
    mz_path_close(path);
}

/* Adds the chamber of a cell that has one, less a stroke of this weight round it. */
static void add_chamber(mz_path *path, const mz_sketch *sketch, mz_cell cell, double stroke)
{
    double width = chamber_width(sketch, cell);
    if (width > 0 && width == hall_width(sketch, cell))
        add_hall(path, sketch->grid, cell, width - stroke);
    else if (width > 0)
        mz_path_circle(path, mz_cell_center(sketch->grid, cell), (width - stroke) / 2);
}

static bool find_filled_lane(const mz_sketch *sketch, mz_cell cell, mz_lane *lane)
{
    return mz_find_lane(sketch->grid, cell, lane) && mz_lane_is_filled(lane) &&
           !mz_crossing_at(sketch->grid, cell) && !mz_maze_is_solid(sketch->maze, cell);
}

static void add_lane(mz_path *path, const mz_lane *lane)
{
    mz_path_move(path, mz_lane_point(lane, mz_lane_limit(lane, 0)));
    mz_path_follow(path, mz_lane_point(lane, mz_lane_limit(lane, 1)), lane->line.arc);
}

/* Adds an outline for each door in the long walls of a lane, where the pipe forks both ways. */
static void add_forks(mz_path *path, const mz_sketch *sketch, mz_cell cell, const mz_lane *lane)
{
    for (uint32_t index = 0; index < mz_side_count(sketch->grid, cell); index++) {
        mz_point door = mz_door_at(sketch->maze, cell, index).point;
        double foot = mz_lane_foot(lane, door);
        if (!is_door(sketch, cell, index) || mz_lane_ends_at(lane, foot))
            continue;
        double before = fmin(foot, fmax(foot - 0.5, mz_lane_limit(lane, 0)));
        double after = fmax(foot, fmin(foot + 0.5, mz_lane_limit(lane, 1)));
        mz_path_move(path, door);
        mz_centerline_in_lane(path, lane, door, mz_lane_point(lane, before));
        mz_path_follow(path, mz_lane_point(lane, after), lane->line.arc);
        mz_centerline_in_lane(path, lane, mz_lane_point(lane, after), door);
        mz_path_close(path);
    }
}

/* Lays one stroke from a door, on through cells of two doors for as long as they are not `laid`. */
static void lay_run(mz_path *path, const mz_sketch *sketch, uint64_t *laid, mz_cell cell,
                    uint32_t entry)
{
    mz_path_move(path, mz_door_at(sketch->maze, cell, entry).point);
    while (!mz_bit(laid, cell) && !mz_side_is_tunnel(sketch->grid, cell, entry)) {
        uint32_t exit = entry, doors = count_doors(sketch, cell, entry, &exit);
        if (doors > 2)
            return;
        mz_set_bit(laid, cell);
        mz_door from = mz_door_at(sketch->maze, cell, entry);
        if (doors == 1) {
            add_dead_end(path, sketch, from);
            return;
        }
        mz_centerline_through(path, from, mz_door_at(sketch->maze, cell, exit));
        mz_side side = mz_side_at(sketch->grid, cell, exit);
        if (side.neighbor == MZ_NONE)
            return;
        cell = mz_top_cell(sketch->grid, side.neighbor);
        entry = mz_twin_side(sketch->grid, &side);
    }
}

/* A stroke from one side of a crossing to the other. `longer` hides the seam at its ends. */
static void span(mz_path *path, const mz_sketch *sketch, mz_cell cell, uint32_t side, double longer)
{
    mz_door from = mz_door_at(sketch->maze, cell, side);
    mz_door to = mz_door_at(sketch->maze, cell, mz_opposite_side(sketch->grid, cell, side));
    mz_use_floor(path, sketch, cell);
    mz_path_move(path, mz_inside(from, -longer));
    if (longer > 0)
        mz_path_line(path, from.point);
    mz_centerline_through(path, from, to);
    if (longer > 0)
        mz_path_line(path, mz_inside(to, -longer));
}

static void lay_pipes(mz_sketch *sketch, mz_path *runs, mz_path *joints)
{
    const mz_grid *grid = sketch->grid;
    uint32_t cells = mz_top_cell_count(grid);
    uint64_t *laid = mz_take(&sketch->arena, mz_bit_words(cells), sizeof *laid);
    for (mz_cell cell = 0; laid && cell < cells && mz_goes_on(sketch, cell); cell++) {
        mz_use_floor(runs, sketch, cell);
        joints->offset = runs->offset;
        uint32_t last = 0,
                 doors = mz_bit(laid, cell) ? 0 : count_doors(sketch, cell, MZ_NONE, &last);
        if (doors > 2) {
            add_turns(joints, sketch, cell, last, doors, true);
        } else if (doors > 0) {
            lay_run(runs, sketch, laid, cell, last);
        }
        /* A round end, for a cell with only stairs. It also plugs a small chamber, in whose middle
         * so wide a stroke may leave a hole. */
        bool bare = doors == 0 && !mz_bit(laid, cell) && !mz_maze_is_solid(sketch->maze, cell);
        if (bare || chamber_width(sketch, cell) > 0) {
            mz_point center = mz_cell_center(grid, cell);
            mz_path_segment(runs, center, mz_plus(center, (mz_point){0.01, 0}));
        }
        add_chamber(joints, sketch, cell, sketch->weights->pipe);
        mz_lane lane;
        if (find_filled_lane(sketch, cell, &lane)) {
            add_lane(runs, &lane);
            add_forks(joints, sketch, cell, &lane);
        }
    }
    for (uint32_t index = 0; index < grid->crossing_count; index++)
        span(runs, sketch, grid->crossings[index].over, grid->crossings[index].side, 0);
}

/* In a notch two spouts would run into each other, and are one elbow instead. */
static void add_spout(mz_path *path, const mz_sketch *sketch, mz_end end, double longer)
{
    mz_door door = mz_door_at(sketch->maze, end.cell, end.side);
    mz_use_floor(path, sketch, end.cell);
    mz_path_move(path, door.point);
    mz_point corner, far;
    if (mz_find_notch(sketch->grid, end.cell, end.side, &corner, &far))
        mz_path_arc(path, corner, far);
    else
        mz_path_line(path, mz_inside(door, -sketch->weights->reach - longer));
}

/* A stroke out of each opening and open seam, past the round end of the pipe that would close it.
 */
static void draw_spouts(mz_sketch *sketch, mz_pen pen, double longer)
{
    const mz_grid *grid = sketch->grid;
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    for (uint32_t index = 0; index < mz_end_count(sketch->maze); index++) {
        mz_end end = mz_end_at(sketch->maze, index);
        if (end.side == MZ_NONE)
            continue;
        double bulge = sketch->options->outlined ? mz_opening_bulge(grid, end) : 0;
        add_spout(path, sketch, end, longer + bulge);
    }
    for (uint32_t index = 0; index < 2 * grid->seam_count; index++) {
        const mz_seam *seam = &grid->seams[index / 2];
        mz_end end = {seam->cells[index % 2], seam->sides[index % 2]};
        if (mz_side_is_door(sketch->maze, end.cell, end.side))
            add_spout(path, sketch, end, longer);
    }
}

static void draw_bridges(mz_sketch *sketch, mz_pen pen, double longer)
{
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    for (uint32_t index = 0; index < sketch->grid->crossing_count; index++) {
        const mz_crossing *crossing = &sketch->grid->crossings[index];
        span(path, sketch, crossing->over, crossing->deck, longer);
    }
}

static mz_path *round_layer(mz_sketch *sketch, mz_pen pen, bool filled)
{
    return mz_sketch_layer(sketch, MZ_PART_WALLS,
                           (mz_pen){pen.color, pen.weight, MZ_TIP_ROUND, filled});
}

static void draw_pipes(mz_sketch *sketch)
{
    double pipe = sketch->weights->pipe, wall = sketch->weights->wall;
    mz_pen ink = {sketch->options->wall_color, pipe + wall, MZ_TIP_FLAT, false};
    mz_pen paper = {sketch->options->paper_color, pipe - wall, MZ_TIP_FLAT, false};
    /* Paper reaches a little past ink, or a trace of ink would show at a stroke's flat end. */
    const double overlap = 0.04;

    mz_path *runs = round_layer(sketch, ink, false), *joints = round_layer(sketch, ink, true);
    lay_pipes(sketch, runs, joints);
    draw_spouts(sketch, ink, 0);
    mz_path_copy(round_layer(sketch, paper, false), runs);
    mz_path_copy(round_layer(sketch, paper, true), joints);
    draw_spouts(sketch, paper, overlap);
    draw_bridges(sketch, ink, 0);
    draw_bridges(sketch, paper, overlap);
}

/* Whether the pipe may turn sharply in a door, as in a polygon's rings, and need a round joint. */
static bool may_kink(mz_door door)
{
    mz_side side = mz_side_at(door.maze->grid, door.cell, door.index);
    return door.maze->grid->rings.sides > 0 && side.neighbor != MZ_NONE && !side.under;
}

/* Colours the inside of a cell's pipe. A junction is filled, and other centre lines must not be. */
static void paint_pipe(mz_sketch *sketch, mz_brush *brush, mz_cell cell)
{
    const mz_maze *maze = sketch->maze;
    double inside = sketch->weights->pipe - sketch->weights->wall;
    if (!brush->areas) {
        brush->areas = round_layer(sketch, (mz_pen){.color = brush->color}, true);
        brush->lines = mz_sketch_layer(sketch, MZ_PART_WALLS,
                                       (mz_pen){brush->color, inside, MZ_TIP_FLAT, false});
    }
    if (mz_maze_is_solid(maze, cell))
        return;
    mz_path *areas = brush->areas, *lines = brush->lines;
    mz_use_floor(areas, sketch, cell);
    lines->offset = areas->offset;
    add_chamber(areas, sketch, cell, sketch->weights->wall);

    mz_cell top = mz_top_cell(sketch->grid, cell);
    if (cell != top) {
        mz_door from = mz_door_at(maze, top, mz_crossing_at(sketch->grid, cell)->side);
        mz_path_move(lines, from.point);
        mz_centerline_under(lines, areas, sketch->weights, from, inside, 0);
        return;
    }
    mz_lane lane;
    if (find_filled_lane(sketch, cell, &lane)) {
        add_lane(lines, &lane);
        add_forks(lines, sketch, cell, &lane);
        add_forks(areas, sketch, cell, &lane);
        for (int end = 0; end < 2; end++)
            mz_path_circle(areas, mz_lane_point(&lane, mz_lane_limit(&lane, end)), inside / 2);
    }
    uint32_t doors = 0;
    mz_door door = {0};
    for (uint32_t index = 0; index < mz_side_count(sketch->grid, cell); index++) {
        if (is_door(sketch, cell, index)) {
            doors++;
            door = mz_door_at(maze, cell, index);
            mz_path_segment(lines, mz_inside(door, -0.03), mz_inside(door, 0.03));
            if (may_kink(door))
                mz_path_circle(areas, door.point, inside / 2);
        }
    }
    if (doors == 0) {
        mz_path_circle(areas, mz_cell_center(sketch->grid, cell), inside / 2);
    } else if (doors == 1) {
        mz_path_move(lines, door.point);
        mz_path_circle(areas, add_dead_end(lines, sketch, door), inside / 2);
    } else {
        add_turns(lines, sketch, cell, door.index, doors > 2 ? doors : 1, false);
        if (doors > 2)
            add_turns(areas, sketch, cell, door.index, doors, true);
    }
}

/* A band that reaches this far to each side of the whole border, openings and all, but for
 * the links between letters. */
static void draw_border(mz_sketch *sketch, mz_color color, double reach)
{
    const mz_grid *grid = sketch->grid;
    mz_pen pen = {color, 2 * reach, MZ_TIP_ROUND, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (mz_cell cell = 0; cell < grid->graph.cell_count && mz_goes_on(sketch, cell); cell++) {
        mz_use_floor(path, sketch, cell);
        bool drawing = false;
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            bool outline = side.neighbor == MZ_NONE && !side.link;
            if (outline && !drawing)
                mz_path_move(path, side.from);
            if ((drawing = outline))
                mz_path_follow(path, side.to, side.arc);
        }
    }
}

/* Pipes alone do not show a shape, so its outline, paler than any wall, runs just outside them
 * round tinted ground. A weave's ground is tinted too, or its scraps would pass for passages. */
static void draw(mz_sketch *sketch)
{
    const mz_weights *weights = sketch->weights;
    if (sketch->options->outlined) {
        double clear = fmin(0.12, (weights->pipe - weights->wall) / 2);
        draw_border(sketch, mz_tint(sketch, 8), clear + weights->wall);
        draw_border(sketch, mz_tint(sketch, MZ_PALE), clear);
    }
    if (sketch->options->outlined || sketch->grid->crossing_count > 0)
        mz_draw_ground(sketch, mz_tint(sketch, MZ_PALE), weights->wall);
    mz_draw_solid_cells(sketch);
    draw_pipes(sketch);
    mz_draw_colored_cells(sketch, paint_pipe);
}

static mz_weights weigh(const mz_weight_request *request)
{
    const mz_clearances *room = request->room;
    double line = mz_line_weight(request, 0.075);
    mz_weights weights = mz_weigh_walls(request, line, line);
    mz_weigh_passages(&weights, room);

    double pipe = fmin(fmin(0.66, 0.68 * room->door),
                       fmin(room->tightest + 0.1 - line, 0.95 * room->narrowest - line));
    if (room->crowded)
        pipe = fmin(pipe, room->tightest - 1.8 * line);
    weights.pipe = weights.deck = pipe = fmax(pipe, 1.5 * weights.wall);
    weights.lead = pipe / 2;
    weights.reach = (pipe + weights.wall) / 2;
    weights.solution = weights.solution_least = 0.52 * (pipe - weights.wall);
    weights.mark = fmax(0.1, fmin(0.85, 1 - (1 - pipe + weights.wall)));
    for (int end = 0; end < 2; end++) {
        double chamber = room->gates[end].open ? 0 : CHAMBER * room->gates[end].width;
        weights.end_marks[end] = fmax(pipe, chamber) - weights.wall;
    }
    return mz_limit_solution(weights, request);
}

/* A pipe cuts the corner of a cell in which it turns, so an item stands on its centre line. */
static mz_spot spot(const mz_sketch *sketch, mz_cell cell)
{
    double chamber = chamber_width(sketch, cell);
    mz_spot disc = {mz_cell_center(sketch->grid, cell),
                    (fmax(chamber, sketch->weights->pipe) - sketch->weights->wall) / 2};
    uint32_t last = 0, doors = count_doors(sketch, cell, MZ_NONE, &last);
    mz_lane lane;
    if (chamber > 0 || doors == 0 || find_filled_lane(sketch, cell, &lane))
        return disc;
    mz_door from = mz_door_at(sketch->maze, cell, last);
    if (doors == 1) {
        disc.center = add_dead_end(&(mz_path){.failed = true}, sketch, from);
        return disc;
    }
    disc.center = (mz_point){0, 0};
    for (uint32_t turn = 0; turn < doors; turn++) {
        mz_door to = next_door(sketch, cell, from.index);
        disc.center = mz_advance(disc.center, mz_centerline_middle(from, to), 1.0 / doors);
        from = to;
    }
    return disc;
}

const mz_style mz_rounded_style = {.name = "rounded", .weigh = weigh, .draw = draw, .spot = spot};
