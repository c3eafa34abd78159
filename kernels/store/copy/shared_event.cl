event_t event = ${HEAD};
${TAIL_ON_EVENT};
wait_group_events(1, &event);
