unpack(include src LICENSE*)
library(fmt SOURCES src/format.cc INCLUDE include HEADERS include/fmt)
for_find_package(fmt NAMESPACE fmt::)
licence(fmt LICENSE.rst)
