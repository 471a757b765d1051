// Events and orders. The host adds `turn` and `slot` to every table whose rows pass.
#pragma once

#include <clash/field.hpp>
#include <clash/model/tables.hpp>

namespace clash {

namespace event {
inline constexpr Field<Event, Word> kind{"kind", "What sort of event it is"};
inline constexpr Field<Event, Civ> civ{"civ", "The civ that acts, or that it befalls"};
inline constexpr Field<Event, Civ> other_civ{"other_civ", "The civ that is acted on"};
inline constexpr Field<Event, Square> square{"square", "Where"};
inline constexpr Field<Event, double> size{"size", "How great it is, in the measure of its kind; 0 for the usual"};
inline constexpr Field<Event, Text> text{"text", "The same in a sentence"};
} // namespace event

namespace order {
inline constexpr Field<Order, Word> kind{"kind", "What sort of order it is"};
inline constexpr Field<Order, Civ> civ{"civ", "The civ that acts, or that it befalls"};
inline constexpr Field<Order, Civ> other_civ{"other_civ", "The civ that is acted on"};
inline constexpr Field<Order, Square> square{"square", "Where"};
inline constexpr Field<Order, double> size{"size", "How great it is, in the measure of its kind; 0 for the usual"};
inline constexpr Field<Order, Text> text{"text", "The same in a sentence"};
} // namespace order

/// Kinds that every stack knows. A model adds others by naming them.
inline constexpr const char* event_kinds =
    "founding, war, battle, conquest, peace, revolt, secession, conversion, discovery, famine, plague, "
    "victory, defeat, riot, prophet, succession, coup, revolution, fall";

/// - war, peace: `civ` toward `other_civ`; the ruler obeys.
/// - attack: `civ` marches on `square`; the military obeys.
/// - raise_rebels: `size` thousands rise at `square`; the military obeys, and raises the event
///   `rebels_won` or `rebels_crushed` there when the matter is settled.
inline constexpr const char* order_kinds = "war, peace, attack, raise_rebels";

inline constexpr auto news_fields =
    fields_of(event::kind, event::civ, event::other_civ, event::square, event::size, event::text, order::kind,
              order::civ, order::other_civ, order::square, order::size, order::text);

} // namespace clash
