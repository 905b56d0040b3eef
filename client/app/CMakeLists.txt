# All of the client that needs no window, so that tests can play it.
linefall_library(client_app EXCEPT options.cpp
  PUBLIC client_controls client_core client_language client_net client_gfx client_preferences client_ui
  PRIVATE common_config common_files common_fumen common_text common_wire fmt::fmt)
set_target_properties(client_app PROPERTIES UNITY_BUILD ON)
