# The two Debian packages that CPack makes from the components of install.cmake.

if(LINEFALL_LIBRARIES)
  return()  # scripts/package makes the archives and the installer.
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Multiplayer falling-block game")
set(CPACK_PACKAGE_CONTACT "Unknown")  # Debian requires the field; scripts/package can fill it in.
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# Each group of components is a package.
set(CPACK_COMPONENT_SERVER_GROUP hosting)
set(CPACK_COMPONENT_SERVER_MAN_GROUP hosting)
set(CPACK_COMPONENT_SERVICE_GROUP hosting)
set(CPACK_DEBIAN_HOSTING_PACKAGE_NAME linefall-server)
set(CPACK_DEBIAN_HOSTING_PACKAGE_DEPENDS adduser)
set(CPACK_DEBIAN_HOSTING_DESCRIPTION
"The server, with a systemd service that stays off until it is enabled, and
linefall-cli, which runs bots, watches matches and administers a server.")
foreach(name conffiles postinst prerm postrm)
  list(APPEND CPACK_DEBIAN_HOSTING_PACKAGE_CONTROL_EXTRA
       ${PROJECT_SOURCE_DIR}/packaging/debian/${name})
endforeach()

set(CPACK_COMPONENT_CLIENT_GROUP playing)
set(CPACK_COMPONENT_CLIENT_MAN_GROUP playing)
set(CPACK_DEBIAN_PLAYING_PACKAGE_NAME linefall)
set(CPACK_DEBIAN_PLAYING_PACKAGE_DEPENDS "hicolor-icon-theme, libgl1")  # OpenGL is loaded at run time.
# Their triggers register the link handler and the replays' type.
set(CPACK_DEBIAN_PLAYING_PACKAGE_RECOMMENDS "ca-certificates, desktop-file-utils, shared-mime-info")
set(CPACK_DEBIAN_PLAYING_DESCRIPTION
"The desktop game: duels, teams, royales and solo modes, on a flat board or in
a 3D pit, against bots or on anyone's server.")

include(CPack)
