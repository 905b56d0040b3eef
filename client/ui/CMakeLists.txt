find_package(glm REQUIRED)

linefall_library(client_ui
  SOURCES board_drawing.cpp canvas.cpp flash.cpp home_screen.cpp interaction.cpp match_layout.cpp
          match_screen.cpp menu_parts.cpp page.cpp result_screen.cpp room_list_screen.cpp
          room_screen.cpp scene.cpp streaks.cpp well_drawing.cpp widget.cpp wording.cpp
          chat.cpp door_screens.cpp match_menu.cpp members.cpp room_wording.cpp rule_rows.cpp
          rules_screen.cpp setup_draft.cpp solo_screen.cpp position_preview.cpp steppers.cpp
          attack_chart.cpp caster_screen.cpp key_buttons.cpp scoreboard.cpp standings.cpp watch_controls.cpp
          watched_boards.cpp aiming.cpp camera.cpp figures.cpp perspective.cpp pit_buttons.cpp pit_drawing.cpp
          pit_instruments.cpp command_keys.cpp key_rows.cpp focus.cpp record_tables.cpp record_wording.cpp records.cpp records_screen.cpp
          servers_screen.cpp settings_screen.cpp text_editing.cpp theme.cpp
          name_marks.cpp round_table.cpp match_details.cpp
          banner.cpp dialling_screens.cpp replay_screen.cpp timeline.cpp
  PUBLIC client_controls client_core client_language client_platform client_preferences
  PRIVATE common_config common_fumen common_text common_wire fmt::fmt glm::glm)
# The protocol's headers cost more to compile than any of these files.
set_target_properties(client_ui PROPERTIES UNITY_BUILD ON)
