// What a page on a compact stage needs once it is built: scrolling, and strips that stay in place.
#pragma once

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// Moves all that the page holds up by the Form's scroll, as far as there is more to see.
void scroll_page(const Form& form, Page& page);
// The least change to the page's scroll that shows the whole of `box`. In pixels.
int scroll_to_show(const Rect& box, const Page& page);

// Fills a strip across the window, in pixels, and takes away the text and the clicks under it.
void cover(const Rect& strip, Colour colour, Page& page);
// The scroll bar and any notice, over the widgets.
void add_fixed_parts(Page& page);

}  // namespace linefall::client::ui
