// A game at one moment, as the page asks for it. web/workbench/protocol.ts has the shapes.
#pragma once

#include "base/json.hpp"
#include "serve/form.hpp"
#include "session/session.hpp"

namespace clashlab::serve {

/// What changes only with the models: the map's shape, the fields, the slots with their parameters, levers and orders.
Json setup_json(Session& session);
/// The values of each `field` asked for, the armies, the rows' `names` in some tables, and all about one `square`.
Json frame_json(Session& session, const Form& asked);
/// Some rows of a `table` from the `first`, as text.
Json table_json(Session& session, const Form& asked);
/// One `field` of a `row` of a `table`, to be edited.
Json cell_json(Session& session, const Form& asked);
/// The civs with their scores, players and levers.
Json seats_json(Session& session);

/// The page gives a row as its id, or as X,Y.
int row_asked(Table& table, const std::string& text);
/// For a command: its name, if that leads to it, and otherwise its id.
std::string row_word(Table& table, int row);

} // namespace clashlab::serve
