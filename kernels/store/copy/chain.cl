event_t event = ${HEAD};
for (uint done = count / 2; done < count; done += count / 5 + 1) {
  const uint part = min(count - done, count / 5 + 1);
  event = ${PART_ON_EVENT};
}
wait_group_events(1, &event);
