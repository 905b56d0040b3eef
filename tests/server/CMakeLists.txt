add_subdirectory(host)
add_subdirectory(store)
add_subdirectory(tuner)
