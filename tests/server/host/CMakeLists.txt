linefall_test(host_test
  SOURCES ban_file_test.cpp config_test.cpp gate_test.cpp limits_table_test.cpp logs_test.cpp
          offered_presets_test.cpp released_files_test.cpp server_test.cpp siege_test.cpp thinking_test.cpp
          certificate_warnings_test.cpp loaded_config_test.cpp
          threaded_runtime_test.cpp
  LIBRARIES server_host common_config test_process test_http test_raw_client nlohmann_json::nlohmann_json
            SQLiteCpp)
target_compile_definitions(host_test PRIVATE LINEFALL_SOURCE="${PROJECT_SOURCE_DIR}")
