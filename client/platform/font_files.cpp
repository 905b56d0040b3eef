#include "client/platform/font_files.hpp"

// Defines a FontFile. The assembler copies megabytes at once; as an array they compile for minutes.
// clang-format off
#define LINEFALL_EMBED_FONT(name, path) \
  asm(".pushsection .rodata\n"          \
      "1: .incbin \"" path "\"\n"       \
      "2: .popsection\n"                \
      ".pushsection .data\n"            \
      ".balign 8\n"                     \
      ".globl " #name "\n"              \
      #name ": .dc.a 1b, 2b - 1b\n"     \
      ".popsection\n")
// clang-format on

LINEFALL_EMBED_FONT(linefall_regular_font, LINEFALL_REGULAR_FONT);
LINEFALL_EMBED_FONT(linefall_bold_font, LINEFALL_BOLD_FONT);
LINEFALL_EMBED_FONT(linefall_cjk_font, LINEFALL_CJK_FONT);
