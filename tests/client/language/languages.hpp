// The languages that the build has embedded, for tests.
#pragma once

#include <algorithm>
#include <vector>

#include "client/language/catalog.hpp"
#include "client/language/words.hpp"

namespace linefall::client {

inline Language japanese() {
  const auto catalogs = all_catalogs();
  return static_cast<Language>(std::ranges::find(catalogs, "japanese", &Catalog::name) -
                               catalogs.begin());
}

// All but English.
inline std::vector<Language> translated_languages() {
  std::vector<Language> languages(all_catalogs().size() - 1);
  std::ranges::generate(languages,
                        [index = 0]() mutable { return static_cast<Language>(++index); });
  return languages;
}

}  // namespace linefall::client
