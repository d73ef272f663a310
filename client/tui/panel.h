/* What stands beside the board: the clock, the player's standing, rivals and results. */
#pragma once

#include "client/tui/ui.h"

void panel_draw(const struct ui *ui);
void panel_draw_results(const struct ui *ui, struct pen *pen, const char *title);
