# What `cmake --install` puts where, by component. docs/building.md lists them.

include(GNUInstallDirs)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(server_docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/linefall-server)
set(client_docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/linefall)

# Libraries whose headers or archives become part of the programs.
set(compiled_in libasio-dev libboost-dev libcli11-dev libfmt-dev libprotobuf-dev libspdlog-dev
                libsqlitecpp-dev libtomlplusplus-dev nlohmann-json3-dev prometheus-cpp-dev)

# Installs the licences of the named Debian packages. Other systems have no fixed place for them.
function(linefall_install_licences component docs)
  foreach(package ${ARGN})
    install(FILES /usr/share/doc/${package}/copyright RENAME ${package}.txt
            DESTINATION ${docs}/licences COMPONENT ${component} OPTIONAL)
  endforeach()
endfunction()

if(LINEFALL_SERVER)
  install(TARGETS linefall-server linefall-cli COMPONENT server)
  linefall_install_licences(server ${server_docs} ${compiled_in} libkainjow-mustache-dev)
  install(FILES ${PROJECT_SOURCE_DIR}/server/web/static/inter-licence.txt
          DESTINATION ${server_docs}/licences COMPONENT server)

  # Only for the package: these files name /usr and /etc, whatever the prefix.
  install(FILES ${packaging}/linefall-server.service DESTINATION lib/systemd/system
          COMPONENT service EXCLUDE_FROM_ALL)
  install(FILES ${PROJECT_SOURCE_DIR}/docker/linefall.toml DESTINATION /etc/linefall
          COMPONENT service EXCLUDE_FROM_ALL)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${server_docs}
          COMPONENT service EXCLUDE_FROM_ALL)
endif()

if(LINEFALL_DESKTOP)
  install(TARGETS linefall COMPONENT client)
  install(FILES ${packaging}/linefall.desktop
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT client)
  install(FILES ${packaging}/linefall.svg
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT client)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${client_docs} COMPONENT client)
  linefall_install_licences(client ${client_docs}
    ${compiled_in} libglm-dev fonts-inter fonts-wqy-microhei)
  # The fonts' notices only point to this text, and it must travel with them.
  install(FILES /usr/share/common-licenses/Apache-2.0 RENAME Apache-2.0.txt
          DESTINATION ${client_docs}/licences COMPONENT client OPTIONAL)
endif()
