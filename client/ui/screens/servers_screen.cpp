// The servers screen: an address, a recent one, a search of the LAN, or hosting one.
#include <algorithm>
#include <array>

#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {
namespace {

std::vector<TableRow> server_rows(const Scene& scene) {
  const Words& words = scene.words;
  std::vector<TableRow> rows;
  const auto add = [&](const std::string& address, std::string source, std::string people) {
    const std::string id = "server " + address;
    if (std::ranges::find(rows, id, &TableRow::id) != rows.end()) return;
    rows.push_back({.cells = {address, std::move(source), std::move(people)},
                    .id = id,
                    .command = Connect{address}});
  };
  if (scene.lan_search) {
    for (const FoundServer& server : scene.lan_search->found) {
      add(server.address, server.name.empty() ? words("On your LAN") : server.name,
          std::to_string(server.people));
      rows.back().is_marked = true;
    }
  }
  for (const std::string& address : scene.form.preferences.recent_servers) {
    add(address, words("Recent"), {});
  }
  return rows;
}

std::string search_report(const Scene& scene) {
  const Words& words = scene.words;
  if (!scene.lan_search) return words("Anyone can run a server. Ask its host for the address.");
  if (!scene.lan_search->is_over) return words("Searching your LAN…");
  if (scene.lan_search->found.empty()) {
    return words("No server answered. A firewall may block the search: try its address.");
  }
  return words("Servers found on your LAN: {}", scene.lan_search->found.size());
}

void add_server_table(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const std::vector<TableRow> rows = server_rows(scene);
  if (rows.empty()) {
    add_empty_table(words("Servers that you find or visit are listed here."), page);
    return;
  }
  const std::array<Column, 3> columns{
      {{words("Address"), 280}, {"", 216}, {words("People"), 72, Align::right}}};
  add_table(scene, columns, rows, page);
}

}  // namespace

void build_servers(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  add_heading(scene, words("Servers"), search_report(scene), page);
  // The address has the focus at first, so letters are not shortcuts here.
  Rect column = controls_area;
  column.y = table_area.y;
  add_caption(column, words("By address"), page);
  const Connect connect{scene.form.server};
  page.add("server", next_control(column),
           TextField{&Form::server, static_cast<int>(max_link_bytes),
                     words("host, host:port or link"), connect});
  page.add("connect", next_control(column), Button{words("Connect"), connect, std::nullopt, true});

  column.cut_top(16);
  if (scene.has_lan) {
    add_caption(column, words("On your local network"), page);
    page.add("search_lan", next_control(column), Button{words("Search LAN"), SearchLan{}});
    page.add("host_lan", next_control(column), Button{words("Host on LAN"), HostOnLan{}});
  }
  column.cut_top(56);
  page.add("back", next_control(column), Button{words("Back"), close_screen(), Key::escape});
  add_server_table(scene, page);
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
