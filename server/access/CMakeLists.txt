find_package(OpenSSL 3 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)

linefall_library(server_access
  PUBLIC server_base
  PRIVATE common_config common_files common_net common_text ICU::i18n ICU::uc OpenSSL::Crypto fmt::fmt)
