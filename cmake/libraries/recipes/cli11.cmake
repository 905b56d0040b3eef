unpack(include LICENSE)
library(CLI11 HEADERS include/CLI)
for_find_package(CLI11 NAMESPACE CLI11::)
licence(cli11 LICENSE)
