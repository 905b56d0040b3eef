#include "server/web/pages/download_list.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "common/rules/words.hpp"
#include "server/web/pages/page_text.hpp"

namespace linefall::server {
namespace {

constexpr std::string_view other_files = "Other files";

struct DownloadKind {
  std::string_view name_part;
  std::string_view ending;
  std::string_view system;
  std::string_view label;  // If empty, the file's name serves.
  std::string_view advice;
};

// A file is of the first kind that fits, and a system's files are shown in this order.
constexpr std::array download_kinds{
    DownloadKind{"setup", ".exe", "Windows", "Installer",
                 "Adds the game to the Start menu. It needs no administrator."},
    DownloadKind{"windows", ".zip", "Windows", "Zip archive", "Unpack it, and open linefall.exe."},
    DownloadKind{"", ".exe", "Windows"},
    DownloadKind{"", ".msi", "Windows"},
    DownloadKind{"-linux", ".tar.gz", "Linux", "Archive", "Unpack it, and run bin/linefall."},
    DownloadKind{"linefall_", ".deb", "Linux", "Debian package", "Install it with apt."},
    DownloadKind{"linefall-server_", ".deb", "Linux", "Debian package of the server",
                 "For hosting. Players do not need it."},
    DownloadKind{"", ".deb", "Linux"},
    DownloadKind{"", ".rpm", "Linux"},
    DownloadKind{"", ".appimage", "Linux"},
    DownloadKind{"", ".dmg", "macOS"},
    DownloadKind{"windows", "", "Windows"},
    DownloadKind{"linux", "", "Linux"},
    DownloadKind{"macos", "", "macOS"},
    DownloadKind{"", "", other_files}};

const DownloadKind& kind_of_download(const Download& download) {
  const std::string name = lower_case(download.file.name());
  return *std::ranges::find_if(download_kinds, [&](const DownloadKind& kind) {
    return name.ends_with(kind.ending) && name.find(kind.name_part) != std::string::npos;
  });
}

// Empty for a phone, whose browser also names the system that its own came from.
std::string_view system_of_visitor(const HttpRequest& request) {
  const std::string agent = request.header("user-agent");
  const auto names = [&](std::string_view word) { return agent.find(word) != std::string::npos; };
  if (names("Android") || names("Mobile")) return "";
  if (names("Windows")) return "Windows";
  if (names("Macintosh")) return "macOS";
  return names("Linux") ? "Linux" : "";
}

Fields download_fields(const Site& site, const Download& download, const DownloadKind& kind) {
  const std::string name = download.file.name();
  return {{"label", kind.label.empty() ? name : std::string(kind.label)},
          {"file_name", unless_empty(kind.label.empty() ? "" : name)},
          {"advice", unless_empty(std::string(kind.advice))},
          {"link", site.link("/downloads/" + percent_encode(name))},
          {"size", size_text(download.file.size)},
          {"sha256", unless_empty(download.sha256)}};
}

Rows downloads_for(std::string_view system, const Site& site,
                   const std::vector<Download>& downloads) {
  Rows rows;
  for (const Download& download : downloads) {
    const DownloadKind& kind = kind_of_download(download);
    if (kind.system == system) rows.emplace_back(download_fields(site, download, kind));
  }
  return rows;
}

}  // namespace

Rows download_rows(const Site& site, std::vector<Download> downloads) {
  std::ranges::stable_sort(downloads, {},
                           [](const Download& download) { return &kind_of_download(download); });
  const std::string_view own = system_of_visitor(site.request());
  std::array<std::string_view, 4> systems{"Windows", "Linux", "macOS", other_files};
  std::ranges::stable_partition(systems, [&](std::string_view system) { return system == own; });
  Rows rows;
  for (const std::string_view system : systems) {
    const Rows files = downloads_for(system, site, downloads);
    if (files.empty()) continue;
    rows.emplace_back(
        Fields{{"system", std::string(system)}, {"is_own", system == own}, {"files", files}});
  }
  return rows;
}

}  // namespace linefall::server
