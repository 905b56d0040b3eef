// Counts calls of `operator new`, which allocations.cpp replaces in any program that it is part of.
#pragma once

#include <cstdint>

namespace linefall::test {

// By the calling thread, since it began.
std::int64_t allocations_so_far();

}  // namespace linefall::test
