find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)

linefall_test(store_test
  LIBRARIES server_store server_compete common_text test_process fmt::fmt SQLiteCpp)
