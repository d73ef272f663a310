/* What players tell each other: chat between rounds, reactions during one, and co-op cursors. */
#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/handlers.h"
#include "server/match/session.h"
#include "server/match/words.h"

enum { MESSAGE_COST_MS = 1500, BURST_MESSAGES = 5 };

static bool may_talk(struct session *session)
{
    const struct match *match = session->match;
    if (session->seat->room->options.no_chat)
        return session_refuse(session, "not_allowed", "The host has turned chat off.");
    int64_t until_ms = greatest(session->talked_until_ms, match->now_ms) + MESSAGE_COST_MS;
    if (match->config.throttles_chat && until_ms - match->now_ms > BURST_MESSAGES * MESSAGE_COST_MS)
        return session_refuse(session, "limit", "That is a lot at once. Wait a moment.");
    session->talked_until_ms = until_ms;
    return true;
}

static bool is_fit_to_say(struct session *session, const char *text)
{
    int characters = 0;
    for (const char *byte = text; *byte; byte++)
        characters += (*byte & 0xC0) != 0x80;
    return (text[strspn(text, " ")] && characters <= PROTO_MAX_CHAT_CHARACTERS) ||
           session_refuse(session, "invalid", "A message is 1 to %d characters.",
                          PROTO_MAX_CHAT_CHARACTERS);
}

void talk_chat(struct session *session, const struct request *request)
{
    const struct seat *seat = session->seat;
    struct room *room = seat->room;
    /* Words could give digits away. */
    if (room->round.phase == PHASE_PLAYING && room->mode != MODE_COOP) {
        session_refuse(session, "not_allowed",
                       "Chat waits until the race is over. Send a reaction.");
        return;
    }
    if (!is_fit_to_say(session, request->chat.text) || !may_talk(session))
        return;
    int64_t last = room->chat_count ? room->chat[room->chat_count - 1].number : 0;
    struct chat_fact chat = {seat->number, seat->name, request->chat.text, last + 1};
    apply_and_record(room, &(struct fact){.type = FACT_CHAT, .chat = chat});
    session_reply_ok(session);
    announce_chat(room, &chat);
}

void talk_react(struct session *session, const struct request *request)
{
    const struct seat *seat = session->seat;
    struct reaction_event reaction = {seat->number, seat->name};
    struct why why;
    if (!words_choose_reaction(&reaction.reaction, request->react.reaction, &why)) {
        session_refuse(session, "invalid", "%s", why.text);
    } else if (may_talk(session)) {
        session_reply_ok(session);
        announce_to_all(seat->room, &(struct event){.type = EVENT_REACTION, .reaction = reaction});
    }
}

void talk_cursor(struct session *session, const struct request *request)
{
    const struct seat *seat = session->seat;
    if (!control_require_board(session) || !moves_require_cell(session, request->cursor.cell))
        return;
    session_reply_ok(session);
    struct cursor_event cursor = {seat->number, request->cursor.cell};
    announce_to_team(seat, &(struct event){.type = EVENT_CURSOR, .cursor = cursor});
}
