#include "lab/running/thumbnail.hpp"

#include "base/packing.hpp"
#include "world/naming.hpp"

namespace clashlab::lab {

std::string Thumbnail::packed(World& world) {
  constexpr int longest_side = 200;
  const Shape shape = world.shape();
  const int stride = (std::max(shape.width, shape.height) + longest_side - 1) / longest_side;
  const Column& terrain = world.column("square.terrain");
  Column& holder = world.column("square.civ");
  holder.refresh();
  Names names(holder.target->count);
  for (int civ = 0; civ < holder.target->count; ++civ) names[civ] = row_name(*holder.target, civ);
  Packer out;
  out.put((shape.width + stride - 1) / stride).put((shape.height + stride - 1) / stride).put(names);
  for (int y = 0; y < shape.height; y += stride)
    for (int x = 0; x < shape.width; x += stride)
      out.put(static_cast<std::uint8_t>(terrain.get(y * shape.width + x)))
          .put(static_cast<int>(holder.get(y * shape.width + x)));
  if (shape.hex && stride == 1) out.put(true);
  return std::move(out.bytes);
}

Thumbnail Thumbnail::unpack(std::string bytes) {
  Unpacker in{std::move(bytes)};
  if (in.done()) return {};
  Thumbnail sketch{in.get<int>(), in.get<int>(), {}, {}, in.names()};
  while (!in.done() && std::ssize(sketch.civ) < std::int64_t{sketch.width} * sketch.height) {
    sketch.terrain.push_back(in.get<std::uint8_t>());
    sketch.civ.push_back(in.get<int>());
  }
  sketch.hex = !in.done() && in.flag();
  return sketch;
}

} // namespace clashlab::lab
