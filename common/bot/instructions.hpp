// Lets hot code use AVX2 and its bit instructions in a build that runs on any processor.
//
// The code is compiled twice and a plain branch picks one. An ifunc would save the branch, but
// macOS, musl and TSan do not take them.
#pragma once

#include <cstdint>

#if defined(__x86_64__) && defined(__GNUC__)
#define LINEFALL_AVX2 [[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]]
#endif

// A function gets its caller's instructions only by being inlined. A debug build would gain nothing
// but compile time.
#if defined(__GNUC__) && defined(NDEBUG)
#define LINEFALL_FLATTEN [[gnu::flatten]]
#define LINEFALL_OUT_OF_LINE [[gnu::noinline]]
#define LINEFALL_UNROLL _Pragma("GCC unroll 10")
#else
#define LINEFALL_FLATTEN
#define LINEFALL_OUT_OF_LINE
#define LINEFALL_UNROLL
#endif

// For what a flattened function calls indirectly: clang flattens only one level.
#if defined(__clang__) && defined(NDEBUG)
#define LINEFALL_INLINE [[gnu::always_inline]] inline
#else
#define LINEFALL_INLINE inline
#endif

namespace linefall {

// Both give the same results.
enum class Instructions : std::uint8_t { portable, avx2 };

inline Instructions best_instructions() {
#ifdef LINEFALL_AVX2
  // No processor has these two without the rest.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Instructions::avx2;
#endif
  return Instructions::portable;
}

#ifdef LINEFALL_AVX2
template <typename Work>
LINEFALL_AVX2 LINEFALL_FLATTEN auto run_with_avx2(const Work& work) {
  return work();
}
#endif

// Calls `work`. That, and all that the compiler can inline into it, uses `instructions`, which the
// processor must have.
template <typename Work>
auto run_with([[maybe_unused]] Instructions instructions, const Work& work) {
#ifdef LINEFALL_AVX2
  if (instructions == Instructions::avx2) return run_with_avx2(work);
#endif
  return work();
}

}  // namespace linefall
