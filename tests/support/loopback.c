#include "tests/support/loopback.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

void loopback_close(struct loopback *link)
{
    if (link->socket >= 0)
        close(link->socket);
    link->socket = -1;
}

static bool release_link(void *object)
{
    loopback_close(object);
    return true;
}

static struct loopback *adopt(struct sandbox *sandbox, int socket)
{
    if (socket < 0)
        CHECK_FAIL("No socket: %s.", strerror(errno));
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    struct loopback *link = sandbox_own(sandbox, sizeof *link, release_link);
    link->socket = socket;
    return link;
}

static struct sockaddr_in address_of(int port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)port),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
}

static void name_link(struct sandbox *sandbox, struct loopback *link, int port)
{
    link->port = sandbox_text(sandbox, "%d", port);
    link->address = sandbox_text(sandbox, "127.0.0.1:%d", port);
}

static struct loopback *bind_port(struct sandbox *sandbox, int port)
{
    struct loopback *link = adopt(sandbox, socket(AF_INET, SOCK_STREAM, 0));
    struct sockaddr_in address = address_of(port);
    socklen_t size = sizeof address;
    if (port != 0) /* It may be that of a server which has just died. */
        setsockopt(link->socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    assert_int_equal(bind(link->socket, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(link->socket, (struct sockaddr *)&address, &size), 0);
    name_link(sandbox, link, ntohs(address.sin_port));
    return link;
}

struct loopback *loopback_reserve(struct sandbox *sandbox)
{
    return bind_port(sandbox, 0);
}

struct loopback *loopback_listen(struct sandbox *sandbox, int port)
{
    struct loopback *listener = bind_port(sandbox, port);
    assert_int_equal(listen(listener->socket, 8), 0);
    return listener;
}

static void await_input(const struct loopback *link, struct patience patience)
{
    struct pollfd wanted = {.fd = link->socket, .events = POLLIN};
    int left_ms = patience_left_ms(patience);
    if (left_ms == 0 || poll(&wanted, 1, left_ms) != 1)
        CHECK_FAIL("What the test waits for on %s never came.", link->address);
}

struct loopback *loopback_accept(struct sandbox *sandbox, const struct loopback *listener)
{
    await_input(listener, patience_begin());
    struct loopback *link = adopt(sandbox, accept(listener->socket, NULL, NULL));
    link->port = listener->port;
    link->address = listener->address;
    return link;
}

struct loopback *loopback_connect(struct sandbox *sandbox, int port)
{
    struct loopback *link = adopt(sandbox, socket(AF_INET, SOCK_STREAM, 0));
    name_link(sandbox, link, port);
    struct sockaddr_in address = address_of(port);
    if (connect(link->socket, (struct sockaddr *)&address, sizeof address) != 0)
        CHECK_FAIL("Cannot connect to %s: %s.", link->address, strerror(errno));
    return link;
}

void loopback_send(const struct loopback *link, const void *bytes, size_t length)
{
    assert_int_equal(send(link->socket, bytes, length, 0), length);
}

bool loopback_receive(const struct loopback *link, struct buffer *into, struct patience patience)
{
    await_input(link, patience);
    char chunk[16384];
    ssize_t length = recv(link->socket, chunk, sizeof chunk, 0);
    if (length > 0)
        buffer_append(into, chunk, (size_t)length);
    return length > 0;
}
