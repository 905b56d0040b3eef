linefall_test(language_test
  LIBRARIES client_language client_gfx client_preferences common_text)
target_compile_definitions(language_test PRIVATE LINEFALL_SOURCES="${PROJECT_SOURCE_DIR}")
