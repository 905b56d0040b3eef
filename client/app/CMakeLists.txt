# All of the client that needs no window, so that tests can play it.
linefall_library(client_app
  SOURCES errand.cpp game.cpp game_commands.cpp game_visits.cpp records_desk.cpp pacing.cpp preset_shelf.cpp settings_keeper.cpp test_well.cpp visit.cpp
          last_room_file.cpp replay_shelf.cpp viewing.cpp
  PUBLIC client_controls client_core client_language client_link client_platform client_preferences client_ui
  PRIVATE common_config common_files common_fumen common_text common_wire fmt::fmt)
set_target_properties(client_app PROPERTIES UNITY_BUILD ON)

linefall_program(linefall
  SOURCES drawing_thread.cpp main.cpp options.cpp sound_thread.cpp
  LIBRARIES client_app client_sound common_text common_wire CLI11::CLI11 Threads::Threads)
set_target_properties(linefall PROPERTIES UNITY_BUILD ON)
# CLI11 is slow to compile, and this lets it do so beside the rest.
set_source_files_properties(options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
