/* What `solve`, `rate` and `explain` print for one puzzle. */
#pragma once

#include "server/tool/batch.h"

batch_fn answers_solve;
batch_fn answers_rate;
batch_fn answers_explain;
