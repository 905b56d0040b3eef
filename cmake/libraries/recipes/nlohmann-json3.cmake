unpack(include LICENSE.MIT)
library(nlohmann_json HEADERS include/nlohmann)
for_find_package(nlohmann_json NAMESPACE nlohmann_json::)
licence(nlohmann-json LICENSE.MIT)
