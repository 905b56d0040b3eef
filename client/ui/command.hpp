// What a widget asks the program to do. The interface itself changes nothing but the Form.
#pragma once

#include <functional>
#include <variant>

#include "client/ui/scene.hpp"
#include "linefall/v1/client.pb.h"

namespace linefall::client::ui {

// These two take the name, the level and the address from the Form.
struct PlayBot {};
struct Connect {};

struct TrustChangedKey {};
// Hangs up, and goes back to the menu.
struct Disconnect {};
struct Quit {};

using EditForm = std::function<void(Form&)>;

using Command =
    std::variant<PlayBot, Connect, TrustChangedKey, Disconnect, Quit, v1::ClientMessage, EditForm>;

template <typename Value>
EditForm set_field(Value Form::* field, const Value& value) {
  return [=](Form& form) { form.*field = value; };
}

}  // namespace linefall::client::ui
