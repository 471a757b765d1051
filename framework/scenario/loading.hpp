// From a name or a file, through `extends` and --set, to one tree.
#pragma once

#include "scenario/scenario.hpp"

namespace clashlab {

/// The bundled files in these folders of configs/, by name.
std::map<std::string, fs::path> bundled(const Names& folders = {"stacks", "scenarios"});
/// A path from where it was written, or else a bundled name.
fs::path find_config(const std::string& name, const Place& place, const Names& folders = {"stacks", "scenarios"});

/// The tree has no `extends`, `after` or `before`, and each slot is a map with `use`.
/// A slot that was moved has a note of how, as "after: trade".
Node load_scenario(const std::string& name, const Place& place = {});
Node resolve_scenario(const Node& written);

/// One K=V.
struct Setting {
  std::string key;
  Node value;

  static Setting parse(const std::string& text, const Place& place);
  static Setting of(std::string key, const std::string& value, const Place& place);
  /// As --set would take it.
  std::string text() const;
  /// "economy" for `economy.tax`; "" if it is not about a slot.
  std::string slot(const Node& root) const;
  /// "tax" for `economy.tax`; "" if it names the slot's model.
  /// `players.Rome` is a slot, unless the scenario has one called players.
  std::string param(const Node& root) const;
  /// Settings that name models have a lower rank than those of their parameters.
  int rank() const;
};

void apply_setting(Node& root, const Setting& setting);
/// Models come first, so that a swap does not wipe out a parameter given before it.
std::vector<Setting> models_first(std::vector<Setting> settings);
Node with_settings(Node root, const std::vector<Setting>& settings);
/// As a user would write it: with its players under their own key.
Node with_players_apart(Node root);
/// Merges one entry of `models`. Another model starts from its own defaults.
void merge_slot(Node& models, const Node& entry);

} // namespace clashlab
