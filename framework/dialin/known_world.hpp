// A world cut down to what one country knows.
#pragma once

#include "dialin/view.hpp"

namespace clashlab::dialin {

/// `copy` has the rows of the view's world. What the country cannot know is wiped from it, and then guessed in favour
/// of these rows of `order`: a sector that it has not scouted is undefended, and open to whatever is sent there.
void reduce_to_known(const View& view, const std::vector<int>& orders, World& copy);

} // namespace clashlab::dialin
