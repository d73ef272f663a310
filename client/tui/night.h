/* Running a room: what its screens offer the lobby, the board and the panel. */
#pragma once

#include "client/tui/ui.h"

/* talk.c */
extern const struct screen chat_screen;
bool talk_can_chat(const struct ui *ui);
bool talk_can_react(const struct ui *ui);
void talk_open_chat(struct ui *ui);
void talk_open_reactions(struct ui *ui);
/* Sends the reaction that `key` stands for, if any, and closes the choice. */
void talk_react(struct ui *ui, int key);
void talk_draw_reactions(const struct ui *ui, struct pen *pen);
/* The newest lines that fit below the pen. */
void talk_draw_chat(const struct ui *ui, struct pen *pen);
void talk_follow(struct ui *ui, const struct event *event);

/* roster.c */
void roster_open(struct ui *ui);
void roster_follow(struct ui *ui, const struct event *event);
void roster_draw_player(const struct ui *ui, struct pen *pen, const struct racer *racer);
void roster_draw_team(const struct ui *ui, struct pen *pen);
/* At the pen: the letter of the team-mate who points at `cell`, or who filled it. */
void roster_mark_cell(const struct ui *ui, struct pen pen, int cell);

/* room_settings.c */
void room_settings_open(struct ui *ui);
