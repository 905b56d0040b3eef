add_subdirectory(scenario)
add_subdirectory(tuner)
