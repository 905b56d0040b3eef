// Tells the page what is on the canvas, as text. Tests and the browser's console read it.
#pragma once

#include "client/ui/model/scene.hpp"

namespace linefall::client::web {

void report_scene(const ui::Scene& scene);

}  // namespace linefall::client::web
