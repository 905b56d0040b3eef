# Writes the character of each X11 keysym as the rows of a table. Xlib has no function that gives it
# whatever the locale, but its header has it in a fixed form that is meant for programs to read.
find_file(X11_KEYSYMDEF X11/keysymdef.h HINTS ${X11_INCLUDE_DIR} REQUIRED)
# Those of seven digits are the character's own number.
set(digit "[0-9a-fA-F]")
set(keysym_line "#define XK_[A-Za-z0-9_]+ +(0x${digit}${digit}${digit}${digit}) +/[*].U[+](${digit}+)")
file(READ ${X11_KEYSYMDEF} keysym_header)
string(REGEX MATCHALL "${keysym_line}" keysyms "${keysym_header}")
list(TRANSFORM keysyms REPLACE "${keysym_line}" "{\\1, 0x\\2},")
list(JOIN keysyms "\n" keysyms)
file(CONFIGURE OUTPUT keysym_characters.inc CONTENT "${keysyms}\n")
