#include "tests/support/owner.h"

#include "proto/local.h"

struct owner {
    struct player player;
    struct loopback link;
};

static bool release_owner(void *object)
{
    struct owner *owner = object;
    buffer_free(&owner->player.heard);
    loopback_close(&owner->link);
    return true;
}

struct player *owner_connect(struct sandbox *sandbox, const char *data_directory)
{
    int fd = local_connect(data_directory);
    assert_true(fd >= 0);
    struct owner *owner = sandbox_own(sandbox, sizeof *owner, release_owner);
    owner->link.socket = fd;
    owner->player = (struct player){sandbox, &owner->link, "The owner"};
    return &owner->player;
}
