"""Finds libclashlab, and declares <clash/session.h> to ctypes."""

import ctypes
import os
from ctypes import POINTER, Structure, c_char_p, c_double, c_int32, c_size_t, c_uint8, c_void_p
from pathlib import Path
from typing import Any

LIBRARY = "lib/libclashlab.so.1"


class ErrorInfo(Structure):
    _fields_ = (("status", c_int32), ("message", c_char_p))


class Options(Structure):
    _fields_ = (
        ("size", c_size_t),
        ("scenario", c_char_p),
        ("yaml", c_char_p),
        ("save", c_char_p),
        ("settings", POINTER(c_char_p)),
        ("plugin_path", POINTER(c_char_p)),
        ("threads", c_int32),
    )


class FieldInfo(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("type", c_char_p),
        ("doc", c_char_p),
        ("unit", c_char_p),
        ("target", c_char_p),
        ("elements", POINTER(c_char_p)),
        ("labels", POINTER(c_char_p)),
        ("min", c_double),
        ("max", c_double),
        ("width", c_int32),
        ("computed", c_int32),
    )


class EventInfo(Structure):
    _fields_ = (
        ("turn", c_int32),
        ("x", c_int32),
        ("y", c_int32),
        ("size", c_double),
        ("slot", c_char_p),
        ("kind", c_char_p),
        ("civ", c_char_p),
        ("other_civ", c_char_p),
        ("text", c_char_p),
    )


class LeverInfo(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("doc", c_char_p),
        ("min", c_double),
        ("max", c_double),
        ("values", POINTER(c_double)),
    )


class PictureInfo(Structure):
    _fields_ = (("width", c_int32), ("height", c_int32), ("pixels", POINTER(c_uint8)))


_COUNT = POINTER(c_size_t)
_NUMBERS = POINTER(POINTER(c_double))
_TEXTS = POINTER(POINTER(c_char_p))

# Those that take a session and may fail, with their other arguments.
_ON_A_SESSION: dict[str, tuple[Any, ...]] = {
    "clash_copy": (POINTER(c_void_p),),
    "clash_save": (c_char_p,),
    "clash_plugins": (_TEXTS, _COUNT),
    "clash_command": (c_char_p, POINTER(c_char_p)),
    "clash_levers": (POINTER(POINTER(POINTER(LeverInfo))), _COUNT),
    "clash_set_lever": (c_char_p, c_char_p, c_double),
    "clash_scores": (_NUMBERS, _COUNT),
    "clash_number": (c_char_p, POINTER(c_double)),
    "clash_text": (c_char_p, POINTER(c_char_p)),
    "clash_number_for_each": (c_char_p, c_char_p, _NUMBERS, _COUNT),
    "clash_hash": (c_char_p, POINTER(c_char_p)),
    "clash_metrics": (_TEXTS, _NUMBERS, _COUNT),
    "clash_events": (c_char_p, POINTER(POINTER(POINTER(EventInfo))), _COUNT),
    "clash_draw": (c_char_p, c_int32, POINTER(POINTER(PictureInfo))),
    "clash_has_map": (POINTER(c_int32),),
    "clash_fields": (c_char_p, _TEXTS, _COUNT),
    "clash_describe": (c_char_p, POINTER(POINTER(FieldInfo))),
    "clash_row_ids": (c_char_p, POINTER(POINTER(c_int32)), _COUNT),
    "clash_find_row": (c_char_p, c_char_p, POINTER(c_int32)),
    "clash_numbers": (c_char_p, _NUMBERS, _COUNT),
    "clash_texts": (c_char_p, _TEXTS, _COUNT),
    "clash_fill": (c_char_p, POINTER(c_double), c_size_t),
}
_PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "clash_version": (c_char_p,),
    "clash_free_error": (None, POINTER(ErrorInfo)),
    "clash_open": (POINTER(ErrorInfo), POINTER(Options), POINTER(c_void_p)),
    "clash_close": (None, c_void_p),
    "clash_interrupt": (None, c_void_p),
    "clash_turn_of": (c_int32, c_void_p),
    "clash_last_turn": (c_int32, c_void_p),
    "clash_ended": (c_int32, c_void_p),
    **{name: (POINTER(ErrorInfo), c_void_p, *rest) for name, rest in _ON_A_SESSION.items()},
}


def _find_home() -> Path:
    """The folder that holds bin/, lib/ and share/: inside a wheel, around build/python, or an installation's prefix."""
    package = Path(os.path.abspath(__file__)).parent  # not resolved, as build/python holds a link to the source
    for home in (package / "_home", *package.parents[1:4:2]):
        if (home / LIBRARY).exists():
            return home
    raise ImportError(f"no {LIBRARY} goes with {package}; run ./dev build, and import clashlab from build/python")


def _load(path: Path) -> ctypes.CDLL:
    try:
        loaded = ctypes.CDLL(str(path))
    except OSError as error:
        raise ImportError(f"cannot load {path}, which needs the system's libraries that built it: {error}") from None
    for name, (result, *arguments) in _PROTOTYPES.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = result, arguments
    return loaded


HOME = _find_home()
PROGRAM = str(HOME / "bin/clashlab")
lib = _load(HOME / LIBRARY)


def version() -> str:
    return str(lib.clash_version().decode())
