unpack(include LICENSE_1_0.txt COPYING)
library(asio HEADERS include/asio include/asio.hpp)
licence(asio COPYING LICENSE_1_0.txt)
