event_t events[2];
events[0] = ${HEAD};
events[1] = ${TAIL};
wait_group_events(2, events);
