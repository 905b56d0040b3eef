add_subdirectory(match)
add_subdirectory(lobby)
add_subdirectory(host)
