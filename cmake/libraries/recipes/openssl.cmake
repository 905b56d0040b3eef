# OpenSSL, by its own build, with what TLS 1.2 and 1.3 need for RSA, ECDSA and EdDSA certificates.
unpack()

# It reads no configuration file and loads no module: those of the system are for another build.
set(unused apps docs tests shared module dso engine legacy autoload-config makedepend ui-console winstore
  async thread-pool quic dtls dgram sctp tls1 tls1_1 tls1-method tls1_1-method comp psk srp srtp
  nextprotoneg ssl-trace cmp cms ct http ocsp rfc3779 ts
  argon2 aria bf blake2 camellia cast cmac des dh dsa ec2m gost idea md4 mdc2 ml-dsa ocb rc2 rc4
  rmd160 scrypt seed siphash siv slh-dsa sm2 sm3 sm4 whirlpool)
list(TRANSFORM unused PREPEND no-)

# -O1 compiles far sooner, and what must be fast is assembly.
set(options "-O1 -w")
if(WIN32)
  # The game reads Windows's own store. OpenSSL's default folder is one that any user could create.
  set(settings mingw64 "--openssldir=C:/Program Files/Common Files/SSL" RC=${CMAKE_RC_COMPILER})
  set(system_libraries crypt32 gdi32 ws2_32)
else()
  # Debian, Arch and SUSE keep hashed certificates in /etc/ssl/certs. Fedora and its kin have this file.
  set(settings --openssldir=/etc/ssl)
  string(APPEND options " -ffunction-sections -fdata-sections -fstack-protector-strong")
  edit(include/internal/common.h "OPENSSLDIR \"/cert.pem\"" "\"/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem\"")
  set(system_libraries dl pthread)
endif()

string(STRIP "${CMAKE_C_COMPILER_LAUNCHER} ${CMAKE_C_COMPILER}" compiler)
run(perl Configure ${settings} ${unused} "CC=${compiler}" AR=${CMAKE_AR} RANLIB=${CMAKE_RANLIB} "CFLAGS=${options}")
# Otherwise the library holds the time of its build.
set(make ${CMAKE_COMMAND} -E env SOURCE_DATE_EPOCH=1 make --silent --jobs=${jobs})
run(${make} build_generated)
if(NOT HEADERS_ONLY)
  run(${make} libcrypto.a libssl.a)
  file(COPY ${source}/libcrypto.a ${source}/libssl.a DESTINATION ${CMAKE_INSTALL_PREFIX}/lib)
endif()

library(Crypto HEADERS include/openssl
  LINK $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/libcrypto.a> ${system_libraries})
library(SSL LINK $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/libssl.a> Crypto)
for_find_package(OpenSSL NAMESPACE OpenSSL::)
licence(openssl LICENSE.txt)
