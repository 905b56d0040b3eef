#include "tests/support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace linefall::test {
namespace {

thread_local std::int64_t allocation_count = 0;

}  // namespace

std::int64_t allocations_so_far() { return allocation_count; }

}  // namespace linefall::test

// ASan still watches this memory, through malloc and free.
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++linefall::test::allocation_count;
  return std::malloc(bytes == 0 ? 1 : bytes);
}

void* operator new(std::size_t bytes) {
  if (void* const memory = operator new(bytes, std::nothrow)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
