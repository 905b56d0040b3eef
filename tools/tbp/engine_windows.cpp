// Engines are run as POSIX processes, so on Windows none can be made.

#include "tools/tbp/engine.hpp"

namespace linefall::tbp {

class Engine::Parts {};

Engine::Engine(const EngineOptions&) {
  throw std::invalid_argument("Engines cannot be run on Windows.");
}
Engine::~Engine() = default;

std::string Engine::await_ready() { return {}; }
SearchResult Engine::search_move(const SearchRequest&) { return {}; }
void Engine::rest() {}
void Engine::listen() {}
EngineFaults Engine::lapses() const { return {}; }
std::chrono::nanoseconds Engine::cpu_time() const { return {}; }
void Engine::kill() const {}

}  // namespace linefall::tbp
