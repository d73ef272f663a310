/* This machine's network interfaces: whom they reach directly, and which a friend may share. */
#pragma once

#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "proto/schema.h"

union ip {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

struct ip_text {
    char text[INET6_ADDRSTRLEN + IF_NAMESIZE];
};

/* `address` is of either IP version. */
union ip ip_of(const struct sockaddr *address);
struct bytes ip_bytes(const union ip *ip);
bool ip_equals(const union ip *a, const union ip *b); /* Whatever their ports. */
bool ip_is_link_local(const union ip *ip);
struct ip_text ip_format(const union ip *ip); /* With its zone, if it has one. */

/* One address of an interface that is up. Loopback is left out. */
struct interface {
    char name[IF_NAMESIZE];
    unsigned index; /* The zone, for an IPv6 address. */
    bool is_tunnel; /* Point to point, or without broadcast. */
    union ip ip;
    int prefix_bits;
};

struct interfaces {
    struct interface *items;
    size_t count;
};

/* Replaces the list, which may be zeroed, with how things are now. The caller frees `items`. */
void interfaces_refresh(struct interfaces *interfaces);

/* Whether `peer` is on this interface's own network, with no router between. */
bool interface_reaches(const struct interface *interface, const union ip *peer);

/* The first that reaches `peer`, or NULL. */
const struct interface *interfaces_toward(struct interfaces interfaces, const union ip *peer);

/* Above 0, and higher the likelier it is that friends can use `ip` on this interface's network.
 * Routes play no part, since a VPN often holds the default one. */
int interface_merit(const struct interface *interface, const union ip *ip);

/* The one whose own address has most merit, or NULL. */
const struct interface *interfaces_best(struct interfaces interfaces);
