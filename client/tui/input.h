/* What a key does on a screen, and how the cursor and open questions follow the server. */
#pragma once

#include "client/tui/ui.h"

void input_key(struct ui *ui, const struct screen *screen, int key);

/* Call once the model has taken `event`, which is NULL when the link was lost. */
void input_follow(struct ui *ui, const struct screen *screen, const struct event *event);
