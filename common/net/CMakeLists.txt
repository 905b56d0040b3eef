find_package(Threads REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)

linefall_library(common_net
  PUBLIC common_wire OpenSSL::SSL Threads::Threads
  PRIVATE common_files common_text fmt::fmt)
target_include_directories(common_net SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
target_compile_definitions(common_net PRIVATE ASIO_NO_DEPRECATED)
# Asio costs far more to compile than these files do, so they share one unit.
set_target_properties(common_net PROPERTIES UNITY_BUILD ON)
if(WIN32)
  # With completion ports, Asio cannot wait on a listening socket. So it uses select, which has
  # no fixed limit there.
  target_compile_definitions(common_net PRIVATE ASIO_DISABLE_IOCP)
  target_link_libraries(common_net PRIVATE common_system crypt32 iphlpapi mswsock PUBLIC ws2_32)
endif()
