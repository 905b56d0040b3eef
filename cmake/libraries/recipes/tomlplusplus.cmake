unpack(include src LICENSE)
library(tomlplusplus SOURCES src/toml.cpp INCLUDE include HEADERS include/toml++
  PUBLIC_DEFINE TOML_HEADER_ONLY=0)
for_find_package(tomlplusplus NAMESPACE tomlplusplus::)
licence(tomlplusplus LICENSE)
