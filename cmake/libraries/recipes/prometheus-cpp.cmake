# The counters and their text format, without the web server and client.
unpack(core LICENSE)
file(WRITE ${source}/core/include/prometheus/detail/core_export.h "#define PROMETHEUS_CPP_CORE_EXPORT\n")
library(prometheus-cpp-core UNITY SOURCES core/src/*.cc core/src/detail/*.cc INCLUDE core/include
  HEADERS core/include/prometheus)
for_pkg_config(prometheus-cpp-core prometheus-cpp-core)
licence(prometheus-cpp LICENSE)
