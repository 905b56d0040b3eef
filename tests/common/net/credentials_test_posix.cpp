#include <gmock/gmock.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <future>

#include "common/net/credentials.hpp"
#include "tests/support/temp_folder.hpp"

namespace linefall::net {
namespace {

namespace fs = std::filesystem;

// Makes the calling thread's system calls fail as they do on FAT.
void refuse_links_and_permissions() {
  std::vector<sock_filter> filter{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
  std::vector<std::uint32_t> calls{SYS_linkat, SYS_fchmodat};
#ifdef SYS_link
  calls.insert(calls.end(), {SYS_link, SYS_chmod});
#endif
  for (const std::uint32_t call : calls) {
    filter.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
    filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM));
  }
  filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  ASSERT_EQ(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
  ASSERT_EQ(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), 0);
}

TEST(Credentials, MayBeReadOnlyByTheirOwner) {
  const test::TempFolder folder;
  const fs::path file = folder.path() / "key.pem";
  Credentials::kept_in(file);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Credentials, AreTheSameForAllEvenWithoutHardLinksOrPermissions) {
  const test::TempFolder folder;
  const fs::path file = folder.path() / "key.pem";
  const auto start = [&] {
    refuse_links_and_permissions();
    return Credentials::kept_in(file).fingerprint();
  };
  std::vector<std::future<std::string>> starts(8);
  for (auto& started : starts) started = std::async(std::launch::async, start);

  for (const auto& started : starts) started.wait();
  for (auto& started : starts) EXPECT_EQ(started.get(), Credentials::kept_in(file).fingerprint());
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1) << "drafts remain";
}

}  // namespace
}  // namespace linefall::net
