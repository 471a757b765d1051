// A game of agents on hexes, and the means to read its map.

export const [width, height] = [8, 6];

/** Dolly walks east along row 1. A lamb is born in turn 2, and the black sheep dies in turn 3. */
const flock = `
return function(setup)
  setup.plays_on("hex")
  setup.table("sheep")
  setup.declares("sheep.at", {type = "square"})
  setup.declares("sheep.name", {type = "text"})
  setup.declares("sheep.wool", {labels = {"white", "black"}})
  setup.declares("sheep.age")
  return {create = function()
    add(sheep, {name = "Shaun", at = square(2, 4), wool = "black", age = 3})
    add(sheep, {name = "<b>Dolly", at = square(0, 1), age = 6})
  end, step = function()
    sheep("<b>Dolly").at = square(turn, 1)
    if turn == 2 then add(sheep, {name = "Lamb", at = square(6, 3)}) end
    if turn == 3 then remove(sheep("Shaun")) end
  end}
end`;

export function writeFlock(desk) {
  desk.write("flock.lua", flock);
  const world = `{width: ${width}, height: ${height}, grid: hex}`;
  desk.write("flock.yaml", `{turns: 4, world: ${world}, models: {flock: ./flock.lua}, metrics: {n: count(sheep)}}`);
}

export const colours = {
  white: "213,94,0",
  black: "0,114,178",
  low: "68,1,84",
  high: "253,231,37",
  bare: "233,230,222",
};

/** On the canvas, of a point so many hex widths from the middle of a hex. */
export async function pointOf(map, x, y, [right, down] = [0, 0]) {
  const box = await map.boundingBox();
  const pitch = Math.sqrt(3) / 2;
  const [wide, high] = [width + 0.5, (height + 1 / 3) * pitch];
  const scale = Math.min(box.width / wide, box.height / high);
  return {
    x: box.width / 2 + (x + 0.5 + (y % 2) / 2 + right - wide / 2) * scale,
    y: box.height / 2 + ((y + 2 / 3) * pitch + down - high / 2) * scale,
  };
}

export const colourAt = async (map, x, y) => colourUnder(map, await pointOf(map, x, y));

export function colourUnder(map, point) {
  const read = (canvas, { x, y }) => {
    // Reading the map's own canvas again and again would draw a warning.
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(canvas, -Math.floor(x), -Math.floor(y));
    return pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
  };
  return map.evaluate(read, point);
}
