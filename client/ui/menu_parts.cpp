#include "client/ui/menu_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/core/requests.hpp"

namespace linefall::client::ui {
namespace {

constexpr int rows_per_page = 8;
constexpr int caption_height = 24;
constexpr int control_height = 36;
constexpr Time slow_ping = std::chrono::milliseconds{150};

Stepper stepper_for(int Form::* field, int value, int min, int max, std::string text) {
  Stepper stepper{.value = std::move(text)};
  if (value > min) stepper.less = set_field(field, value - 1);
  if (value < max) stepper.more = set_field(field, value + 1);
  return stepper;
}

// Returns the room that the columns leave.
Rect add_row(std::span<const Column> columns, const TableRow& row, const Rect& box, Page& page) {
  const Theme& theme = page.canvas.theme;
  page.panel(box);
  if (row.is_marked) {
    page.canvas.list.fill(page.canvas.stage.px({box.x, box.y, 2, box.height}), theme.accent);
  }
  Rect rest = box;
  rest.cut_left(16);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const bool is_name = index == 0;
    page.text(rest.cut_left(columns[index].width), row.cells[index],
              {.size = body_text,
               .colour = is_name || row.is_marked ? theme.text : theme.quiet,
               .weight = is_name ? Weight::bold : Weight::regular,
               .align = columns[index].align});
    rest.cut_left(8);
  }
  return rest.inset(4);
}

}  // namespace

void add_heading(const Scene& scene, const std::string& title, const std::string& subtitle,
                 Page& page) {
  const Theme& theme = scene.theme;
  page.text({48, 32, 744, 32}, title,
            {.size = heading_text, .colour = theme.text, .weight = Weight::bold});
  page.text({48, 64, 864, 24}, subtitle, {.size = body_text, .colour = theme.quiet});
  add_ping(*scene.connection, {816, 32, 96, 32}, page);
}

void add_footer(const Scene& scene, Page& page) {
  const Theme& theme = scene.theme;
  if (scene.problem.empty()) {
    page.text({48, 492, 864, 24}, "↑ ↓ or Tab to move   ·   Enter to choose   ·   or use the mouse",
              {.size = small_text, .colour = theme.quiet});
    return;
  }
  const Rect banner{48, 484, 864, 48};
  page.canvas.list.fill(page.canvas.stage.px(banner), mix(theme.backdrop, theme.danger, 0.16F));
  page.canvas.list.fill(page.canvas.stage.px({banner.x, banner.y, 2, banner.height}), theme.danger);
  page.text(banner.inset(16, 2), scene.problem,
            {.size = body_text, .colour = theme.text, .wraps = true});
}

void add_ping(const Connection& connection, const Rect& box, Page& page) {
  if (!connection.ping) return;
  const Theme& theme = page.canvas.theme;
  const auto ping = std::chrono::ceil<std::chrono::milliseconds>(*connection.ping);
  page.text(box, fmt::format("Ping {} ms", ping.count()),
            {.size = small_text,
             .colour = ping < slow_ping ? theme.quiet : theme.warning,
             .align = Align::right,
             .even_digits = true});
}

Rect next_control(Rect& column) {
  const Rect box = column.cut_top(control_height);
  column.cut_top(4);
  return box;
}

void add_caption(Rect& column, const std::string& caption, Page& page) {
  page.text(column.cut_top(caption_height), caption,
            {.size = small_text, .colour = page.canvas.theme.quiet});
}

void add_table(const Scene& scene, std::span<const Column> columns, std::span<const TableRow> rows,
               Page& page, const std::function<void(int, Rect)>& add_buttons) {
  Rect rest = table_area;
  Rect titles = rest.cut_top(caption_height).inset(16, 0);
  for (const Column& column : columns) {
    page.text(titles.cut_left(column.width), column.title,
              {.size = small_text, .colour = scene.theme.quiet, .align = column.align});
    titles.cut_left(8);
  }

  const int count = static_cast<int>(rows.size());
  const int last_page = std::max(count - 1, 0) / rows_per_page;
  const int shown = std::min(scene.form.list_page, last_page);
  const int first = shown * rows_per_page;
  for (int index = first; index < std::min(first + rows_per_page, count); ++index) {
    const Rect spare = add_row(columns, rows[index], next_control(rest), page);
    if (add_buttons) add_buttons(index, spare);
  }
  if (last_page == 0) return;
  page.add("page", {table_area.x, table_area.bottom() - 32, 176, 32},
           stepper_for(&Form::list_page, shown, 0, last_page,
                       fmt::format("Page {} of {}", shown + 1, last_page + 1)));
}

Stepper bot_level_stepper(const Form& form) {
  constexpr std::array<const char*, max_bot_level> names{"Gentle", "Casual", "Steady", "Strong",
                                                         "Fierce"};
  return stepper_for(&Form::bot_level, form.bot_level, 1, max_bot_level,
                     fmt::format("Level {} · {}", form.bot_level, names.at(form.bot_level - 1)));
}

Command leave_command(const Connection& connection) {
  if (connection.is_embedded) return Disconnect{};
  return requests::leave_room();
}

}  // namespace linefall::client::ui
