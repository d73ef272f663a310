/* A session's moves: numbering them, and what they are expected to do. */
#include "client/session.h"

int64_t session_move(struct session *session, struct request move)
{
    session->seq = greatest(session->seq, session->model.board.seq) + 1;
    session->draft.id = 0;
    move.round = some_int(session->model.room.round);
    move.seq = some_int(session->seq);
    return link_send(session->link, move);
}

static struct cell_view expected_cell(const struct session *session, int cell)
{
    bool is_drafted = session->draft.id && session->draft.cell == cell;
    return is_drafted ? session->draft.view : session->model.board.cells[cell];
}

static void send_draft(struct session *session, struct request move, int cell,
                       struct cell_view view)
{
    int64_t id = session_move(session, move);
    session->draft.id = id;
    session->draft.cell = cell;
    session->draft.view = view;
}

void session_put(struct session *session, int cell, int value)
{
    struct cell_view view = expected_cell(session, cell);
    view.value = (uint8_t)value;
    send_draft(session, (struct request){.type = REQUEST_PUT, .put = {cell, value}}, cell, view);
}

void session_toggle_value(struct session *session, int cell, int value)
{
    session_put(session, cell, expected_cell(session, cell).value == value ? 0 : value);
}

static void send_notes(struct session *session, int cell, uint16_t notes)
{
    struct cell_view view = expected_cell(session, cell);
    view.notes = notes;
    send_draft(session, (struct request){.type = REQUEST_NOTE, .note = {cell, notes}}, cell, view);
}

void session_toggle_note(struct session *session, int cell, int digit)
{
    send_notes(session, cell, (uint16_t)(expected_cell(session, cell).notes ^ 1U << (digit - 1)));
}

void session_clear_notes(struct session *session, int cell)
{
    send_notes(session, cell, 0);
}
