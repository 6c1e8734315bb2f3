#include "recording.h"

#include <stdlib.h>

bool mz_recording_add(mz_context *context, mz_recording *recording, mz_event event)
{
    if (event.role == MZ_CURSOR && recording->count >= MZ_MAX_CURSOR_EVENTS)
        return true;
    if (recording->count == MZ_MAX_EVENTS)
        return mz_fail(context,
                       "too long to record: the limit is %d million steps; try a smaller maze",
                       MZ_MAX_EVENTS / 1000000);
    if (!mz_reserve(context, &recording->events, &recording->capacity, recording->count + 1,
                    sizeof event))
        return false;
    recording->events[recording->count++] = event;
    return true;
}

void mz_recording_restart(mz_recording *recording)
{
    for (size_t index = 0; index < recording->count; index++) {
        mz_event event = recording->events[index];
        if (event.type == MZ_EVENT_OPEN)
            mz_set_bit(recording->before->open, event.id);
        else if (event.type == MZ_EVENT_CLOSE)
            mz_clear_bit(recording->before->open, event.id);
    }
    recording->count = 0;
}

void mz_recording_free(mz_recording *recording)
{
    if (!recording)
        return;
    mz_maze_free(recording->before);
    mz_maze_free(recording->after);
    free(recording->events);
    free(recording);
}
