#include "session/shared_maps.hpp"

#include <algorithm>
#include <cstring>
#include <sys/mman.h>

namespace clashlab {
namespace {

// Only what is written takes memory, and small maps keep to the first part.
constexpr std::size_t bytes_for_maps = 256 << 20;
constexpr std::size_t bytes_for_small_maps = 8 << 20;
constexpr std::size_t places_for_large_maps = 16;

std::vector<Column*> columns_written_by(const Slot& slot) {
  std::vector<Column*> columns;
  for (const Slot::Binding& binding : slot.bindings)
    if ((binding.access & (CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES)) != 0) columns.push_back(binding.column);
  return columns;
}

bool may_be_shared(const Slot& slot, const fs::path& bundled_plugins) {
  const Model& model = *slot.model;
  const bool is_bundled = !model.library.empty() && model.library.parent_path() == bundled_plugins;
  const auto is_text = [](const Column* column) { return column->spec.type == Type::text; };
  return (is_bundled || (!model.has(Call::init) && !model.has(Call::step))) && !slot.config.is_player() &&
         std::ranges::none_of(columns_written_by(slot), is_text);
}

/// Of all that the call can see.
std::uint64_t key_of_map(Slot& slot) {
  const Shape& shape = slot.game.shape();
  Packer seen;
  seen.put(slot.model->id).put(slot.model->fingerprint).put(slot.config.name);
  seen.put(shape.width).put(shape.height).put(shape.wrap).put(shape.hex);
  seen.put(slot.hash_of_files);
  for (const Param& param : slot.params.all()) {
    seen.put(param.name).put(param.value ? to_flow_yaml(param.value) : "");
    for (const Node& own : param.exceptions) seen.put(own.key).put(own.text);
  }
  for (const Slot::Binding& binding : slot.bindings) {
    Column& column = *binding.column;
    column.refresh();
    seen.put(column.full_name()).put(column.spec.labels).put(column.hash());
    for (const double initial : column.spec.initial) seen.put(initial);
  }
  return hash_of(seen.bytes);
}

/// Moves if a call has done anything but fill these columns.
std::uint64_t stamp_of_all_but(const std::vector<Column*>& filled, const World& world) {
  std::uint64_t stamp = 0;
  for (const Column* column : world.columns()) {
    stamp += column->table.reshapes() + column->spec.labels.size();
    if (!column->computed() && std::ranges::count(filled, column) == 0) stamp += column->stamp();
  }
  return stamp;
}

/// Where one map lies. Another process may be writing there, so a checksum that covers the key comes first.
class MapPlace {
public:
  MapPlace(char* memory, Slot& slot) : columns_{columns_written_by(slot)} {
    for (const Column* column : columns_) size_ += column->bytes().size();
    const std::size_t whole = sizeof key_ + size_;
    const std::size_t places =
        std::max(bytes_for_small_maps / whole, std::min(places_for_large_maps, bytes_for_maps / whole));
    if (places == 0) return;
    const std::uint64_t seed = slot.game.seed_for(slot.config);
    const std::uint64_t unseeded = key_of_map(slot);
    key_ = mixed(unseeded, seed);
    start_ = memory + (unseeded % places + seed) % places * whole; // so that seeds in a row never collide
  }

  const std::vector<Column*>& columns() const { return columns_; }

  std::optional<std::string> read() const {
    std::uint64_t checksum = 0;
    if (start_ != nullptr) std::memcpy(&checksum, start_, sizeof checksum);
    if (checksum == 0) return {};
    std::string cells{start_ + sizeof checksum, size_};
    if (hash_of(cells, key_) != checksum) return {};
    return cells;
  }

  void write() const {
    if (start_ == nullptr) return;
    std::string cells;
    cells.reserve(size_);
    for (const Column* column : columns_) cells += column->bytes();
    const std::uint64_t checksum = hash_of(cells, key_);
    std::memcpy(start_ + sizeof checksum, cells.data(), size_);
    std::memcpy(start_, &checksum, sizeof checksum);
  }

private:
  std::vector<Column*> columns_;
  std::size_t size_ = 0;
  std::uint64_t key_ = 0;
  char* start_ = nullptr;
};

/// Stands in for a model during its `create`.
class CopiedMap : public Model {
public:
  CopiedMap(std::vector<Column*> columns, std::string cells) : columns_{std::move(columns)}, cells_{std::move(cells)} {}

  bool has(Call call) const override { return call == Call::create; }

  void call(Call) override {
    std::size_t at = 0;
    for (Column* column : columns_) {
      at += cells_.copy(column->as<char>(), column->bytes().size(), at);
      column->touch();
    }
  }

private:
  std::vector<Column*> columns_;
  std::string cells_;
};

/// Sees a game's first call. It copies the map in, or else leaves it for others once the host has checked it.
class MapSharer : public Observer {
public:
  MapSharer(char* memory, Game& game, fs::path bundled_plugins)
      : memory_{memory}, game_{game}, bundled_plugins_{std::move(bundled_plugins)} {
    game_.observers.push_back(this);
  }
  MapSharer(const MapSharer&) = delete;
  ~MapSharer() override {
    std::erase(game_.observers, this);
    if (set_aside_) maker_->model = std::move(set_aside_);
  }

  bool has_copied = false;

private:
  void before(Slot* slot, Call call) override {
    if (std::exchange(has_seen_a_call_, true) || slot == nullptr || call != Call::create ||
        !may_be_shared(*slot, bundled_plugins_))
      return;
    maker_ = slot;
    const MapPlace& place = place_.emplace(memory_, *slot);
    stamp_ = stamp_of_all_but(place.columns(), slot->world);
    if (std::optional<std::string> cells = place.read())
      set_aside_ = std::exchange(slot->model, std::make_unique<CopiedMap>(place.columns(), *std::move(cells)));
  }

  void after(Slot*, Call) override {
    if (!place_) return;
    has_copied = set_aside_ != nullptr;
    if (has_copied) maker_->model = std::move(set_aside_);
    if (!has_copied && stamp_of_all_but(place_->columns(), maker_->world) == stamp_) place_->write();
    place_.reset();
  }

  char* memory_;
  Game& game_;
  fs::path bundled_plugins_;
  bool has_seen_a_call_ = false;
  Slot* maker_ = nullptr;
  std::optional<MapPlace> place_;
  std::uint64_t stamp_ = 0;
  std::unique_ptr<Model> set_aside_;
};

} // namespace

SharedMaps::SharedMaps(fs::path bundled_plugins) : bundled_plugins_{std::move(bundled_plugins)} {
  void* memory =
      mmap(nullptr, bytes_for_maps, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  memory_ = memory != MAP_FAILED ? static_cast<char*>(memory) : nullptr;
}

SharedMaps::~SharedMaps() {
  if (memory_ != nullptr) munmap(memory_, bytes_for_maps);
}

bool SharedMaps::begin(Session& session) {
  std::optional<MapSharer> sharer;
  const fs::path& bundled = bundled_plugins_.empty() ? session.game().catalog().folders().back() : bundled_plugins_;
  if (memory_ != nullptr) sharer.emplace(memory_, session.game(), bundled);
  session.begin();
  return sharer && sharer->has_copied;
}

} // namespace clashlab
