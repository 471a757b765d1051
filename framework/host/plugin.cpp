// The host's side of the C boundary.
#include <atomic>
#include <mutex>

#include "base/at_work.hpp"
#include "base/math.hpp"
#include "host/abi_values.hpp"
#include "host/game.hpp"
#include "host/library.hpp"
#include "world/naming.hpp"

struct clash_slot {};

namespace clashlab {
namespace {

class Plugin final : public Model, public clash_slot {
public:
  Plugin(std::shared_ptr<const Library> code, Slot& owner) : slot{owner}, library_{std::move(code)} {
    id = library_->model.id;
    written_for = library_->model.slot;
    summary = library_->model.summary;
    fingerprint = library_->code->fingerprint;
    library = library_->code->path;
  }

  ~Plugin() override {
    if (instance_ != nullptr && library_->model.destroy != nullptr) library_->model.destroy(instance_);
  }

  void construct(const clash_host& host) {
    const std::lock_guard lock{library_->code->mutex}; // it notes its host in a global
    const AtWork at_work{slot.config.name, slot.config.use, AtWork::constructing};
    finish(library_->model.construct(&host, this, &instance_));
  }
  bool has(Call call) const override { return entry(call) != nullptr; }

  void call(Call call) override {
    const Shape& shape = slot.game.shape();
    const clash_turn turn{sizeof(clash_turn), slot.world.turn(), shape.width,
                          shape.height,       shape.wrap,        shape.hex ? CLASH_HEXES : CLASH_SQUARES};
    const AtWork at_work{slot.config.name, slot.config.use, turn.number};
    finish(entry(call)(instance_, this, &turn));
  }

  void note(const Error& error, bool by_model) {
    const std::lock_guard lock{mutex_};
    if (note_) return;
    note_ = error;
    by_model_ = by_model;
  }

  Slot& slot;
  AbiValues values;
  clash_lever_spec lever_shown{};

private:
  clash_call entry(Call call) const {
    const clash_model& model = library_->model;
    return call == Call::step ? model.step : call == Call::init ? model.init : model.create;
  }

  void finish(std::int32_t status) {
    const std::optional<Error> noted = std::exchange(note_, std::nullopt);
    if (noted && by_model_ && status == CLASH_BAD_INPUT) throw with_place(noted->what());
    if (noted) throw Error{*noted};
    if (status != CLASH_OK) throw model_failed("it returned a failure and gave no reason");
  }

  /// A model's complaint that does not begin with a place is laid at its line of the scenario.
  Error with_place(const std::string& message) const {
    const std::size_t colon = message.find(':');
    const bool has_line = colon != std::string::npos && parse_number(message.substr(colon + 1, 1));
    const bool placed = has_line || message.starts_with("--") || message.starts_with(slot.config.place.text() + ":");
    return Error{Status::bad_input, message, placed}.at(slot.config.place);
  }

  std::shared_ptr<const Library> library_;
  void* instance_ = nullptr;
  std::mutex mutex_;
  std::optional<Error> note_;
  bool by_model_ = false;
};

Plugin& plugin_of(clash_slot* handle) { return *static_cast<Plugin*>(handle); }
Column& column_of(const clash_column* handle) { return *static_cast<Column*>(const_cast<clash_column*>(handle)); }
Table& table_of(const clash_rows* handle) { return *static_cast<Table*>(const_cast<clash_rows*>(handle)); }

/// The ABI carries only an exception's text, so this is where a want of memory gets its type back.
Error failure(const std::string& why) {
  return {Status::model_failed, why, false,
          why == std::bad_alloc{}.what() ? Error::Cause::out_of_memory : Error::Cause::other};
}

/// Serves a request; an exception becomes a note and a refusal. Work that gives nothing answers 0.
template <class Work> auto serve(clash_slot* handle, const Work& work) noexcept {
  Plugin& plugin = plugin_of(handle);
  using Answer = decltype(work(plugin.slot));
  try {
    if constexpr (std::is_void_v<Answer>) {
      work(plugin.slot);
      return 0;
    } else {
      return work(plugin.slot);
    }
  } catch (const Error& error) {
    plugin.note(error, false);
  } catch (const std::exception& error) {
    plugin.note(failure(error.what()), false);
  }
  if constexpr (std::is_pointer_v<Answer>) {
    return Answer{};
  } else {
    return int{CLASH_REFUSED};
  }
}

void offer_setup(clash_host& host) {
  host.param = [](clash_slot* handle, const clash_param_spec* spec) {
    return serve(handle, [&](Slot& slot) {
      const Param& param = slot.param(Param::from(*spec));
      AbiValues& values = plugin_of(handle).values;
      if (param.type == CLASH_PARAM_DATA && param.names_file()) return values.yaml(slot, param.value);
      return values.value(param.value, param.per_civ ? param.exceptions : param.value.items);
    });
  };
  host.bind = [](clash_slot* handle, const clash_field_spec* spec, std::int32_t access) {
    return serve(handle, [&](Slot& slot) -> const clash_column* {
      slot.require_setup("bind a field");
      Column& field = slot.world.declare(*spec, slot.config.use);
      const char* unit = spec->type != 0 && spec->unit != nullptr ? spec->unit : "";
      slot.mentions.push_back(spec->type != 0 ? Slot::Mention{&field, access, "", unit, spec->min, spec->max}
                                              : Slot::Mention{&field, access});
      return &slot.bind(field, access);
    });
  };
  host.bind_rows = [](clash_slot* handle, const clash_table_spec* spec, std::int32_t access) {
    return serve(handle, [&](Slot& slot) -> const clash_rows* {
      slot.require_setup("bind a table");
      Table& table = slot.world.declare(TableSpec::from(*spec));
      slot.bind(table, access);
      return &table;
    });
  };
  host.word = [](clash_slot* handle, const clash_column* column, const char* text) {
    return serve(handle, [&](Slot& slot) {
      slot.require_setup("name a word");
      if (column_of(column).spec.type != Type::word)
        throw model_failed("{} holds no words", column_of(column).full_name());
      slot.mentions.push_back({&column_of(column), 0, text});
      return column_of(column).word(text);
    });
  };
  host.purpose = [](clash_slot*, const char* name) { return hash_of(name); };
  host.shape_world = [](clash_slot* handle, std::int32_t width, std::int32_t height, std::int32_t wrap) {
    return serve(handle, [&](Slot& slot) {
      slot.require_setup("shape the world");
      if (slot.config.is_player()) throw bad_input("a player cannot shape the world");
      slot.game.propose_shape(width, height, wrap);
    });
  };
  host.read_file = [](clash_slot* handle, const clash_value* path, std::int32_t as_text) {
    return serve(handle,
                 [&](Slot& slot) { return plugin_of(handle).values.file(slot, AbiValues::node(path), as_text != 0); });
  };
  host.read_yaml = [](clash_slot* handle, const clash_value* path) {
    return serve(handle, [&](Slot& slot) { return plugin_of(handle).values.yaml(slot, AbiValues::node(path)); });
  };
}

void offer_reading(clash_host& host) {
  host.random = [](clash_slot* handle, std::uint64_t purpose, std::uint64_t key, std::uint32_t block,
                   std::uint64_t* out) {
    const auto drawn = plugin_of(handle).slot.random(purpose, key, block);
    std::copy(drawn.begin(), drawn.end(), out);
  };
  host.find = [](const clash_rows* rows, const std::int32_t* key) { return table_of(rows).find_key(key); };
  host.text = [](const clash_column* column, std::int32_t row) { return column_of(column).text(row).c_str(); };
  host.first_new = [](clash_slot* handle, const clash_rows* rows) {
    return plugin_of(handle).slot.first_new(table_of(rows));
  };
  host.version = [](const clash_column* column) { return column_of(column).version(); };
}

void offer_writing(clash_host& host) {
  host.set_text = [](clash_slot* handle, const clash_column* target, std::int32_t row, const char* text) {
    return serve(handle, [&](Slot& slot) {
      Column& column = column_of(target);
      slot.require_serial("write text");
      if (!column.is_open() || column.spec.type != Type::text)
        throw model_failed("it has not bound {} to write text to", column.full_name());
      if (row < 0 || row >= column.table.count)
        throw model_failed("it wrote {} through a reference to no row", column.full_name());
      column.set_text(row, text);
    });
  };
  host.add_rows = [](clash_slot* handle, const clash_rows* rows, std::int32_t count, std::uint64_t source_key) {
    return serve(handle, [&](Slot& slot) { return slot.add_rows(table_of(rows), count, source_key); });
  };
  host.find_or_add = [](clash_slot* handle, const clash_rows* rows, const std::int32_t* key) {
    return serve(handle, [&](Slot& slot) { return slot.find_or_add(table_of(rows), key); });
  };
  host.remove_row = [](clash_slot* handle, const clash_rows* rows, std::int32_t row) {
    return serve(handle, [&](Slot& slot) { slot.remove_row(table_of(rows), row); });
  };
  host.refresh = [](clash_slot* handle) { return serve(handle, [](Slot& slot) { slot.refresh(); }); };
  host.parallel = [](clash_slot* handle, std::int32_t count, std::int32_t grain, clash_loop_body body, void* closure) {
    return serve(handle, [&](Slot& slot) {
      std::atomic<bool> failed = false;
      slot.parallel(count, grain, [&](int first, int end) {
        const AtWork at_work{slot.config.name, slot.config.use, slot.world.turn()};
        if (body(closure, first, end) != CLASH_OK) failed = true;
      });
      return failed ? int{CLASH_REFUSED} : 0;
    });
  };
}

template <class Work>
std::int32_t serve_author(clash_slot* handle, const char* where, const char* table, const Work& work) {
  return serve(handle, [&](Slot& slot) {
    return at_place(std::string{where}, [&] { return work(slot, slot.authored(table)); });
  });
}

void offer_authoring(clash_host& host) {
  host.author_add = [](clash_slot* handle, const char* where, const char* name) {
    return serve_author(handle, where, name, [](Slot& slot, Table& table) { return slot.add_rows(table, 1, 0); });
  };
  host.author_find = [](clash_slot* handle, const char* where, const char* name, const char* row) {
    return serve_author(handle, where, name, [&](Slot&, Table& table) { return find_row(table, row); });
  };
  host.author_set = [](clash_slot* handle, const char* where, const char* name, std::int32_t row, const char* field,
                       const char* value) {
    return serve_author(handle, where, name, [&](Slot&, Table& table) {
      if (row < 0 || row >= table.count) throw model_failed("it wrote to a row of {} that is not there", name);
      assign(find_field(table, field), row, value);
    });
  };
}

template <class Work> auto serve_steering(clash_slot* handle, const Work& work) {
  return serve(handle, [&](Slot& slot) {
    slot.require_serial("use levers or look ahead");
    return work(slot, slot.game.steering());
  });
}

void offer_declaring(clash_host& host) {
  host.lever = [](clash_slot* handle, const clash_lever_spec* spec) {
    return serve(handle, [&](Slot& slot) -> const clash_column* {
      return &slot.lever({spec->name, spec->doc != nullptr ? spec->doc : "", spec->min, spec->max});
    });
  };
  host.take_role = [](clash_slot* handle, std::int32_t roles) {
    return serve(handle, [&](Slot& slot) {
      slot.require_setup("take a role");
      slot.roles |= roles;
    });
  };
  host.plays_on = [](clash_slot* handle, std::int32_t grids) {
    return serve(handle, [&](Slot& slot) { return slot.plays_on(grids); });
  };
  host.describe_order = [](clash_slot* handle, const char* kind, const char* field, const char* doc) {
    return serve(handle, [&](Slot& slot) { slot.describe_order(kind, field, doc); });
  };
}

void offer_levers(clash_host& host) {
  host.own_civ = [](clash_slot* handle) {
    return serve_steering(handle, [](Slot& slot, Steering& game) { return game.own_civ(slot); });
  };
  host.lever_at = [](clash_slot* handle, std::int32_t place) {
    return serve_steering(handle, [&](Slot&, Steering& game) -> const clash_lever_spec* {
      const std::vector<const Lever*> all = game.levers();
      if (place < 0 || place >= std::ssize(all)) return nullptr;
      const Lever& lever = *all[place];
      clash_lever_spec& spec = plugin_of(handle).lever_shown;
      spec = {sizeof spec, lever.name.c_str(), lever.doc.c_str(), lever.min, lever.max};
      return &spec;
    });
  };
  host.get_lever = [](clash_slot* handle, std::int32_t future, std::int32_t civ, const char* name, double* value) {
    return serve_steering(handle, [&](Slot& slot, Steering& game) {
      if (future == CLASH_REAL && !slot.config.is_player())
        throw model_failed("it is not a player, so it reads only the levers that it declares");
      *value = game.lever(future, civ, name);
    });
  };
  host.set_lever = [](clash_slot* handle, std::int32_t future, std::int32_t civ, const char* name, double value) {
    return serve_steering(handle, [&](Slot& slot, Steering& game) { game.set_lever(slot, future, civ, name, value); });
  };
}

void offer_futures(clash_host& host) {
  host.look_ahead = [](clash_slot* handle, std::uint32_t luck) {
    return serve_steering(handle, [&](Slot& slot, Steering& game) { return game.look_ahead(slot, luck); });
  };
  host.play_ahead = [](clash_slot* handle, std::int32_t future, std::int32_t turns) {
    return serve_steering(handle, [&](Slot&, Steering& game) { game.play(future, turns); });
  };
  host.evaluate = [](clash_slot* handle, std::int32_t future, const char* lua, double* value) {
    return serve_steering(handle, [&](Slot&, Steering& game) { *value = game.evaluate(future, lua); });
  };
  host.scores = [](clash_slot* handle, std::int32_t future, const double** by_civ) {
    return serve_steering(handle, [&](Slot&, Steering& game) {
      const std::vector<double>& scores = game.scores(future);
      *by_civ = scores.data();
      return static_cast<int>(scores.size());
    });
  };
}

clash_host make_host() {
  clash_host host{};
  host.size = sizeof host;
  host.abi = CLASH_ABI_VERSION;
  host.fail = [](clash_slot* handle, const char* why) { plugin_of(handle).note(failure(why), true); };
  host.exp = math::exp;
  host.log = math::log;
  host.pow = math::pow;
  host.sin = math::sin;
  host.cos = math::cos;
  host.atan2 = math::atan2;
  host.exp_all = math::exp_all;
  host.log_all = math::log_all;
  offer_setup(host);
  offer_reading(host);
  offer_writing(host);
  offer_authoring(host);
  offer_declaring(host);
  offer_levers(host);
  offer_futures(host);
  return host;
}

} // namespace

std::unique_ptr<Model> construct_plugin(std::shared_ptr<const Library> library, Slot& slot) {
  static const clash_host host = make_host();
  const fs::path home = fs::path{library->code->path}.replace_filename(library->model.id);
  slot.params.home = {
      std::make_shared<Source>(Source{slot.config.place.text(), home, std::min(slot.config.place.edition(), 0)})};
  auto plugin = std::make_unique<Plugin>(std::move(library), slot);
  plugin->construct(host);
  return plugin;
}

} // namespace clashlab
