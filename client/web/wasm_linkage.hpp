// Marks the functions that cross between WebAssembly and the page's scripts.
#pragma once

#ifdef __wasm__
#define WASM_IMPORT(name) [[clang::import_module("browser"), clang::import_name(#name)]]
#define WASM_EXPORT(name) [[clang::export_name(#name), gnu::used]]
#else
#define WASM_IMPORT(name)
#define WASM_EXPORT(name)
#endif
