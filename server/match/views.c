#include "server/match/views.h"

#include "server/match/puzzles.h"
#include "server/match/scoring.h"
#include "server/match/session.h"
#include "server/match/words.h"

bool views_is_dealt(const struct seat *seat)
{
    const struct run *run = &seat->run;
    return run->board &&
           (run->outcome ? run->elapsed_ms : room_clock_ms(seat->room)) >= run->starts_at_ms;
}

struct changed_cell views_cell(const struct seat *seat, int cell)
{
    const struct variant *variant = &seat->room->variant;
    const struct board *board = seat->run.board;
    uint8_t value = board->marks.values[cell];
    struct changed_cell changed = {.cell = cell, .value = value};
    if (variant->game->has_notes)
        changed.notes = some_int(board->marks.notes[cell]);
    if (value && variant->rules == RULES_CLASSIC)
        changed.right = some_bool(value == board->puzzle.solution[cell]);
    if (value && board->authors)
        changed.by = some_int(board->authors->of[cell][value]);
    return changed;
}

/* Absent under paper rules, which judge nothing. */
static struct bytes list_wrong(const struct seat *seat, uint8_t cells[GAME_MAX_CELLS])
{
    const struct board *board = seat->run.board;
    if (seat->room->variant.rules != RULES_CLASSIC)
        return (struct bytes){0};
    size_t count = 0;
    for (int cell = 0; cell < GAME_MAX_CELLS; cell++)
        if (board->marks.values[cell] && board->marks.values[cell] != board->puzzle.solution[cell])
            cells[count++] = (uint8_t)cell;
    return (struct bytes){cells, count};
}

static size_t list_authors(const struct board *board, struct cell_author *authors)
{
    size_t count = 0;
    for (int cell = 0; cell < GAME_MAX_CELLS; cell++)
        if (board->marks.values[cell])
            authors[count++] =
                (struct cell_author){cell, board->authors->of[cell][board->marks.values[cell]]};
    return count;
}

void views_send_board(struct seat *seat, bool is_reply)
{
    const struct room *room = seat->room;
    const struct run *run = &seat->run;
    const struct board *board = run->board;
    size_t cells = (size_t)room_cells(room);
    uint8_t wrong[GAME_MAX_CELLS];
    struct event event = {.type = EVENT_BOARD};
    event.board = (struct board_event){
        .game = room->variant.game->name,
        .size = room->variant.size,
        .round = room->round_number,
        .seq = run->seq,
        .values = {board->marks.values, cells},
        .elapsed_ms = run->outcome ? run->elapsed_ms : room_clock_ms(room),
        WORDS_OF_STANDING(seat),
        .unranked = words_unranked(run->outcome ? run->unranked : scoring_unranked(seat)),
        .wrong = list_wrong(seat, wrong),
    };
    puzzles_describe(room->game, &board->puzzle, event_schema(EVENT_BOARD), &event.board);
    if (room->variant.game->has_notes)
        event.board.notes = (struct masks){board->marks.notes, cells};
    struct cell_author authors[GAME_MAX_CELLS];
    if (board->authors) {
        event.board.authors.items = authors;
        event.board.authors.count = list_authors(board, authors);
    }
    if (is_reply)
        session_reply(seat->session, &event);
    else
        session_send(seat->session, &event);
}

/* Not a racer's own second screen, while they race. */
static bool is_onlooker(const struct seat *seat, const struct seat *only)
{
    if (!seat->watches || !seat->session || (only && seat != only))
        return false;
    for (const struct seat *own = seat->player->seats; own; own = own->next_owned)
        if (own->room == seat->room && seat_is_racing(own))
            return false;
    return true;
}

void views_send_boards(const struct room *room, const struct seat *only)
{
    void *links[PROTO_MAX_SEATS];
    size_t link_count = 0;
    FOR_EACH_SEAT (room, seat)
        if (is_onlooker(seat, only))
            links[link_count++] = seat->session->link;
    if (link_count == 0 || !(room->options.open_boards || room->round.phase == PHASE_OVER))
        return;

    struct open_board boards[PROTO_MAX_SEATS];
    uint8_t wrong[PROTO_MAX_SEATS][GAME_MAX_CELLS];
    size_t count = 0;
    FOR_EACH_SEAT (room, seat) {
        if (!seat->run.board)
            continue;
        const struct board *board = seat->run.board;
        boards[count] = (struct open_board){seat->number,
                                            seat->name,
                                            {board->marks.values, (size_t)room_cells(room)},
                                            list_wrong(seat, wrong[count])};
        puzzles_describe(room->game, &board->puzzle, puzzles_list_schema(EVENT_BOARDS, "boards"),
                         &boards[count++]);
    }
    const struct match_port *port = &room->match->port;
    port->send(port->context, links, link_count,
               &(struct event){.type = EVENT_BOARDS, .boards = {{boards, count}}});
}
