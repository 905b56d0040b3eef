# The lite runtime. The system's protoc writes the code, so it must be of the same version.
unpack(src cmake LICENSE)

set(protobuf_SOURCE_DIR .)
file(STRINGS ${source}/cmake/libprotobuf-lite.cmake sources REGEX "\\.cc$")
string(CONFIGURE "${sources}" sources)
list(TRANSFORM sources STRIP)
# Most of the work on each file is reading these headers.
library(libprotobuf-lite SOURCES ${sources} INCLUDE src HEADERS src/google
  PRECOMPILE <algorithm> <atomic> <functional> <iostream> <map> <memory> <mutex> <set> <sstream>
             <string> <unordered_map> <unordered_set> <vector>)

for_find_package(Protobuf NAMESPACE protobuf:: CODE [[
if(NOT TARGET protobuf::protoc)
  find_program(PROTOC protoc REQUIRED)
  execute_process(COMMAND ${PROTOC} --version OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT found STREQUAL "libprotoc ${Protobuf_VERSION}")
    message(FATAL_ERROR "Protobuf is pinned at ${Protobuf_VERSION}, but ${PROTOC} is ${found}.")
  endif()
  add_executable(protobuf::protoc IMPORTED)
  set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION ${PROTOC})
endif()]])
licence(protobuf LICENSE)
