unpack(include src LICENSE.txt)
library(SQLiteCpp UNITY SOURCES src/*.cpp INCLUDE include HEADERS include/SQLiteCpp
  DEFINE SQLITE_OMIT_LOAD_EXTENSION LINK $<INSTALL_INTERFACE:SQLite::SQLite3>)
for_find_package(SQLiteCpp CODE "find_package(SQLite3 REQUIRED)")
licence(sqlitecpp LICENSE.txt)
