// A game for a test to set up, step and look into. Link clashlab::fixture.
//
//     clash::Fixture game{"world: {width: 4, height: 3}\nmodels: {population: mine.logistic}"};
//     game.run("edit square 1,1 pop 5");
//     game.play();
//     CHECK(game.number("square(1, 1).pop") > 5);
//
// Whatever the program would report as an error is thrown as a std::runtime_error with that text.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <clash/abi.h>

namespace clash {

class CLASH_EXPORT Fixture {
public:
  struct Event {
    int turn;
    std::string slot;
    std::string kind;
    std::string civ;
    std::string other_civ;
    int x; ///< -1 for an event without a place
    int y;
    double size;
    std::string text;
  };

  /// Sets up turn 0. `scenario` is YAML if it has a ": " or a line end, else a bundled name or a path.
  /// `settings` are as for --set: "seed=3", "research=basic.research", "economy.tax=0.2".
  explicit Fixture(const std::string& scenario, const std::vector<std::string>& settings = {}, int threads = 1);
  Fixture(Fixture&&) noexcept;
  ~Fixture();

  /// Models are looked for here too, from now on.
  static void add_plugin_path(const std::string& folder);

  void play(int turns = 1);
  /// Commands of the console, one a line: add, edit, remove, hold, set, use. Returns what they print.
  std::string run(const std::string& commands);
  /// The same game after a save and a load.
  Fixture resumed() const;

  int turn() const;
  std::string hash() const;
  int rows(const std::string& table) const;
  /// A Lua expression; true is 1.
  double number(const std::string& expression) const;
  std::string text(const std::string& expression) const;

  /// A whole column, as "square.pop"; one element of an array, as "civ.tech.farming"; or all of an
  /// array, row after row. Flags and enums are numbers, and a reference is a row from 0, or -1.
  std::vector<double> column(const std::string& field) const;
  /// The same as `export` prints it: enums by name, references by id.
  std::vector<std::string> texts(const std::string& field) const;
  /// Writes what `column` reads.
  void set_column(const std::string& field, const std::vector<double>& values);
  /// Every stored field, as "table.field".
  std::vector<std::string> fields() const;
  /// Moves whenever the contents of the field do.
  std::string hash(const std::string& field) const;

  /// The log so far: all of it, or one kind.
  std::vector<Event> events(const std::string& kind = "") const;

private:
  struct State;
  explicit Fixture(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

} // namespace clash
