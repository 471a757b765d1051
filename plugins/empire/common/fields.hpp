// Empire's tables and fields. A country is a civ and a sector is a square; where the Deity's manual
// names a value, the field has that name.
#pragma once

#include <clash/model/news.hpp>
#include <clash/model/realm.hpp>

#include "terms.hpp"

namespace empire {

struct Ship : Row<Ship> {
  using Row::Row;
  static constexpr Table table{"ship", "A ship afloat"};
};

struct Fleet : Row<Fleet> {
  using Row::Row;
  static constexpr Table table{"fleet", "Ships that sail on one order and guard each other"};
};

struct Loan : Row<Loan> {
  using Row::Row;
  static constexpr Table table{"loan", "Money offered or lent by one country to another"};
};

struct Realm : Row<Realm> {
  using Row::Row;
  static constexpr Table table{"realm", "A rectangle to which a country can give one order", {.key = "civ, number"}};
};

struct Contact : Row<Contact> {
  using Row::Row;
  static constexpr Table table{"contact", "Where a country last saw a foreign ship", {.key = "ship, viewer"}};
};

inline constexpr Range percent{0, 100};
inline constexpr Range up_to_full{0, full};
inline constexpr Range byte{0, 255};
inline constexpr Range level{0, highest_level};
inline constexpr Range game_time{0, 1e9};

namespace calendar {
inline constexpr Field<World, int> turn_length{
    "halfHours", "The length of a turn", {.unit = "half hours", .range = {1, 256}, .initial = 24}};
inline constexpr Field<World, int> clock{
    "clock", "Time since the world was made", {.unit = "half hours", .range = game_time}};
} // namespace calendar

namespace sector {
using Count = Field<Square, int>;
inline constexpr Range stock{0, 10 * full};

inline constexpr Field<Square, Designation> designation{"designation", "What the sector is for"};
inline constexpr Field<Square, Civ> owner{"owner", "The country that holds it"};
inline constexpr Count iron{"iron", "Richness of its iron, which never runs out", {.range = byte}};
inline constexpr Count gold{"gold", "Gold left in the ground", {.range = byte}};
inline constexpr Count checkpoint{"checkPoint", "The code that lets foreigners in; 0 for none", {.range = {-128, 127}}};
inline constexpr Count production{"production", "Production units in hand", {.range = byte}};
inline constexpr Count mobility{"mobility", "What it can spend on moving and attacking", {.range = byte}};
inline constexpr Count efficiency{"efficiency", "How far it is built", {.unit = "percent", .range = percent}};
inline constexpr Count contract{
    "contractPrice", "What its output sells for; 0 for no contract", {.unit = "nickels", .range = byte}};
inline constexpr Count civilians{"civilians", "Civilians who live here", {.range = stock}};
inline constexpr Count military{"military", "Soldiers stationed here", {.range = stock}};
inline constexpr Count shells{"shells", "Shells in store; at sea, mines", {.range = stock}};
inline constexpr Count guns{"guns", "Guns in store", {.range = stock}};
inline constexpr Count planes{"planes", "Planes on the ground", {.range = stock}};
inline constexpr Count ore{"ore", "Iron ore in store", {.unit = "tons", .range = stock}};
inline constexpr Count bars{"bars", "Bars of gold in store", {.range = stock}};
inline constexpr Count pending{
    "pending", "Time not yet worked, for want of hands", {.unit = "half hours", .range = {0, 256}}};
inline constexpr Field<Square, Square> defender{"defender", "The fortress that fires in its defence"};
inline constexpr Field<Square, Per<Commodity, Route>> delivery{"delivery", "Where each surplus goes at an update"};
inline constexpr Field<Square, Per<Commodity, int>> threshold{
    "threshold", "How much of each commodity a delivery leaves behind", {.range = stock}};
inline constexpr Field<Square, Weather> weather{"weather", "The weather of this turn"};
inline constexpr Field<Square, PlagueStage> plague_stage{"plagueStage", "How far the plague has got here"};
inline constexpr Field<Square, bool> exposed{"exposed", "Whether carriers of the plague came here in this turn"};
} // namespace sector

namespace ship {
using Count = Field<Ship, int>;

inline constexpr Field<Ship, ShipType> type{"type", "What sort of ship it is"};
inline constexpr Field<Ship, Civ> civ{"civ", "Its owner"};
inline constexpr Field<Ship, Square> square{"square", "The sector that it is in"};
inline constexpr Field<Ship, Fleet> fleet{"fleet", "The fleet that it belongs to"};
inline constexpr Count price{"price", "Asking price per ton; 0 if it is not for sale", {.range = up_to_full}};
inline constexpr Count efficiency{
    "efficiency", "How seaworthy it is", {.unit = "percent", .range = percent, .initial = 50}};
inline constexpr Count mobility{"mobility", "What it can spend on sailing", {.range = {-128, full}}};
inline constexpr Count technology{"technology", "The level that it was built or refitted to", {.range = level}};
inline constexpr Count civilians{"civilians", "Civilians aboard: a freighter's crew", {.range = up_to_full}};
inline constexpr Count military{"military", "Soldiers aboard: a warship's crew", {.range = up_to_full}};
inline constexpr Count shells{"shells", "Shells aboard", {.range = up_to_full}};
inline constexpr Count guns{"guns", "Guns aboard", {.range = up_to_full}};
inline constexpr Count planes{"planes", "Planes aboard", {.range = up_to_full}};
inline constexpr Count ore{"ore", "Iron ore aboard", {.unit = "tons", .range = up_to_full}};
inline constexpr Count bars{"bars", "Bars of gold aboard", {.range = up_to_full}};
inline constexpr Count pending{"pending", "Time since its last update", {.unit = "half hours", .range = {0, 2}}};
} // namespace ship

namespace sector {
inline constexpr Field<Square, List<Ship>> ships{"ships", "The ships here", inverse(ship::square)};
inline constexpr Count ship_count{"shipCount", "How many ships are here", count(ship::square)};
} // namespace sector

namespace fleet {
inline constexpr Field<Fleet, Text> name{"name", "What it is called"};
inline constexpr Field<Fleet, Civ> civ{"civ", "Its owner"};
inline constexpr Field<Fleet, List<Ship>> ships{"ships", "Its ships", inverse(ship::fleet)};
} // namespace fleet

namespace country {
inline constexpr Field<Civ, Status> status{
    "status", "The ruler plays active countries; an unclaimed one waits for orders", {.initial = Status::unclaimed}};
inline constexpr Field<Civ, int> sector_count{"sectorCount", "How many sectors it holds", count(sector::owner)};
inline constexpr Field<Civ, int> technology{"technology", "Its level of technology", {.range = level}};
inline constexpr Field<Civ, int> research{"research", "Its level of medical research", {.range = level}};
inline constexpr Field<Civ, int> btus{
    "BTUs", "Bureaucratic time units, which orders use up", {.range = {0, 999}, .initial = 96}};
inline constexpr Field<Civ, List<Ship>> ships{"ships", "Its ships", inverse(ship::civ)};
inline constexpr Field<Civ, List<Fleet>> fleets{"fleets", "Its fleets", inverse(fleet::civ)};
} // namespace country

namespace realm {
inline constexpr int per_country = 4;
inline constexpr Range offset{-1000, 1000};

inline constexpr Field<Realm, Civ> civ{"civ", "Whose it is", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Realm, int> number{"number", "Which of the country's realms", {.range = {0, per_country - 1}}};
inline constexpr Field<Realm, int> top{"top", "First row, from the origin", {.range = offset, .initial = -1}};
inline constexpr Field<Realm, int> bottom{"bottom", "Last row, from the origin", {.range = offset, .initial = 1}};
inline constexpr Field<Realm, int> left{"left", "First column, from the origin", {.range = offset, .initial = -1}};
inline constexpr Field<Realm, int> right{"right", "Last column, from the origin", {.range = offset, .initial = 2}};
} // namespace realm

namespace loan {
inline constexpr int largest = 65535;

inline constexpr Field<Loan, Civ> lender{"lender", "Whom it is from"};
inline constexpr Field<Loan, Civ> borrower{"borrower", "Whom it is to"};
inline constexpr Field<Loan, LoanState> state{"state", "How it stands"};
inline constexpr Field<Loan, int> amount{
    "amount", "What was owed at the last payment", {.unit = "dollars", .range = {0, largest}}};
inline constexpr Field<Loan, double> paid{"paid", "What has been paid", {.unit = "dollars", .range = not_negative}};
inline constexpr Field<Loan, int> rate{"rate", "Interest over the term", {.unit = "percent", .range = up_to_full}};
inline constexpr Field<Loan, int> days{"days", "The term", {.unit = "days", .range = {1, full}, .initial = 1}};
inline constexpr Field<Loan, int> last_paid{"lastPaid", "The clock at the last payment", {.range = game_time}};
inline constexpr Field<Loan, int> due{
    "due", "The clock at which it falls due, or the offer lapses", {.range = game_time}};
inline constexpr Field<Loan, int> owed{"owed", "What would settle it now", {.unit = "dollars", .range = {0, largest}}};
} // namespace loan

namespace contact {
inline constexpr Field<Contact, Ship> ship{"ship", "The ship", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Contact, Civ> viewer{"viewer", "Who saw it", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Contact, Square> sector{"sector", "Where"};
inline constexpr Field<Contact, Civ> flag{"flag", "Whose it was; a submarine shows none"};
inline constexpr Field<Contact, int> seen{"seen", "The turn in which it was seen", {.range = not_negative}};
} // namespace contact

/// What Empire's orders say beyond the standard kind, civ, other_civ, square, size and text.
namespace says {
inline constexpr Field<Order, Square> to{"to", "The sector that is aimed at"};
inline constexpr Field<Order, Square> landing{"landing", "Where planes come down"};
inline constexpr Field<Order, int> realm{
    "realm", "A realm to apply it to, in place of one sector", {.range = {-1, realm::per_country - 1}, .initial = -1}};
inline constexpr Field<Order, Commodity> commodity{"commodity", "What is carried"};
inline constexpr Field<Order, Designation> designation{"designation", "What a sector is to become"};
inline constexpr Field<Order, ShipType> type{"type", "The sort of ship to build"};
inline constexpr Field<Order, Ship> ship{"ship", "The ship that acts"};
inline constexpr Field<Order, Ship> target{"target", "The ship that is acted on"};
inline constexpr Field<Order, Fleet> fleet{"fleet", "The fleet that acts, or is joined"};
inline constexpr Field<Order, Loan> loan{"loan", "The loan that is meant"};
inline constexpr Field<Order, int> bombs{"bombs", "Bombs that each plane takes", {.range = up_to_full}};
inline constexpr Field<Order, int> rate{
    "rate", "Interest over a loan's term", {.unit = "percent", .range = up_to_full}};
inline constexpr Field<Order, int> days{"days", "A loan's term", {.unit = "days", .range = up_to_full}};
inline constexpr Field<Order, int> code{"code", "A checkpoint's code", {.range = {-128, 127}}};
} // namespace says

} // namespace empire
