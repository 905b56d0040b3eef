#include "client/ui/toolkit/qr_code.hpp"

#include <algorithm>
#include <qrcodegen.hpp>

namespace linefall::client::ui {
namespace {

constexpr int qr_margin_modules = 4;        // The standard's quiet zone.
constexpr std::size_t max_qr_bytes = 2331;  // Of the largest code at this level of correction.

}  // namespace

bool draw_qr_code(const std::string& text, const Rect& box, DrawList& list) {
  using qrcodegen::QrCode;
  if (text.size() > max_qr_bytes) return false;
  const QrCode code = QrCode::encodeText(text.c_str(), QrCode::Ecc::MEDIUM);
  const int size = code.getSize();
  const int unit = std::min(box.width, box.height) / (size + 2 * qr_margin_modules);
  if (unit == 0) return false;
  const Rect modules = box.centred({size * unit, size * unit});
  list.fill(modules.inset(-qr_margin_modules * unit), rgb(0xFFFFFF));
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      if (code.getModule(x, y))
        list.fill({modules.x + x * unit, modules.y + y * unit, unit, unit}, rgb(0x000000));
    }
  }
  return true;
}

}  // namespace linefall::client::ui
