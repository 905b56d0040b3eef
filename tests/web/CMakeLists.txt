# One source, built both ways. `scripts/test web` runs the tests, which are in JavaScript.
if(EMSCRIPTEN)
  linefall_wasm_module(replay_hash common_replay common_wire)
  target_sources(replay_hash PRIVATE replay_hash.cpp)
else()
  linefall_program(replay_hash SOURCES replay_hash.cpp LIBRARIES common_replay common_wire)
  set_target_properties(replay_hash PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
set_target_properties(replay_hash PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
