// Text input under Windows, through IMM32. SFML turns WM_CHAR into text, dead keys included.
#include "client/desktop/text_input.hpp"

#include <windows.h>
// These need windows.h.
#include <commctrl.h>
#include <imm.h>

#include <SFML/System/String.hpp>
#include <SFML/Window/Window.hpp>
#include <algorithm>
#include <string>
#include <utility>

#include "common/system/windows.hpp"

namespace linefall::client {
namespace {

// The window's input context, which is null while input methods are off.
class BorrowedContext {
 public:
  explicit BorrowedContext(HWND window) : window_(window), context_(ImmGetContext(window)) {}
  BorrowedContext(const BorrowedContext&) = delete;
  BorrowedContext& operator=(const BorrowedContext&) = delete;
  ~BorrowedContext() { ImmReleaseContext(window_, context_); }

  HIMC get() const { return context_; }

  std::wstring text(DWORD which) const {
    const LONG bytes = std::max<LONG>(ImmGetCompositionStringW(context_, which, nullptr, 0), 0);
    std::wstring text(bytes / sizeof(wchar_t), L'\0');
    ImmGetCompositionStringW(context_, which, text.data(), bytes);
    return text;
  }

 private:
  HWND window_;
  HIMC context_;
};

}  // namespace

void reserve_input_method() {}  // SFML leaves it alone here.

class TextInput::System {
 public:
  explicit System(sf::Window& window) : window_(window), handle_(window.getSystemHandle()) {
    SetWindowSubclass(handle_, &on_message, 0, reinterpret_cast<DWORD_PTR>(this));
    ImmAssociateContextEx(handle_, nullptr, 0);
  }
  System(const System&) = delete;
  System& operator=(const System&) = delete;
  ~System() { RemoveWindowSubclass(handle_, &on_message, 0); }

  std::vector<Event> poll(const std::optional<ui::TextTarget>& target) {
    aim_at(target);
    std::vector<Event> events;
    for (sf::Event event{}; window_.pollEvent(event);) {
      // A click that has ended the composition must find the field without it.
      if (changed_ && changed_->text.empty()) events.emplace_back(*std::exchange(changed_, {}));
      events.emplace_back(event);
    }
    if (changed_) events.emplace_back(*std::exchange(changed_, {}));
    return events;
  }

 private:
  static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM word, LPARAM flags,
                                     UINT_PTR /*id*/, DWORD_PTR address) {
    auto& self = *reinterpret_cast<System*>(address);
    switch (message) {
      case WM_KEYDOWN:
      case WM_SYSKEYDOWN:
        if (word == VK_PROCESSKEY) return 0;  // The input method has used it.
        break;
      // The field shows the composition, so the system's own window for it stays shut.
      case WM_IME_SETCONTEXT: flags &= ~static_cast<LPARAM>(ISC_SHOWUICOMPOSITIONWINDOW); break;
      case WM_IME_STARTCOMPOSITION: self.place_candidates(); return 0;
      case WM_IME_COMPOSITION: self.read_composition(flags); return 0;
      case WM_IME_ENDCOMPOSITION: self.changed_.emplace(); break;
      case WM_LBUTTONDOWN:
      case WM_KILLFOCUS: self.end_composition(CPS_COMPLETE); break;
      default: break;
    }
    return DefSubclassProc(window, message, word, flags);
  }

  void aim_at(const std::optional<ui::TextTarget>& target) {
    if (target == target_) return;
    const bool is_same_field = target && target_ && target->id == target_->id;
    target_ = target;
    if (!is_same_field) {
      end_composition(CPS_CANCEL);
      changed_.emplace();
      ImmAssociateContextEx(handle_, nullptr, target && !target->is_secret ? IACE_DEFAULT : 0);
    }
    place_candidates();
  }

  void end_composition(DWORD how) const {
    const BorrowedContext context(handle_);
    if (context.get() != nullptr) ImmNotifyIME(context.get(), NI_COMPOSITIONSTR, how, 0);
  }

  // Input methods differ in which of the two places they heed.
  void place_candidates() const {
    const BorrowedContext context(handle_);
    if (!target_ || context.get() == nullptr) return;
    const Rect& caret = target_->caret;
    COMPOSITIONFORM composition{CFS_POINT, {caret.x, caret.y}, {}};
    ImmSetCompositionWindow(context.get(), &composition);
    CANDIDATEFORM candidates{
        0, CFS_EXCLUDE, {caret.x, caret.y}, {caret.x, caret.y, caret.x + 1, caret.bottom()}};
    ImmSetCandidateWindow(context.get(), &candidates);
  }

  void read_composition(LPARAM changes) {
    const BorrowedContext context(handle_);
    if ((changes & GCS_RESULTSTR) != 0) {
      // Through SFML's queue, which keeps it in order with the keys.
      for (const wchar_t unit : context.text(GCS_RESULTSTR))
        SendMessageW(handle_, WM_CHAR, unit, 1);
    }
    const bool has_text = (changes & GCS_COMPSTR) != 0 || changes == GCS_CURSORPOS;
    const std::wstring text = has_text ? context.text(GCS_COMPSTR) : std::wstring();
    // Korean gives no caret, and means the end.
    std::size_t caret = text.size();
    if ((changes & GCS_CURSORPOS) != 0)
      caret = LOWORD(ImmGetCompositionStringW(context.get(), GCS_CURSORPOS, nullptr, 0));
    changed_ = {windows::from_utf16(text), windows::from_utf16(text.substr(0, caret)).size()};
  }

  sf::Window& window_;
  HWND handle_;
  std::optional<ui::TextTarget> target_;
  std::optional<Composed> changed_;  // Since the last poll.
};

TextInput::TextInput(sf::Window& window) : system_(std::make_unique<System>(window)) {}
TextInput::~TextInput() = default;

std::vector<TextInput::Event> TextInput::poll(const std::optional<ui::TextTarget>& target) {
  return system_->poll(target);
}

}  // namespace linefall::client
