#include "common/system/windows.hpp"
// It needs windows.h.
#include <aclapi.h>
#include <gmock/gmock.h>

#include <fstream>

#include "common/net/credentials.hpp"
#include "common/net/stored_file.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::net {
namespace {

TEST(Credentials, MayNotBeReadByOtherUsers) {
  const test::TempFolder folder;
  const std::filesystem::path file = folder.path() / "key.pem";
  Credentials::kept_in(file);

  PACL list = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  ASSERT_EQ(GetNamedSecurityInfoW(file.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                  nullptr, &list, nullptr, &descriptor),
            DWORD{ERROR_SUCCESS});
  const std::shared_ptr<void> owner(descriptor, LocalFree);
  ASSERT_NE(list, nullptr);
  ASSERT_GT(list->AceCount, 0);
  for (DWORD index = 0; index < list->AceCount; ++index) {
    void* entry = nullptr;
    ASSERT_TRUE(GetAce(list, index, &entry));
    for (const auto group : {WinWorldSid, WinBuiltinUsersSid, WinAuthenticatedUserSid})
      EXPECT_FALSE(IsWellKnownSid(&static_cast<ACCESS_ALLOWED_ACE*>(entry)->SidStart, group));
  }
}

TEST(StoredFile, ThatStaysOpenElsewhereIsKeptAndNamed) {
  const test::TempFolder folder;
  const StoredFile file{folder.path() / "bans.txt", "format"};
  file.replace("old");
  std::ifstream reader(file.path);
  EXPECT_THAT([&] { file.replace("new"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("bans.txt")));
  EXPECT_EQ(file.read(), "old");

  reader.close();
  file.replace("new");
  EXPECT_EQ(file.read(), "new");
}

}  // namespace
}  // namespace linefall::net
