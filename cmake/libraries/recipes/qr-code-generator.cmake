unpack(cpp Readme.markdown)
library(qrcodegencpp SOURCES cpp/qrcodegen.cpp HEADERS cpp/qrcodegen.hpp)
for_pkg_config(qrcodegencpp qrcodegencpp)
licence_in(qr-code-generator Readme.markdown "Copyright .*")
