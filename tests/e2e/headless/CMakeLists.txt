linefall_test(headless_test
  SOURCES arena_test.cpp bad_link_test.cpp cli_program_test.cpp crash_test.cpp formats_test.cpp admin_test.cpp match_test.cpp replay_test.cpp
          records_test.cpp seat_test.cpp server_program_test.cpp
          certificate_test.cpp drain_test.cpp engine_test.cpp load_test.cpp reload_test.cpp
  LIBRARIES client_engine common_replay test_http test_process test_raw_client nlohmann_json::nlohmann_json)
add_dependencies(headless_test linefall-cli linefall-server)
