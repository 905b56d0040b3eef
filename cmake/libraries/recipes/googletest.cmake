# For running the tests under Wine. No package has it, so it leaves no licence.
unpack(googletest googlemock)
add_compile_options(-O0)
set(common INCLUDE googletest googletest/include googlemock googlemock/include)
library(gtest ${common} SOURCES googletest/src/gtest-all.cc HEADERS googletest/include/gtest)
library(gtest_main ${common} SOURCES googletest/src/gtest_main.cc LINK gtest)
library(gmock ${common} SOURCES googlemock/src/gmock-all.cc HEADERS googlemock/include/gmock LINK gtest)
for_find_package(GTest NAMESPACE GTest::)
