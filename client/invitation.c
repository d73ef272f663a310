#include "client/invitation.h"

#include <string.h>

#include "common/text.h"

struct invitation_link invitation_to_room(const struct session *session)
{
    struct invitation_link link = {0};
    struct address address = session->invitation;
    if (session->is_loopback_only || address_is_loopback(address.host))
        return link;
    address.host[strcspn(address.host, "%")] = '\0'; /* Browsers refuse an IPv6 zone. */
    text_format(link.text, sizeof link.text, "http://%s/#%s", address_format(&address).text,
                session->model.room.code);
    return link;
}
