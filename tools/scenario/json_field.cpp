#include "tools/scenario/json_field.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "common/rules/words.hpp"

namespace linefall::scenario {
namespace {

std::string description_of(const nlohmann::json& value) {
  if (value.is_array()) return "a list";
  if (value.is_object()) return "an object";
  return value.is_string() ? quoted_word(value.get_ref<const std::string&>()) : value.dump();
}

}  // namespace

Field Field::member(const std::string& name) const {
  const auto found = find(name);
  if (!found) throw std::invalid_argument(path_to(name) + " is missing");
  return *found;
}

std::optional<Field> Field::find(const std::string& name) const {
  require(value_->is_object(), "an object");
  const auto found = value_->find(name);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return Field(*found, path_to(name));
}

std::vector<std::string> Field::member_names() const {
  require(value_->is_object(), "an object");
  std::vector<std::string> names;
  for (const auto& member : value_->items()) names.push_back(member.key());
  return names;
}

std::vector<Field> Field::items(std::size_t most) const {
  require(value_->is_array(), "a list");
  if (value_->size() > most) refuse("may have at most " + std::to_string(most) + " items");
  std::vector<Field> items;
  for (const nlohmann::json& item : *value_) {
    items.emplace_back(item, path_ + "[" + std::to_string(items.size()) + "]");
  }
  return items;
}

int Field::whole(int min, int max) const {
  const double number = value_->is_number() ? value_->get<double>() : std::nan("");
  require(number >= min && number <= max && number == std::trunc(number),
          "a whole number from " + std::to_string(min) + " to " + std::to_string(max));
  return static_cast<int>(number);
}

bool Field::flag() const {
  require(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

const std::string& Field::text() const {
  require(value_->is_string(), "a string");
  return value_->get_ref<const std::string&>();
}

std::string Field::spelling() const { return value_->is_string() ? text() : value_->dump(); }

int Field::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, lower_case(spelling()));
  require(found != names.end(), "one of " + listed(names));
  return static_cast<int>(found - names.begin());
}

void Field::refuse(const std::string& fault) const {
  throw std::invalid_argument((path_.empty() ? "the line" : path_) + " " + fault);
}

void Field::require(bool holds, const std::string& expectation) const {
  if (!holds) refuse("must be " + expectation + ", not " + description_of(*value_));
}

std::string Field::path_to(const std::string& name) const {
  return path_.empty() ? name : path_ + "." + name;
}

}  // namespace linefall::scenario
