linefall_library(server_web
  PUBLIC server_net
  PRIVATE common_text fmt::fmt httplib::httplib nlohmann_json::nlohmann_json PkgConfig::prometheus)
