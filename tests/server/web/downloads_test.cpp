// The downloads of a real server: how the front page lists them, and how they are sent.

#include <spdlog/logger.h>
#include <spdlog/sinks/ringbuffer_sink.h>

#include "server/access/crypto.hpp"
#include "server/http/byte_range.hpp"
#include "server/web/downloads/download_folder.hpp"
#include "server/web/pages/page_text.hpp"
#include "tests/server/http/web_fixture.hpp"
#include "tests/support/regex.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/wait.hpp"

namespace linefall::server {
namespace {

class DownloadRoutes : public testing::Test {
 protected:
  DownloadRoutes() { std::filesystem::create_directory(folder); }

  ServerOptions options() const {
    ServerOptions made = behind_proxy(without_timeouts({}));
    made.policy.downloads = folder;
    made.log = std::make_shared<spdlog::logger>("test", log);
    return made;
  }

  void offer(const std::string& name, std::string_view bytes = "bytes") const {
    root.write("files/" + name, bytes);
  }

  // Far more than a socket's buffers hold.
  void offer_large(const std::string& name, std::uint64_t size = std::uint64_t{1} << 26) const {
    offer(name);
    std::filesystem::resize_file(folder / name, size);
  }

  std::string front_page(const std::string& agent = "curl") const {
    return site.get("/", "User-Agent: " + agent + "\r\n").body;
  }

  std::vector<std::string> listed_names(const std::string& agent = "curl") const {
    const std::string html = front_page(agent);
    constexpr std::string_view opening = "href=\"/downloads/";
    std::vector<std::string> names;
    for (auto at = html.find(opening); at != std::string::npos; at = html.find(opening, at)) {
      at += opening.size();
      names.push_back(percent_decode(html.substr(at, html.find('"', at) - at)));
    }
    return names;
  }

  bool comes_to_list(const std::string& text) const {
    return test::eventually([&] { return front_page().find(text) != std::string::npos; });
  }

  int times_logged(const std::string& text) const {
    int count = 0;
    for (const std::string& line : log->last_formatted())
      count += line.find(text) == std::string::npos ? 0 : 1;
    return count;
  }

  test::TempFolder root;
  std::filesystem::path folder = root.path() / "files";
  std::shared_ptr<spdlog::sinks::ringbuffer_sink_mt> log =
      std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(100);
  RunningWeb site{options()};
};

TEST_F(DownloadRoutes, LeaveTheFrontPageAloneWhileThereAreNone) {
  EXPECT_THAT(front_page(), testing::Not(testing::HasSubstr("ownload")));
  std::filesystem::remove(folder);
  EXPECT_THAT(front_page(), testing::HasSubstr("Live rooms"));
  EXPECT_EQ(site.get("/downloads/a.zip").status, status::not_found);
  EXPECT_EQ(times_logged("downloads"), 0);
}

TEST_F(DownloadRoutes, AreListedBySystemWithTheVisitorsFirst) {
  const std::string setup = "linefall-1.0-setup.exe";
  const std::string zip = "linefall-1.0-windows-x64.zip";
  const std::string tar = "linefall-1.0-linux-x86_64.tar.gz";
  const std::string deb = "linefall_1.0_amd64.deb";
  const std::string mac = "Linefall.DMG";
  const std::string sums = "SHA256SUMS";
  for (const std::string& name : {setup, tar, sums, zip, mac, deb}) offer(name);
  using testing::ElementsAre;
  EXPECT_THAT(listed_names("Mozilla/5.0 (Windows NT 10.0; Win64; x64)"),
              ElementsAre(setup, zip, tar, deb, mac, sums));
  EXPECT_THAT(listed_names("Mozilla/5.0 (X11; Linux x86_64)"),
              ElementsAre(tar, deb, setup, zip, mac, sums));
  EXPECT_THAT(listed_names("Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"),
              ElementsAre(mac, setup, zip, tar, deb, sums));
  EXPECT_THAT(front_page("X11; Linux"), test::contains_regex("Linux <[^>]*>Your system"));
  EXPECT_THAT(front_page("Linux; Android 14"), testing::Not(testing::HasSubstr("Your system")));
}

TEST_F(DownloadRoutes, ShowTheSizeAndChecksumOfTheFileAsItIsNow) {
  offer("a.zip", "abc");
  EXPECT_TRUE(comes_to_list("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"));
  const std::string longer(2'500'000, 'x');
  offer("a.zip", longer);
  EXPECT_TRUE(comes_to_list(sha256_hex(longer)));
  EXPECT_THAT(front_page(), testing::HasSubstr("2.5 MB"));
  EXPECT_EQ(size_text(999), "999 bytes");
  EXPECT_EQ(size_text(999'999), "1.0 MB");
}

TEST_F(DownloadRoutes, SendEveryByteAndKeepTheConnection) {
  const auto stream = site.https();
  for (const std::size_t size :
       {std::size_t{0}, std::size_t{1}, streamed_part_bytes, (3 * streamed_part_bytes) + 1}) {
    const std::string bytes = random_bytes(size);
    offer("a.zip", bytes);
    stream->write("HEAD /downloads/a.zip HTTP/1.1\r\nHost: a\r\n\r\n" +
                  request_for("/downloads/a.zip"));
    EXPECT_THAT(stream->read_until("\r\n\r\n"),
                testing::HasSubstr(fmt::format("Content-Length: {}\r\n", size)));
    const HttpResponse response = next_response(*stream);
    EXPECT_TRUE(response.body == bytes) << size;
    EXPECT_EQ(response.content_type, "application/octet-stream");
  }
}

TEST_F(DownloadRoutes, ResumeOnlyTheSameVersion) {
  offer("a.zip", "0123456789");
  const std::string rest =
      "Range: bytes=7-\r\nIf-Range: " + site.get("/downloads/a.zip").headers.at("etag") + "\r\n";
  const HttpResponse part = site.get("/downloads/a.zip", rest);
  EXPECT_EQ(part.status, status::partial_content);
  EXPECT_EQ(part.body, "789");
  EXPECT_EQ(part.headers.at("content-range"), "bytes 7-9/10");
  EXPECT_EQ(site.get("/downloads/a.zip", "Range: bytes=10-\r\n").status,
            status::range_not_satisfiable);
  offer("a.zip", "another version");
  EXPECT_EQ(site.get("/downloads/a.zip", rest).body, "another version");
}

TEST(RangeHeader, GivesOneRangeWithinTheBodyOrIsIgnored) {
  EXPECT_EQ(requested_range("bytes=2-4", 10), (ByteRange{2, 3}));
  EXPECT_EQ(requested_range("bytes=2-18446744073709551615", 10), (ByteRange{2, 8}));
  EXPECT_EQ(requested_range("bytes=-3", 10), (ByteRange{7, 3}));
  EXPECT_EQ(requested_range("bytes=-30", 10), (ByteRange{0, 10}));
  EXPECT_EQ(requested_range("bytes=0-", 0), ByteRange{});
  for (const char* header : {"", "bytes=", "bytes=-", "bytes=4-2", "bytes=0-1,3-4", "lines=1-2",
                             "bytes=--1", "bytes=x-", "bytes=99999999999999999999-"}) {
    EXPECT_EQ(requested_range(header, 10), std::nullopt) << header;
  }
}

TEST_F(DownloadRoutes, ReadAFileOnlyAsTheClientTakesItAndFailIfItChanges) {
  offer_large("a.zip");
  const auto stream = site.https();
  stream->write(request_for("/downloads/a.zip"));
  stream->read_until("\r\n\r\n");
  offer("b.zip");
  EXPECT_EQ(site.get("/downloads/b.zip").body, "bytes");
  const std::uint64_t size = std::filesystem::file_size(folder / "a.zip");
  std::filesystem::resize_file(folder / "a.zip", size + 1);
  EXPECT_THROW(stream->read(size), std::runtime_error);
  EXPECT_TRUE(stream->gets_closed());
}

TEST_F(DownloadRoutes, AreLimitedForEachAddress) {
  offer_large("a.zip");
  offer("b.zip");
  const std::string crowd = "X-Forwarded-For: 203.0.113.7\r\n";
  std::vector<std::unique_ptr<test::ByteStream>> streams(
      max_unsent_response_bytes / response_memory_shares / streamed_part_bytes);
  for (auto& stream : streams) {
    stream = site.http();
    stream->write(request_for("/downloads/a.zip", crowd));
    EXPECT_THAT(stream->read_until("\r\n\r\n"), testing::StartsWith("HTTP/1.1 200"));
  }
  EXPECT_EQ(site.get("/downloads/b.zip", crowd).status, status::unavailable);
  EXPECT_EQ(site.get("/downloads/b.zip", "X-Forwarded-For: 203.0.113.8\r\n").status, status::ok);
  streams.pop_back();
  EXPECT_TRUE(
      test::eventually([&] { return site.get("/downloads/b.zip", crowd).body == "bytes"; }));
}

TEST_F(DownloadRoutes, GiveOnlyThePlainFilesOfTheFolder) {
  const std::filesystem::path secret = root.write("key.pem", "secret");
  std::filesystem::create_directory(folder / "inner");
  offer("inner/b.zip");
  offer(".partial");
  offer("a.zip");
  for (const std::string& name : std::vector<std::string>{
           "", "..", "../key.pem", "..%2Fkey.pem", "..%5Ckey.pem", percent_encode(secret.string()),
           "inner", "inner/b.zip", "inner%2Fb.zip", ".partial", "a.zip%00", "a.zip/more", "A.ZIP",
           "a.zip::$DATA", "NUL"}) {
    EXPECT_EQ(site.get("/downloads/" + name).status, status::not_found) << name;
  }
  EXPECT_THAT(listed_names(), testing::ElementsAre("a.zip"));
  EXPECT_EQ(times_logged("inner is not offered: it is not a plain file"), 1);
}

TEST_F(DownloadRoutes, KeepANameAsTextInThePageAndTheHeaders) {
  const std::string name = "落 {{site}} &amp; 100%#';.zip";
  offer(name);
  EXPECT_THAT(listed_names(), testing::ElementsAre(name));
  EXPECT_THAT(front_page(), testing::HasSubstr("落 {{site}} &amp;amp; 100%#&apos;;.zip"));
  EXPECT_EQ(site.get("/downloads/" + percent_encode(name)).headers.at("content-disposition"),
            "attachment; filename=\"______site____amp__100____.zip\"; filename*=UTF-8''" +
                percent_encode(name));
}

#ifndef _WIN32  // Windows allows no such names, and only its administrators may make links.
TEST_F(DownloadRoutes, LeaveOutLinksAndNamesThatAreNotText) {
  std::filesystem::create_symlink(root.write("key.pem", "secret"), folder / "link");
  const std::string markup = "\"><script>.zip";
  for (const std::string& name : std::vector<std::string>{"a\r\nSet-Cookie: b", "\xFF", markup})
    offer(name);
  EXPECT_THAT(listed_names(), testing::ElementsAre(markup));
  EXPECT_THAT(front_page(), testing::Not(testing::HasSubstr("<script")));
  EXPECT_EQ(site.get("/downloads/link").status, status::not_found);
  EXPECT_EQ(site.get("/downloads/%FF").status, status::not_found);
  EXPECT_EQ(times_logged("\r\nSet-Cookie"), 0);
  EXPECT_EQ(times_logged("is not offered"), 3);
}
#endif

TEST_F(DownloadRoutes, LeaveOutTheOldestFilesAndThoseTooLarge) {
  offer_large("huge", max_download_file_bytes + 1);
  offer("0 old");
  std::filesystem::last_write_time(
      folder / "0 old", std::filesystem::last_write_time(folder / "0 old") - std::chrono::hours{1});
  for (std::size_t number = 0; number < max_download_files; ++number) offer(std::to_string(number));
  EXPECT_THAT(listed_names(),
              testing::AllOf(testing::SizeIs(max_download_files),
                             testing::Each(testing::Not(testing::AnyOf("huge", "0 old")))));
  EXPECT_EQ(times_logged("huge is not offered"), 1);
  EXPECT_EQ(times_logged("only the newest"), 1);
}

TEST_F(DownloadRoutes, FollowAReloadAndNeedThePassword) {
  offer("a.zip");
  root.write("b.zip", "moved");
  site.game.reload({.password = "sesame", .downloads = root.path()}, site.game.credentials());
  const std::string password = "Authorization: Bearer sesame\r\n";
  EXPECT_EQ(site.get("/downloads/b.zip").status, status::unauthorized);
  EXPECT_EQ(site.get("/downloads/a.zip").status, status::unauthorized);
  EXPECT_EQ(site.get("/downloads/b.zip", password).body, "moved");
  EXPECT_EQ(site.get("/downloads/a.zip", password).status, status::not_found);
}

}  // namespace
}  // namespace linefall::server
