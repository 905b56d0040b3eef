// One value of a JSON request, which knows its own path so that every error can name it.
#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace linefall::scenario {

// Whatever does not find what it asks for throws std::invalid_argument.
class Field {
 public:
  explicit Field(const nlohmann::json& value, std::string path = "")
      : value_(&value), path_(std::move(path)) {}

  Field member(const std::string& name) const;
  // Null counts as absent.
  std::optional<Field> find(const std::string& name) const;
  std::vector<std::string> member_names() const;
  std::vector<Field> items(std::size_t most) const;

  int whole(int min, int max) const;
  bool flag() const;
  const std::string& text() const;
  // A string without its quotes, or any other value as JSON writes it.
  std::string spelling() const;
  // The index of the text in `names`.
  int choice(std::span<const std::string_view> names) const;

  [[noreturn]] void refuse(const std::string& fault) const;

 private:
  void require(bool holds, const std::string& expectation) const;
  std::string path_to(const std::string& name) const;

  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace linefall::scenario
