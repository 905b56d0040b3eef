# What the sources say, as xgettext finds it, in the form of a catalog from English to English.
find_program(XGETTEXT xgettext REQUIRED)
find_program(MSGINIT msginit REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/client/*.?pp ${PROJECT_SOURCE_DIR}/common/*.?pp
  ${PROJECT_SOURCE_DIR}/server/*.?pp)
list(JOIN sources "\n" listing)
file(CONFIGURE OUTPUT sources.txt CONTENT "${listing}\n")
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
set(keywords words words_ msgid in_context:1c,2 plural:1,2 Refusal:2c,3)
foreach(type Message MessageError InputError AddressError FumenError LinkError ReplayError SettingError TextError)
  list(APPEND keywords ${type}:1c,2)
endforeach()
list(TRANSFORM keywords PREPEND --keyword=)
add_custom_command(OUTPUT sources.po
  COMMAND ${XGETTEXT} --from-code=UTF-8 --keyword ${keywords} --no-location
          -D ${PROJECT_SOURCE_DIR} -f sources.txt -o sources.pot
  COMMAND ${MSGINIT} --no-translator -l en.UTF-8 -i sources.pot -o sources.po
  DEPENDS ${sources}
  VERBATIM)
linefall_embed_catalogs(source_catalogs ${CMAKE_CURRENT_BINARY_DIR}/sources.po)

linefall_test(language_test
  LIBRARIES source_catalogs client_language client_gfx client_preferences common_text common_wire)
