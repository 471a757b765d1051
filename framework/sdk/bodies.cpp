// The longer functions of the SDK, compiled once for this repository. See clash/inline.hpp.
#include <clash/bodies/bindings.hpp>
#include <clash/bodies/data_model.hpp>
#include <clash/bodies/encoding.hpp>
#include <clash/bodies/events.hpp>
#include <clash/bodies/host.hpp>
#include <clash/bodies/paths.hpp>
#include <clash/bodies/player.hpp>
#include <clash/bodies/rows.hpp>
#include <clash/bodies/setup.hpp>
#include <clash/bodies/survey.hpp>
#include <clash/bodies/value.hpp>
#include <clash/bodies/words.hpp>

namespace clash::detail {

template class Sender<EventFields>;
template class Sender<OrderFields>;
template class Receiver<EventFields>;
template class Receiver<OrderFields>;

} // namespace clash::detail
