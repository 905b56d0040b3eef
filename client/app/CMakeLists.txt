linefall_program(linefall
  SOURCES drawing_thread.cpp game.cpp main.cpp options.cpp visit.cpp
  LIBRARIES client_controls client_core client_link client_platform client_ui common_text
            common_wire CLI11::CLI11 Threads::Threads)
set_target_properties(linefall PROPERTIES UNITY_BUILD ON)
# CLI11 is slow to compile, and this lets it do so beside the rest.
set_source_files_properties(options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
