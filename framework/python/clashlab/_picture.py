"""A map as the program draws it."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from clashlab._text import PathLike


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    """A notebook shows it. The map is at the top left, and its legend below."""

    pixels: NDArray[np.uint8]
    """Height by width by red, green and blue."""

    def save(self, path: PathLike) -> None:
        """Writes it as PNG."""
        Path(path).write_bytes(self._repr_png_())

    def _repr_png_(self) -> bytes:
        height, width, _ = self.pixels.shape
        header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)  # RGB, a byte each
        lines = b"".join(b"\0" + line.tobytes() for line in self.pixels)
        chunks = (_chunk(b"IHDR", header), _chunk(b"IDAT", zlib.compress(lines)), _chunk(b"IEND", b""))
        return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)

    def __repr__(self) -> str:
        return f"<clashlab.Picture of {self.pixels.shape[1]}x{self.pixels.shape[0]}>"
