// A vector with its capacity in its type, so that a board is a plain value with no heap.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>

namespace linefall {

template <typename T, std::uint8_t Capacity>
class FixedVector {
 public:
  using value_type = T;
  using const_iterator = const T*;

  constexpr FixedVector() = default;
  constexpr FixedVector(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  static constexpr int capacity() { return Capacity; }
  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return begin() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return begin() + size_; }

  constexpr T& operator[](int index) { return items_[checked(index)]; }
  constexpr const T& operator[](int index) const { return items_[checked(index)]; }
  constexpr T& front() { return (*this)[0]; }
  constexpr const T& front() const { return (*this)[0]; }
  constexpr T& back() { return (*this)[size_ - 1]; }
  constexpr const T& back() const { return (*this)[size_ - 1]; }

  constexpr void push_back(const T& item) {
    assert(!full());
    items_[size_++] = item;
  }
  constexpr T pop_front() {
    const T first = front();
    std::shift_left(begin(), end(), 1);
    --size_;
    return first;
  }
  constexpr void clear() { size_ = 0; }

  friend constexpr bool operator==(const FixedVector& a, const FixedVector& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  constexpr int checked(int index) const {
    assert(index >= 0 && index < size_);
    return index;
  }

  std::array<T, Capacity> items_{};
  std::uint8_t size_ = 0;
};

}  // namespace linefall
