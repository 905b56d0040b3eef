# Only what server/access/name_keys.cpp needs: character properties, NFKC and confusable characters.
unpack(source/common source/i18n source/data/in/*.dat LICENSE)

# The data of the properties and of NFD is in the code. The whole archive would be 30 MB.
find_program(ICUPKG icupkg PATHS /usr/sbin REQUIRED)
find_program(GENCCODE genccode PATHS /usr/sbin REQUIRED)
string(REGEX MATCH "^[0-9]+" major ${version})
set(archive icudt${major}l.dat)
file(WRITE ${source}/items.txt "confusables.cfu\nnfkc.nrm\n")
run(${ICUPKG} --extract items.txt --destdir . source/data/in/${archive})
run(${ICUPKG} --type l --add items.txt --sourcedir . new ${archive})
run(${GENCCODE} --filename data ${archive})
edit(data.c icudt${major}l_dat icudt${major}_dat)  # The name that the library looks for.

# These, and all that they refer to.
set(i18n scriptset ucln_in uspoof uspoof_impl)
set(common appendable bmpset bytesinkutil bytestream bytestrie characterproperties charstr cmemory
  cstring edits emojiprops loadednormalizer2impl localebuilder locid loclikely loclikelysubtags locmap
  lsr normalizer2 normalizer2impl parsepos patternprops propname putil resource ruleiter stringpiece
  uarrsort ubidi ubidi_props ubidiln ubidiwrt ucase uchar ucharstrie ucharstrieiterator ucln_cmn
  ucmndata ucol_swp ucptrie udata udatamem udataswp uenum uhash uinvchar uloc uloc_keytype uloc_tag
  umapfile umath umutablecptrie umutex unames unifilt unifunct uniset uniset_props unisetspan unistr
  unistr_case uobject uprops uresbund uresdata uscript uscript_props ustrcase ustrenum ustring ustrtrns
  utf_impl util utrace utrie2 utrie_swap utypes uvector uvectr32 wintz)
list(TRANSFORM i18n REPLACE ".+" "source/i18n/\\0.cpp")
list(TRANSFORM common REPLACE ".+" "source/common/\\0.cpp")

add_compile_options(-O1)
set(settings INCLUDE source/common source/i18n
  PUBLIC_DEFINE U_STATIC_IMPLEMENTATION UCONFIG_NO_BREAK_ITERATION=1 UCONFIG_NO_CONVERSION=1
                UCONFIG_NO_FILE_IO=1 UCONFIG_NO_REGULAR_EXPRESSIONS=1 U_CHARSET_IS_UTF8=1)
library(data ${settings} SOURCES data.c)
library(uc ${settings} SOURCES ${common} DEFINE U_COMMON_IMPLEMENTATION U_ENABLE_DYLOAD=0
  PRECOMPILE <atomic> <condition_variable> <mutex> <string> <string_view>
  HEADERS source/common/unicode LINK data)
library(i18n ${settings} SOURCES ${i18n} DEFINE U_I18N_IMPLEMENTATION HEADERS source/i18n/unicode LINK uc)
for_find_package(ICU NAMESPACE ICU::)
licence(icu LICENSE)
