find_package(glm REQUIRED)
pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET qrcodegencpp)

linefall_library(client_ui
  PUBLIC client_controls client_core client_language client_gfx client_preferences
  PRIVATE common_config common_fumen common_text common_wire fmt::fmt glm::glm PkgConfig::qrcodegencpp)
# The protocol's headers cost more to compile than any of these files.
set_target_properties(client_ui PROPERTIES UNITY_BUILD ON)
