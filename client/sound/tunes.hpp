// The notes of each cue. Good events are in C major and rise; bad ones are low, or fall.
#pragma once

#include <vector>

#include "client/sound/cue.hpp"
#include "client/sound/synthesiser.hpp"

namespace linefall::client::sound {

std::vector<Note> tune_of(Cue cue);

}  // namespace linefall::client::sound
