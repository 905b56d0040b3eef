// The notes of each cue. Good news is in C major and rises; bad news is low, or falls.
#pragma once

#include <vector>

#include "client/sound/cue.hpp"
#include "client/sound/synthesiser.hpp"

namespace linefall::client::sound {

std::vector<Note> tune_of(Cue cue);

}  // namespace linefall::client::sound
