# How the `web` preset links.

# linefall_wasm_module(NAME LIBRARY...)
# Makes NAME.wasm. It comes with none of Emscripten's JavaScript: client/web/page/module.js loads it.
function(linefall_wasm_module name)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/client/web/text_exports.cpp)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm UNITY_BUILD OFF)
  target_link_libraries(${name} PRIVATE linefall_options ${ARGN})
  target_link_options(${name} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=4MB -sFILESYSTEM=0 -Wno-version-check)
endfunction()
