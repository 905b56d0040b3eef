#include "tools/tbp/messages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <variant>

#include "common/rules/enum_names.hpp"
#include "common/text/text.hpp"

namespace linefall::tbp::messages {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_shown_bytes = 120;

Json letter_of(Shape shape) { return info_of(shape).name; }

Json letters_of(const auto& shapes) {
  Json letters = Json::array();
  for (const Shape shape : shapes) letters.push_back(letter_of(shape));
  return letters;
}

Json cell_of(Paint paint) {
  if (paint == Paint::empty) return nullptr;
  return paint <= Paint::l ? letter_of(static_cast<Shape>(paint)) : Json("G");
}

std::string shown(std::string_view text) { return printable(text.substr(0, max_shown_bytes)); }

// Null if there is none. It makes no copy, since copying recurses as deep as the engine likes.
const Json& field(const Json& object, const char* name) {
  static const Json missing;
  const auto found = object.find(name);
  return found == object.end() ? missing : *found;
}

std::string text_in(const Json& object, const char* name) {
  const Json& value = field(object, name);
  return value.is_string() ? value.get<std::string>() : "";
}

std::optional<int> coordinate_in(const Json& location, const char* name) {
  const Json& value = field(location, name);
  if (!value.is_number()) return std::nullopt;
  const auto number = value.get<double>();
  if (std::abs(number) > max_layers || number != std::floor(number)) return std::nullopt;
  return static_cast<int>(number);
}

std::string complaint(const Json& object, const char* name, std::string_view wanted) {
  if (!object.contains(name))
    return fmt::format(R"("{}" is missing, and must be {})", name, wanted);
  const Json& value = field(object, name);
  const std::string found =
      value.is_structured() ? fmt::format("an {}", value.type_name()) : shown(value.dump());
  return fmt::format(R"("{}" must be {}, not {})", name, wanted, found);
}

// The move, or what is wrong with it.
std::variant<EngineMove, std::string> move_in(const Json& move) {
  const Json& location = field(move, "location");
  if (!location.is_object()) {
    return complaint(move, "location", "an object with type, orientation, x and y");
  }
  const std::optional<Shape> shape = shape_named(text_in(location, "type"));
  if (!shape || !is_playable(*shape, Well{})) {
    return complaint(location, "type", "one of the capitals I, O, T, S, Z, J and L");
  }
  const auto turns = std::ranges::find(orientation_words, text_in(location, "orientation")) -
                     orientation_words.begin();
  if (turns == std::ssize(orientation_words)) {
    return complaint(location, "orientation", R"("north", "east", "south" or "west")");
  }
  const std::optional<int> x = coordinate_in(location, "x");
  const std::optional<int> y = coordinate_in(location, "y");
  if (!x || !y) return complaint(location, x ? "y" : "x", "a whole number within the well");
  return EngineMove{*shape, static_cast<Orientation>(turns), cell_at(*x, *y)};
}

std::string description_of(const EngineMove& move) {
  return fmt::format("{} {} at x {}, y {}", info_of(move.shape).name,
                     orientation_words[static_cast<int>(move.orientation)], int{move.centre.x},
                     int{move.centre.y});
}

Message suggestion_in(const Json& object) {
  Message message{.kind = Message::Kind::suggestion};
  const Json& moves = field(object, "moves");
  if (!moves.is_array()) {
    message.is_malformed = true;
    message.text = complaint(object, "moves", "an array of moves");
    return message;
  }
  message.lists_no_moves = moves.empty();
  for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(moves), max_suggested_moves); ++i) {
    const auto reading = move_in(moves[i]);
    const auto* const move = std::get_if<EngineMove>(&reading);
    if (move != nullptr) message.moves.push_back(*move);
    if (i > 0) continue;
    message.is_malformed = move == nullptr;
    message.text = message.is_malformed ? std::get<std::string>(reading) : description_of(*move);
  }
  return message;
}

}  // namespace

std::string rules() { return R"({"type":"rules","randomizer":"seven_bag"})"; }
std::string suggest() { return R"({"type":"suggest"})"; }
std::string stop() { return R"({"type":"stop"})"; }
std::string quit() { return R"({"type":"quit"})"; }

std::string start(const EnginePosition& position) {
  const Well& well = position.stack.well();
  Json board;
  for (int y = 0; y < well.ceiling; ++y) {
    for (int x = 0; x < well.width; ++x) board[y][x] = cell_of(position.stack.at(cell_at(x, y)));
  }
  Json message;
  message["type"] = "start";
  message["board"] = std::move(board);
  message["hold"] = position.hold ? letter_of(*position.hold) : Json();
  message["queue"] = letters_of(position.queue);
  message["combo"] = position.combo;
  message["back_to_back"] = position.back_to_back;
  message["randomizer"]["type"] = "seven_bag";
  message["randomizer"]["bag_state"] = letters_of(position.bag);
  return message.dump();
}

std::string new_piece(Shape shape) {
  return fmt::format(R"({{"type":"new_piece","piece":"{}"}})", info_of(shape).name);
}

std::string play(const EngineMove& move, Spin spin) {
  Json message;
  message["type"] = "play";
  message["move"]["spin"] = spin_words[static_cast<int>(spin)];
  Json& location = message["move"]["location"];
  location["type"] = letter_of(move.shape);
  location["orientation"] = orientation_words[static_cast<int>(move.orientation)];
  location["x"] = move.centre.x;
  location["y"] = move.centre.y;
  return message.dump();
}

Message read(std::string_view line) {
  using enum Message::Kind;
  if (line.find_first_not_of(" \t\r") == std::string_view::npos) return {other};
  const Json message = Json::parse(line, nullptr, /*allow_exceptions=*/false);
  if (message.is_discarded()) return {junk, shown(line.substr(0, line.find_last_not_of('\r') + 1))};

  const std::string type = text_in(message, "type");
  if (type == "ready") return {ready};
  if (type == "error") return {error, shown(text_in(message, "reason"))};
  if (type == "suggestion") return suggestion_in(message);
  if (type != "info") return {other};
  const std::string version = text_in(message, "version");
  return {info, shown(text_in(message, "name") + (version.empty() ? "" : " ") + version)};
}

}  // namespace linefall::tbp::messages
