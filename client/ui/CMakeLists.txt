find_package(glm REQUIRED)
find_package(unofficial-nayuki-qr-code-generator QUIET)  # vcpkg's name.
if(unofficial-nayuki-qr-code-generator_FOUND)
  set(qr_library unofficial::nayuki-qr-code-generator::nayuki-qr-code-generator)
else()
  pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET qrcodegencpp)
  set(qr_library PkgConfig::qrcodegencpp)
endif()

linefall_library(client_ui
  PUBLIC client_controls client_core client_language client_gfx client_preferences
  PRIVATE common_config common_fumen common_text common_wire fmt::fmt glm::glm ${qr_library})
# The protocol's headers cost more to compile than any of these files.
set_target_properties(client_ui PROPERTIES UNITY_BUILD ON)
