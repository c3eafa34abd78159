event_t event;
if (count % 2 == 0) {
  event = ${WHOLE};
} else {
  event = ${HEAD};
  event = ${TAIL_ON_EVENT};
}
wait_group_events(1, &event);
