#include "client/ui/scene.hpp"

#include <algorithm>

namespace linefall::client::ui {
namespace {

// How long the final boards stay up before the result replaces them.
constexpr Time result_delay = std::chrono::seconds{2};

Screen screen_in_room(const Scene& scene) {
  const Connection& connection = *scene.connection;
  if (!connection.round) return Screen::room;
  if (!connection.match_ended_at) return Screen::match;
  if (connection.round->match_id == scene.form.dismissed_match) return Screen::room;
  return scene.now < *connection.match_ended_at + result_delay ? Screen::match : Screen::result;
}

}  // namespace

void Form::start_screen() {
  list_page = 0;
  is_leaving_match = false;
  focus.clear();
}

const v1::Member* Connection::me() const {
  if (!room) return nullptr;
  const auto found = std::ranges::find(room->members(), member, &v1::Member::id);
  return found == room->members().end() ? nullptr : &*found;
}

Screen screen_of(const Scene& scene) {
  if (scene.changed_key) return Screen::changed_key;
  if (!scene.connection) return Screen::home;
  if (scene.connection->me() != nullptr) return screen_in_room(scene);
  return scene.connection->rooms && !scene.connection->awaited_room ? Screen::room_list
                                                                    : Screen::waiting;
}

bool is_steering(const RoundView* round, const Form& form) {
  return round != nullptr && round->own_seat && !round->result && !form.is_leaving_match;
}

}  // namespace linefall::client::ui
