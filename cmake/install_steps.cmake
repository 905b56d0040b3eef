# The steps of install.cmake that run while installing. A folder is relative to the prefix.

set(source_folder ${CMAKE_CURRENT_LIST_DIR}/..)

# Makes it from the program's --help, and from its file in packaging/man.
function(install_man_page program section folder)
  cmake_path(GET program FILENAME name)
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
  set(folder "$ENV{DESTDIR}${folder}/man${section}")
  file(MAKE_DIRECTORY "${folder}")
  execute_process(
    COMMAND help2man --no-info --section=${section} --manual=Linefall
            "--include=${source_folder}/packaging/man/${name}.h2m" "${program}"
    COMMAND gzip --best --no-name
    OUTPUT_FILE "${folder}/${name}.${section}.gz" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Debian's notices only point to the common licences, whose text must travel with them.
function(install_cited_licences folder)
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
  file(GLOB notices "$ENV{DESTDIR}${folder}/*.txt")
  foreach(notice ${notices})
    file(READ "${notice}" text)
    string(REGEX MATCHALL "/usr/share/common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]" cited "${text}")
    foreach(licence ${cited})
      cmake_path(GET licence FILENAME name)
      file(REAL_PATH ${licence} licence)
      file(INSTALL ${licence} RENAME ${name}.txt DESTINATION "${folder}/common-licenses"
           OPTIONAL MESSAGE_NEVER)
    endforeach()
  endforeach()
endfunction()
