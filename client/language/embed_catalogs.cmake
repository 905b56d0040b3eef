# Writes OUTPUT, a C++ file that defines FUNCTION as all_catalogs is declared, from the .po FILES.
# gettext checks and normalises each file. Its strings and its plural rule are then C already, so
# only the keywords between them are replaced.
set(tables "")
set(catalogs "")
set(work ${OUTPUT}.po)
string(ASCII 239 187 191 byte_order_mark)
foreach(file ${FILES})
  get_filename_component(name ${file} NAME_WE)
  if(NOT name MATCHES "^[a-z_]+$" OR name STREQUAL "english")
    message(FATAL_ERROR "${file}: name it for a language but English, in small letters and _")
  endif()
  file(READ ${file} text)
  string(REPLACE "${byte_order_mark}" "" text "${text}")
  file(WRITE ${work} "${text}")
  execute_process(COMMAND ${MSGFMT} --check -o ${OUTPUT}.mo ${work}
    RESULT_VARIABLE failed ERROR_VARIABLE faults)
  if(failed)
    string(REPLACE ${work} ${file} faults "${faults}")
    message(FATAL_ERROR "${faults}")
  endif()
  execute_process(COMMAND ${MSGATTRIB} --translated --no-fuzzy --no-obsolete --no-wrap ${work}
    OUTPUT_VARIABLE text ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "\"Language: *([a-z]*)" header_line "${text}")
  set(code "${CMAKE_MATCH_1}")
  if(NOT text MATCHES "charset=[Uu][Tt][Ff]-8" OR
     NOT text MATCHES "Plural-Forms: *nplurals=([1-6]); *plural=([^;\\]+)")
    message(FATAL_ERROR "${file}: its header needs charset=UTF-8, and Plural-Forms of at most 6")
  endif()
  string(APPEND catalogs "    {\"${name}\", \"${code}\", ${CMAKE_MATCH_1}, "
                         "[](std::uint64_t n) -> std::uint64_t "
                         "{ return ${CMAKE_MATCH_2}; }, std::span(${name}_entries).subspan(1)},\n")

  string(REGEX REPLACE "\n#[^\n]*" "" text "\n\n${text}")
  string(REPLACE "\n\nmsgctxt " "}},\n{.context = " text "${text}")
  string(REPLACE "\n\nmsgid " "}},\n{.english = " text "${text}")
  string(REPLACE "\nmsgid " ", .english = " text "${text}")
  string(REPLACE "\nmsgid_plural " ", .english_plural = " text "${text}")
  string(REGEX REPLACE "\nmsgstr(\\[0])? " ", .forms = {" text "${text}")
  string(REGEX REPLACE "\nmsgstr\\[.] " ", " text "${text}")
  string(SUBSTRING "${text}" 3 -1 text)  # Nothing is open before the first entry, the header.
  string(APPEND tables "constexpr Phrase ${name}_entries[] = {${text}}}};\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"client/language/catalog.hpp\"
namespace linefall::client {
${tables}
std::span<const Catalog> ${FUNCTION}() {
  static constexpr Catalog catalogs[] = {{\"english\", \"en\"},\n${catalogs}  };
  return catalogs;
}
}
")
