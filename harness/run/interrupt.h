#pragma once

namespace gauntlet {

// Thrown by every wait for a worker once the run has been told to stop.
struct Interrupted {
  int signal;
};

// From here on SIGINT, SIGTERM and SIGHUP end the run in good order.
void catch_interrupts();

// Becomes readable at the first such signal, and stays so.
int interrupt_descriptor();

void throw_if_interrupted();

}  // namespace gauntlet
