#include "client/ui/model/records.hpp"

namespace linefall::client::ui {

std::optional<v1::ClientMessage> query_for(const RecordsChoice& choice,
                                           const std::string& own_identity) {
  using Tab = RecordsChoice::Tab;
  const std::uint64_t turned = choice.pages.empty() ? 0 : choice.pages.back();
  const std::string& player = choice.player.empty() ? own_identity : choice.player;
  v1::ClientMessage message;
  switch (choice.tab) {
    case Tab::own_matches: message.mutable_list_matches()->set_identity(player); [[fallthrough]];
    case Tab::all_matches:
      message.mutable_list_matches()->set_before(turned);
      message.mutable_list_matches()->set_limit(records_per_page);
      return message;
    case Tab::leaderboard: {
      v1::GetLeaderboard& request = *message.mutable_get_leaderboard();
      request.set_board(choice.board);
      if (!choice.is_rating_board()) request.set_preset(choice.preset);
      request.set_offset(static_cast<std::uint32_t>(turned));
      request.set_limit(records_per_page);
      return message;
    }
    case Tab::profile: message.mutable_get_player_record()->set_identity(player); return message;
    case Tab::saved: break;
  }
  return std::nullopt;
}

}  // namespace linefall::client::ui
