for (uint done = 0; done < count; done += count / 3 + 1) {
  const uint part = min(count - done, count / 3 + 1);
  event_t event = ${PART};
  wait_group_events(1, &event);
}
