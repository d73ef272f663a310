#include "server/match/agenda.h"

#include <stdlib.h>

static void put(struct agenda *agenda, size_t place, struct appointment *appointment)
{
    agenda->heap[place] = appointment;
    appointment->place = place;
}

/* Sifts `appointment` up or down from the hole at `place`. */
static void settle(struct agenda *agenda, size_t place, struct appointment *appointment)
{
    struct appointment **heap = agenda->heap;
    for (; place > 1 && heap[place / 2]->due_ms > appointment->due_ms; place /= 2)
        put(agenda, place, heap[place / 2]);
    for (size_t child; (child = 2 * place) <= agenda->count; place = child) {
        if (child < agenda->count && heap[child + 1]->due_ms < heap[child]->due_ms)
            child++;
        if (heap[child]->due_ms >= appointment->due_ms)
            break;
        put(agenda, place, heap[child]);
    }
    put(agenda, place, appointment);
}

void agenda_set(struct agenda *agenda, struct appointment *appointment, int64_t due_ms)
{
    if (!appointment->place) {
        appointment->place = ++agenda->count;
        if (agenda->count >= agenda->capacity) {
            agenda->capacity = 2 * agenda->count;
            agenda->heap = must_resize(agenda->heap, agenda->capacity, sizeof(void *));
        }
    }
    appointment->due_ms = due_ms;
    settle(agenda, appointment->place, appointment);
}

void agenda_cancel(struct agenda *agenda, struct appointment *appointment)
{
    if (!appointment->place)
        return;
    struct appointment *last = agenda->heap[agenda->count--];
    if (last != appointment)
        settle(agenda, appointment->place, last);
    appointment->place = 0;
}

struct appointment *agenda_first(const struct agenda *agenda)
{
    return agenda->count ? agenda->heap[1] : NULL;
}

void agenda_free(struct agenda *agenda)
{
    free(agenda->heap);
}
