#include "client/core/session/key_requests.hpp"

namespace linefall::client::requests {

v1::ClientMessage create_link_code(const std::string& label) {
  v1::ClientMessage message;
  message.mutable_create_link_code()->set_label(label);
  return message;
}

v1::ClientMessage enter_link_code(const std::string& code, const std::string& label,
                                  bool leave_records) {
  v1::ClientMessage message;
  v1::EnterLinkCode& enter = *message.mutable_enter_link_code();
  enter.set_code(code);
  enter.set_label(label);
  enter.set_leave_records(leave_records);
  return message;
}

v1::ClientMessage list_keys() {
  v1::ClientMessage message;
  message.mutable_list_keys();
  return message;
}

v1::ClientMessage revoke_key(const std::string& fingerprint) {
  v1::ClientMessage message;
  message.mutable_revoke_key()->set_fingerprint(fingerprint);
  return message;
}

bool is_about_keys(std::uint32_t kind) {
  using Request = v1::ClientMessage;
  return kind == Request::kCreateLinkCode || kind == Request::kEnterLinkCode ||
         kind == Request::kListKeys || kind == Request::kRevokeKey;
}

}  // namespace linefall::client::requests
