linefall_library(client_cli
  SOURCES admin.cpp arena_command.cpp arena_plan.cpp arena_progress.cpp arena_report.cpp
          arena_thinker.cpp arguments.cpp attendee.cpp board_art.cpp catalogues.cpp commands.cpp console.cpp
          contestant.cpp demo_plans.cpp disconnections.cpp json_lines.cpp line_reader.cpp
          name_marks.cpp orders.cpp room_diary.cpp
          perft_command.cpp replay_commands.cpp room_setup.cpp standings.cpp steward.cpp summaries.cpp terminal_text.cpp
  PUBLIC client_engine client_link common_bot server_arena
  PRIVATE client_questions common_config common_text fmt::fmt nlohmann_json::nlohmann_json)
# Each of these small files would otherwise pay for the protocol's headers again.
set_target_properties(client_cli PROPERTIES UNITY_BUILD ON)

linefall_program(linefall-cli
  SOURCES command_line.cpp main.cpp
  LIBRARIES client_cli client_load client_questions common_text CLI11::CLI11)
