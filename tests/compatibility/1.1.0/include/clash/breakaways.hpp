// Founding a civ that breaks away from another, as a model for `social` does.
#pragma once

#include <string_view>

#include <clash/bindings.hpp>
#include <clash/rows.hpp>
#include <clash/turn.hpp>

namespace clash {

class Breakaways {
public:
  explicit Breakaways(const Setup& setup) : setup_{setup} {}

  /// Whether a civ, living or dead, has this name.
  bool is_taken(std::string_view name) const {
    return std::any_of(civs_.begin(), civs_.end(), [&](Civ civ) { return name_[civ] == name; });
  }

  /// Makes the province the capital of a new civ. Its culture and religion are for the caller to give, and so is the
  /// event `secession`. The other models divide their stocks when they see its parent.
  Civ found(const Turn& turn, Province province, const std::string& name) const {
    const Civ civ = civs_.add(provinces_.key(province));
    name_.set(civ, name);
    parent_[civ] = std::exchange(civ_of_[province], civ);
    founded_[civ] = held_since_[province] = turn.number();
    capital_[civ] = province;
    origin_[civ] = seat_[province];
    return civ;
  }

private:
  Setup setup_;
  Adds<Civ> civs_{setup_};
  Rows<Province> provinces_{setup_};
  Reads<province::seat> seat_{setup_};
  Changes<province::civ> civ_of_{setup_};
  Changes<province::founded> held_since_{setup_};
  Changes<civ::name> name_{setup_};
  Changes<civ::parent> parent_{setup_};
  Changes<civ::founded> founded_{setup_};
  Changes<civ::capital> capital_{setup_};
  Changes<civ::origin> origin_{setup_};
};

} // namespace clash
