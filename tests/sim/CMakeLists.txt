linefall_library(sim_scheduler SOURCES scheduler.cpp PUBLIC server_lobby)

linefall_library(sim_world
  SOURCES cable.cpp clerk.cpp referee.cpp sim_client.cpp world.cpp
  PUBLIC client_core sim_scheduler GTest::gmock)
set_target_properties(sim_world PROPERTIES UNITY_BUILD ON)

linefall_test(sim_test
  SOURCES arena_test.cpp bots_test.cpp formats_test.cpp garbage_ledger_test.cpp history_test.cpp
          leader_test.cpp lobby_guard_test.cpp netcode_test.cpp protocol_errors_test.cpp
          recording_test.cpp results_test.cpp room_host_test.cpp rooms_test.cpp
          seeded_matches_test.cpp spectating_test.cpp thought_queue_test.cpp
  LIBRARIES server_arena sim_world)

linefall_test(fairness_test
  SOURCES absence_test.cpp entry_test.cpp quick_play_test.cpp room_traffic_test.cpp
          spoilers_test.cpp
  LIBRARIES sim_world)

linefall_test(fault_test OPTIMISED
  SOURCES storm.cpp storm_audit.cpp bad_clients_test.cpp crossings_test.cpp secrets_test.cpp
          seeded_faults_test.cpp
  LIBRARIES sim_world)
