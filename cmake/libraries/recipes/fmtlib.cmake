unpack(include src LICENSE*)
if(EMSCRIPTEN)
  # Recent clang rejects this version's own checks of format strings. The other builds make them.
  set(options FMT_CONSTEVAL=)
endif()
library(fmt SOURCES src/format.cc INCLUDE include HEADERS include/fmt PUBLIC_DEFINE ${options})
for_find_package(fmt NAMESPACE fmt::)
licence(fmt LICENSE.rst)
