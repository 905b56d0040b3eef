// A translatable Message for the system's errors that players commonly meet.
#pragma once

#include <system_error>

#include "common/text/message.hpp"

namespace linefall::net {

// Any other error is in the system's own words.
Message socket_error_message(std::error_code error);

}  // namespace linefall::net
