#include "client/archive.h"

#include "client/requests.h"
#include "common/text.h"

enum { PLAY_THROUGH_MS = 60 * 1000 }; /* A replay begins at a speed that takes at most this. */

static void record(struct recording *recording, struct maybe_int game_id)
{
    replay_clear(&recording->replay);
    recording->game_id = game_id;
}

void archive_free(struct archive *archive)
{
    kept_clear(&archive->page);
    kept_clear(&archive->boards);
    replay_clear(&archive->shown.replay);
    replay_clear(&archive->last_race.replay);
}

static void want(struct archive *archive, enum errand errand)
{
    archive->is_due[errand] = true;
    archive->failures[errand] = (struct why){0};
}

void archive_want_page(struct archive *archive)
{
    kept_clear(&archive->page);
    want(archive, ERRAND_PAGE);
}

void archive_want_replay(struct archive *archive, int64_t game_id)
{
    record(&archive->shown, some_int(game_id));
    want(archive, ERRAND_REPLAY);
}

static struct request page_request(const struct archive_query *query)
{
    static const char *const periods[PERIOD_COUNT] = {"all", "week", "today"};
    const char *game = query->variant.game->name, *period = periods[query->period];
    if (query->tab == TAB_PLAYER)
        return (struct request){.type = REQUEST_PROFILE, .profile = {game, query->player.text}};
    if (query->tab == TAB_DAILY)
        return (struct request){.type = REQUEST_DAILY, .daily = {game, some_int(query->days_ago)}};
    if (query->tab != TAB_TIMES)
        return (struct request){
            .type = REQUEST_STANDINGS,
            .standings = {game, query->tab == TAB_WINS ? "wins" : "rating", period}};
    struct request request = requests_leaderboard(&query->variant);
    request.leaderboard.period = period;
    return request;
}

static struct recording *recording_of(struct archive *archive, enum errand errand)
{
    return errand == ERRAND_REPLAY ? &archive->shown : &archive->last_race;
}

static struct request errand_request(struct archive *archive, enum errand errand)
{
    if (errand == ERRAND_PAGE)
        return page_request(&archive->query);
    const struct recording *recording = recording_of(archive, errand);
    return replay_request(&recording->replay, recording->game_id.value);
}

bool archive_next_request(struct archive *archive, struct request *request)
{
    for (enum errand errand = ERRAND_PAGE; !archive->asked && errand < ERRAND_COUNT; errand++) {
        if (!archive->is_due[errand])
            continue;
        *request = errand_request(archive, errand);
        archive->is_due[errand] = false;
        archive->asked = errand;
        archive->asked_type = request->type;
        return true;
    }
    return false;
}

void archive_fail(struct archive *archive, const char *reason)
{
    if (!archive->is_due[archive->asked])
        why_set(&archive->failures[archive->asked], "%s", reason);
    archive->asked = ERRAND_NONE;
}

static void rewind_playhead(struct archive *archive, int64_t now_ms)
{
    int speed = 1;
    while (speed < REPLAY_MAX_SPEED && archive->shown.replay.duration_ms / speed > PLAY_THROUGH_MS)
        speed *= 2;
    archive->playhead = (struct playhead){.as_of_ms = now_ms, .speed = speed};
}

static void take_replay(struct archive *archive, const struct event *event, int64_t now_ms)
{
    struct recording *recording = recording_of(archive, archive->asked);
    if (!recording->game_id.is_set)
        return;
    if (event->type != EVENT_REPLAY || !replay_add_page(&recording->replay, event))
        archive_fail(archive, "This gridrace cannot show that replay. Update it.");
    else if (!recording->replay.is_complete)
        want(archive, archive->asked);
    else if (archive->asked == ERRAND_REPLAY)
        rewind_playhead(archive, now_ms);
}

static void take_reply(struct archive *archive, const struct event *event, int64_t now_ms)
{
    bool is_outdated = archive->is_due[archive->asked];
    if (event->type == EVENT_ERROR)
        archive_fail(archive, event->error.message);
    else if (!is_outdated && archive->asked == ERRAND_PAGE)
        kept_set(&archive->page, event);
    else if (!is_outdated)
        take_replay(archive, event, now_ms);
    archive->asked = ERRAND_NONE;
}

static void follow_room(struct archive *archive, const struct room_event *room)
{
    bool is_over = strcmp(room->phase, "over") == 0;
    bool is_new = room->round != archive->round || strcmp(room->code, archive->code) != 0;
    if (is_new || (!is_over && !room->open_boards))
        kept_clear(&archive->boards);
    text_format(archive->code, sizeof archive->code, "%s", room->code);
    archive->round = room->round;
    if (is_over)
        return;
    record(&archive->last_race, (struct maybe_int){0});
    archive->is_due[ERRAND_COURSE] = false;
}

void archive_follow(struct archive *archive, const struct event *event, enum request_type request,
                    int64_t now_ms)
{
    if (archive->asked && request == archive->asked_type) {
        take_reply(archive, event, now_ms);
    } else if (archive->asked && event->type == EVENT_WELCOME) {
        want(archive, archive->asked); /* It went with the old link. */
        archive->asked = ERRAND_NONE;
    } else if (event->type == EVENT_ROOM) {
        follow_room(archive, &event->room);
    } else if (event->type == EVENT_BOARDS) {
        kept_set(&archive->boards, event);
    } else if (event->type == EVENT_RESULTS && event->results.game_id.is_set) {
        record(&archive->last_race, event->results.game_id);
        archive->is_due[ERRAND_COURSE] = event->results.rows.count > 1;
    }
}
