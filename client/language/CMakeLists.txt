linefall_library(client_language PUBLIC common_text fmt::fmt PRIVATE common_wire)
