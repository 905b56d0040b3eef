linefall_library(client_language PUBLIC fmt::fmt)
