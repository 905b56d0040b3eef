#include "server/app/config.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "tests/support/temp_folder.hpp"

namespace linefall::server {
namespace {

TEST(ConfigFile, ChangesOnlyWhatItNames) {
  const test::TempFolder folder;
  const Config config = read_config(folder.write("a.toml", "listen = '[::1]'\nthreads = 3\n"));
  EXPECT_EQ(to_string(config.listen), "[::1]:7450");
  EXPECT_EQ(config.threads, 3);
  EXPECT_EQ(to_string(config.http), "127.0.0.1:7451");
}

TEST(ConfigFile, SpellsThePublicUrlAsABrowserWould) {
  const test::TempFolder folder;
  const auto url_of = [&](const std::string& text) {
    return read_config(folder.write("a.toml", "public_url = '" + text + "'")).public_url;
  };
  EXPECT_EQ(url_of("HTTPS://Example.org:443/"), "https://example.org");
  EXPECT_EQ(url_of("https://[::1]"), "https://[::1]");
  EXPECT_EQ(url_of("http://example.org:443"), "http://example.org:443");
}

TEST(ConfigFile, MayComeFromWindows) {
  const test::TempFolder folder;
  const auto file = folder.write("a.toml", "\xEF\xBB\xBFthreads = 3\r\nhttp = \"localhost:9\"\r\n");
  EXPECT_EQ(read_config(file).threads, 3);
  EXPECT_EQ(to_string(read_config(file).http), "localhost:9");
}

TEST(ConfigFile, StartsARelativePathFromItsOwnFolder) {
  const test::TempFolder folder;
  EXPECT_EQ(read_config(folder.write("a.toml", "data_dir = 'é'")).data_dir, folder.path() / "é");
  EXPECT_EQ(read_config(folder.write("a.toml", "data_dir = '/data'")).data_dir,
            folder.path().root_name() / "/data");
}

TEST(ConfigFile, IsRefusedByLineAndKey) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\ndata-dir = 'x'", R"(line 2: "data-dir": unknown key; the keys are listen, http, )"},
      {"[server]\nthreads = 1", R"(line 1: "server": unknown key)"},
      {"threads = 0", R"("threads": must be 1 to 256, not "0")"},
      {"threads = 4294967297", R"("threads": must be 1 to 256)"},
      {"threads = '2'", R"("threads": must be a whole number)"},
      {"listen = 7450", R"("listen": must be text)"},
      {"http = 'host:x'", R"("http": "host:x" is not HOST or HOST:PORT)"},
      {"admins = 'ann'", R"("admins": must be a list)"},
      {"admins = ['ann']", R"("admins": "ann" is not an identity)"},
      {"keys_only = 'true'", R"("keys_only": must be true or false)"},
      {"rated_presets = 'pit'", R"("rated_presets": must be a list)"},
      {"trusted_proxies = ['caddy']", R"("trusted_proxies": "caddy" is not an IP number)"},
      {"public_url = 'example.org'", R"("public_url": must be https://HOST)"},
      {"public_url = 'https://example.org/game'", "with no path"},
      {"log_format = 'xml'", R"("log_format": must be text or json)"},
      {"idle_seconds = 5", R"("idle_seconds": must be 15 to 3600)"},
      {"bot_cpu_percent = 0", R"("bot_cpu_percent": must be 1 to 100)"},
      {"max_bots = -1", R"("max_bots": must be 0 to 100000)"},
      {"data_dir = ''", R"("data_dir": must not be empty)"},
      {"password = abc", "put it in \"quotes\""},
      {"data_dir = '~/lf'", "write the whole path"},
      {"threads = 1\nlisten = '127.0", "a.toml:2: "}};
  const test::TempFolder folder;
  for (const auto& entry : cases) {
    EXPECT_THAT([&] { read_config(folder.write("a.toml", entry.first)); },
                testing::ThrowsMessage<ConfigError>(testing::HasSubstr(entry.second)));
  }
}

TEST(ConfigFile, TakesAdminsInEitherCase) {
  const test::TempFolder folder;
  const std::string list = "['" + std::string(64, 'A') + "', '" + std::string(64, 'b') + "']";
  EXPECT_THAT(read_config(folder.write("a.toml", "admins = " + list)).admins,
              testing::ElementsAre(std::string(64, 'a'), std::string(64, 'b')));
}

TEST(ExampleConfig, ChangesNothingAndHasEveryKeyReadyToUncomment) {
  const std::filesystem::path example = LINEFALL_SOURCE "/docker/linefall.toml";
  std::ifstream in(example);
  std::string uncommented;
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with('#') && !line.starts_with("# ")) line.erase(0, 1);
    uncommented += "\n" + line;
  }
  const test::TempFolder folder;
  EXPECT_EQ(read_config(folder.write("a.toml", uncommented)).admins.size(), 1U);
  for (const ConfigKey& key : config_keys()) {
    // Git tracks the file, so it must not invite a secret.
    const bool is_offered =
        uncommented.find("\n" + std::string(key.name) + " = ") != std::string::npos;
    EXPECT_EQ(is_offered, key.name != "password") << key.name;
    EXPECT_EQ(key.get(read_config(example)), key.get({}));
  }
}

TEST(ComposeFile, WaitsLongerThanTheServerDrains) {
  std::ifstream words(LINEFALL_SOURCE "/docker/compose.yaml");
  for (std::string word; words >> word && word != "stop_grace_period:";) continue;
  int seconds = 0;
  words >> seconds;
  EXPECT_GE(std::chrono::seconds{seconds}, default_drain_time + std::chrono::seconds{30});
}

TEST(ConfigFile, OfANewerVersionIsRefusedForThatAndNotForItsKeys) {
  const test::TempFolder folder;
  EXPECT_EQ(read_config(folder.write("a.toml", "Version = 1\nthreads = 7")).threads, 7);
  EXPECT_THAT([&] { read_config(folder.write("b.toml", "colour = 3\nversion = 2")); },
              testing::ThrowsMessage<ConfigError>(testing::HasSubstr("line 2: version must be 1")));
}

TEST(ConfigFile, MustBeAFile) {
  const test::TempFolder folder;
  EXPECT_THROW(read_config(folder.path() / "missing.toml"), ConfigError);
  EXPECT_THROW(read_config(folder.path()), ConfigError);
}

std::string repeated(const std::string& part, int times) {
  std::string text;
  for (int done = 0; done < times; ++done) text += part;
  return text;
}

TEST(ConfigFile, MayNotNestDeeplyInAnyWay) {
  const std::string key = repeated("a.", 50'000) + "a";
  const test::TempFolder folder;
  for (const std::string& line :
       {key + " = 1", "[" + key + "]", "[[" + key + "]]", "x = {" + key + " = 1}",
        repeated(R"('a' . "\"".)", 25'000) + "a = 1", "x = " + repeated("[", 50'000),
        "x = " + repeated("{a = ", 50'000), "x = {y = '''#'''', " + key + " = 1}",
        R"(x = {y = """\"""#""", z = '\', w = "", )" + key + " = 1}"}) {
    EXPECT_THAT([&] { read_config(folder.write("a.toml", "# It's deep.\n" + line)); },
                testing::ThrowsMessage<ConfigError>(
                    testing::HasSubstr("a.toml:2: a key or a value may nest at most 16")))
        << line.substr(0, 40);
  }
}

TEST(ConfigFile, CountsNoDepthInTextsOrComments) {
  const std::string marks = repeated(".[{", 20);
  const test::TempFolder folder;
  const Config config =
      read_config(folder.write("a.toml", "name = 'a' # " + marks + "\nmotd = \"\\\"" + marks +
                                             "\"\npassword = '''\n'" + marks + "'''"));
  EXPECT_EQ(config.motd, '"' + marks);
}

TEST(ConfigSources, LetEitherWayToGiveAPasswordOverrideTheOther) {
  const test::TempFolder folder;
  const ConfigSources flag{folder.write("a.toml", "password_file = 'x'"), {{"password", "flag"}}};
  EXPECT_EQ(flag.read().password, "flag");
  EXPECT_FALSE(flag.read().password_file);
  const ConfigSources file{folder.write("b.toml", "password = 'x'"), {{"password_file", "y"}}};
  EXPECT_EQ(file.read().password, "");
}

TEST(ConfigSources, NeedARestartOnlyForWhatAReloadCannotChange) {
  EXPECT_THAT(keys_that_need_restart({}, {.lan_port = 0,
                                          .motd = "Hi",
                                          .keys_only = true,
                                          .max_rooms = 1,
                                          .log_format = LogFormat::json}),
              testing::ElementsAre("lan_port", "log_format"));
}

}  // namespace
}  // namespace linefall::server
