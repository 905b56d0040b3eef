// Converts a translatable Message to and from the protocol's Error and Announcement.
#pragma once

#include "common/text/message.hpp"
#include "linefall/v1/server.pb.h"

namespace linefall {

void write_message(const Message& message, v1::Error& error);

// A server chooses these, so one with more than 32 arguments in all, at any depth, or with over
// 4 KiB in one of them, gives just its English text.
Message message_of(const v1::Error& error);
Message message_of(const v1::Announcement& announcement);

}  // namespace linefall
