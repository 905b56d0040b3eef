// The player's files, which the page keeps in IndexedDB. A saved replay is also downloaded.
#pragma once

#include <optional>

#include "client/app/storage.hpp"
#include "client/language/words.hpp"

namespace linefall::client::web {

class BrowserStorage final : public app::Storage {
 public:
  // Until the player changes a setting, the settings file holds the defaults in this language.
  explicit BrowserStorage(Language language);

  std::string path_of(std::string_view name) const override { return std::string(name); }
  bool exists(const std::string& path) const override { return find(path).has_value(); }
  std::string read(const std::string& path, std::uintmax_t max_bytes,
                   std::string_view what) const override;
  std::vector<Entry> list(const std::string& folder) const override;
  void replace(const std::string& path, std::string_view bytes) override;
  bool create(const std::string& path, std::string_view bytes) override;

 private:
  std::optional<std::string> find(const std::string& path) const;

  std::string default_settings_;
  bool has_warned_ = false;
};

}  // namespace linefall::client::web
