linefall_library(server_store
  SOURCES database.cpp glicko2.cpp names.cpp old_matches.cpp publishing.cpp rating_rules.cpp
          ratings.cpp reading.cpp replay_storage.cpp reserve.cpp schema.cpp store.cpp writing.cpp
  PUBLIC server_lobby spdlog::spdlog
  PRIVATE common_files common_text fmt::fmt SQLiteCpp)
set_target_properties(server_store PROPERTIES UNITY_BUILD ON)
