# Writes OUTPUT, a source file that defines the FontFile called NAME with the bytes of INPUT.
# It is plain C++, so that it depends on no assembler or object format.

file(SIZE "${INPUT}" size)
file(READ "${INPUT}" hex HEX)

# Eight bytes to a number compile many times faster than one. The last number is padded.
math(EXPR padding "(8 - ${size} % 8) % 8")
string(REPEAT "00" ${padding} zeros)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n"
       words "${hex}${zeros}")

file(WRITE "${OUTPUT}" "#include <bit>
#include <cstdint>

#include \"client/gfx/font_files.hpp\"

static_assert(std::endian::native == std::endian::little);
static const std::uint64_t ${NAME}_words[] = {
${words}};

namespace linefall::client {
extern const FontFile ${NAME}{${NAME}_words, ${size}};
}
")
