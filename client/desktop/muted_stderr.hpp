// Discards what any thread writes to standard error, for libraries that cannot be told to be quiet.
#pragma once

namespace linefall::client {

// It lasts as long as the object. On Windows it does nothing.
class MutedStderr {
 public:
  MutedStderr();
  MutedStderr(const MutedStderr&) = delete;
  MutedStderr& operator=(const MutedStderr&) = delete;
  ~MutedStderr();

 private:
  int original_ = -1;  // A file descriptor.
};

}  // namespace linefall::client
