event_t event = ${WHOLE};
wait_group_events(1, &event);
