unpack(mustache.hpp LICENSE)
file(COPY ${source}/mustache.hpp DESTINATION ${CMAKE_INSTALL_PREFIX}/include/kainjow)
licence(mustache LICENSE)
