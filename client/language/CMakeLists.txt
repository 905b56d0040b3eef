find_program(MSGFMT msgfmt REQUIRED)
find_program(MSGATTRIB msgattrib REQUIRED)

# Makes a library that defines the function `name` from the .po files that follow. It is generated
# code, so it is neither linted nor held to the project's warnings.
function(linefall_embed_catalogs name)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_catalogs.cmake)
  add_custom_command(OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${name} "-DFILES=${ARGN}" -DOUTPUT=${name}.cpp
            -DMSGFMT=${MSGFMT} -DMSGATTRIB=${MSGATTRIB} -P ${script}
    DEPENDS ${ARGN} ${script}
    VERBATIM)
  add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
endfunction()

file(GLOB languages CONFIGURE_DEPENDS po/*.po)
linefall_embed_catalogs(all_catalogs ${languages})

linefall_library(client_language
  PUBLIC common_text fmt::fmt
  PRIVATE all_catalogs common_wire)
