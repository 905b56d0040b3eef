// Lets page/module.js make and fill the strings that it passes to a WebAssembly module.
#include <string>

#include "client/web/wasm_linkage.hpp"

namespace linefall::client::web {

WASM_EXPORT(new_text) std::string* new_text() { return new std::string; }

WASM_EXPORT(resize_text) char* resize_text(std::string* text, std::size_t size) {
  text->resize(size);
  return text->data();
}

}  // namespace linefall::client::web
