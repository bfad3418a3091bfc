#pragma once
// How long a search takes cannot be told from its input. So the API starts it on the page's thread with a deadline,
// and starts it again on a worker if that passes.

namespace credence {

/// Set by the host while a call has a deadline. It throws once that has passed.
inline void (*deadlineWatch)() = nullptr;

/// Searches, fits and sorts call this, so that no more than a few milliseconds pass between calls.
inline void checkDeadline() {
  if (deadlineWatch) deadlineWatch();
}

}  // namespace credence
