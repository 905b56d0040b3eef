unpack(include src LICENSE)
library(spdlog UNITY SOURCES src/spdlog.cpp src/async.cpp src/color_sinks.cpp src/stdout_sinks.cpp INCLUDE include
  HEADERS include/spdlog PUBLIC_DEFINE SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL
  LINK $<INSTALL_INTERFACE:fmt::fmt>)
for_find_package(spdlog NAMESPACE spdlog:: CODE "find_package(fmt REQUIRED)")
licence(spdlog LICENSE)
