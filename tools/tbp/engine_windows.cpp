// Engines are run as POSIX processes, so on Windows none can be made.

#include "tools/tbp/engine.hpp"

namespace linefall::tbp {

class Engine::Impl {};

Engine::Engine(const EngineOptions&) {
  throw std::invalid_argument("Engines cannot be run on Windows.");
}
Engine::~Engine() = default;

std::string Engine::await_ready() { return {}; }
SearchResult Engine::search_move(const SearchRequest&) { return {}; }
void Engine::stop_search() {}
void Engine::drain_output() {}
EngineFaults Engine::faults() const { return {}; }
std::chrono::nanoseconds Engine::cpu_time() const { return {}; }
void Engine::kill() const {}

}  // namespace linefall::tbp
