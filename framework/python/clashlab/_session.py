"""One clash_session, made safe: a call at a time, with all that it hands out copied at once."""

import threading
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from ctypes import POINTER, Array, byref, c_char, c_char_p, c_double, c_int32, c_size_t, c_void_p, memmove, sizeof
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from clashlab._errors import failure
from clashlab._library import EventInfo, FieldInfo, LeverInfo, Options, PictureInfo, lib
from clashlab._text import PathLike, as_whole, decoded, encoded, listed

T = TypeVar("T")
Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Field:
    """What a model declared of a field."""

    name: str
    """TABLE.FIELD"""
    type: str
    """number, whole, flag, enum, word, ref, text or list"""
    doc: str
    unit: str
    target: str
    """The table that a ref or a list points to."""
    elements: tuple[str, ...]
    """Of an array."""
    labels: tuple[str, ...]
    """What the numbers of an enum or a word stand for."""
    min: float
    max: float
    computed: bool
    """By the host, from other fields."""


@dataclass(frozen=True)
class Lever:
    """A choice that belongs to a civ's player."""

    name: str
    doc: str
    min: float
    max: float
    values: dict[int, float]
    """By the id of each civ that has set it."""


def _check(error: Any) -> None:
    if error:
        status, message = error.contents.status, decoded(error.contents.message)
        lib.clash_free_error(error)
        raise failure(status, message)


def _c_list(texts: Sequence[PathLike]) -> "Array[c_char_p]":
    return (c_char_p * (len(texts) + 1))(*map(encoded, texts))


def _until_null(texts: Any) -> tuple[str, ...]:
    return tuple(map(decoded, takewhile(lambda text: text is not None, texts)))


def _array(cells: Any, count: int, kind: type[Any]) -> NDArray[Any]:
    copy = np.empty(count, kind)
    if count > 0:
        memmove(byref(c_char.from_buffer(copy.data)), cells, copy.nbytes)
    return copy


class Session:
    """ctypes lets go of the GIL in every call, so the lock is what keeps two threads out of one game."""

    def __init__(self, handle: c_void_p) -> None:
        self._handle = handle
        self.lock = threading.RLock()  # also for several calls that must see the same turn
        self._in_a_call = False
        closing: Any = weakref.finalize(self, lib.clash_close, handle)
        closing.atexit = False  # a thread may still be playing it then

    @classmethod
    def open(cls, kind: str, source: PathLike, settings: list[str], plugin_path: Any, threads: int) -> "Session":
        """`kind` is scenario or save."""
        options = Options(
            size=sizeof(Options),
            settings=_c_list(settings),
            plugin_path=_c_list(listed(plugin_path)),
            threads=as_whole(threads, "threads", 1, 1024),
            **{kind: encoded(source)},
        )
        handle = c_void_p()
        _check(lib.clash_open(options, handle))
        return cls(handle)

    def _alone(self, work: Callable[[], T]) -> T:
        with self.lock:
            if self._in_a_call:
                raise RuntimeError("a signal handler cannot use a game that is in the middle of a call")
            try:
                self._in_a_call = True
                return work()
            finally:
                self._in_a_call = False

    def _read(self, function: str, arguments: tuple[Any, ...], copy: Callable[[], T]) -> T:
        """Text among the arguments is passed as UTF-8. `copy` takes what the call handed out."""
        given = [encoded(each) if isinstance(each, str) else each for each in arguments]

        def work() -> T:
            _check(getattr(lib, function)(self._handle, *given))
            return copy()

        return self._alone(work)

    def call(self, function: str, *arguments: Any) -> None:
        self._read(function, arguments, lambda: None)

    def whole(self, function: str) -> int:
        """For the functions that cannot fail."""
        return int(self._alone(lambda: getattr(lib, function)(self._handle)))

    def text(self, function: str, *arguments: Any) -> str:
        text = c_char_p()
        return self._read(function, (*arguments, text), lambda: decoded(text.value))

    def texts(self, function: str, *arguments: Any) -> list[str]:
        texts, count = POINTER(c_char_p)(), c_size_t()
        return self._read(function, (*arguments, texts, count), lambda: list(map(decoded, texts[: count.value])))

    def numbers(self, function: str, *arguments: Any) -> Numbers:
        cells, count = POINTER(c_double)(), c_size_t()
        return self._read(function, (*arguments, cells, count), lambda: _array(cells, count.value, np.float64))

    def number(self, expression: str) -> float:
        value = c_double()
        return self._read("clash_number", (expression, value), lambda: value.value)

    def ids(self, table: str) -> NDArray[np.int32]:
        cells, count = POINTER(c_int32)(), c_size_t()
        return self._read("clash_row_ids", (table, cells, count), lambda: _array(cells, count.value, np.int32))

    def find_row(self, table: str, name: str) -> int:
        row = c_int32()
        return self._read("clash_find_row", (table, name, row), lambda: row.value)

    def copy(self) -> "Session":
        handle = c_void_p()
        return self._read("clash_copy", (handle,), lambda: Session(handle))

    def metrics(self) -> dict[str, float]:
        names, values, count = POINTER(c_char_p)(), POINTER(c_double)(), c_size_t()

        def copy() -> dict[str, float]:
            return {decoded(names[at]): values[at] for at in range(count.value)}

        return self._read("clash_metrics", (names, values, count), copy)

    def describe(self, field: str) -> Field:
        found = POINTER(FieldInfo)()

        def copy() -> Field:
            info = found.contents
            name, kind, doc, unit, target = map(decoded, (info.name, info.type, info.doc, info.unit, info.target))
            elements, labels = _until_null(info.elements), _until_null(info.labels)
            return Field(name, kind, doc, unit, target, elements, labels, info.min, info.max, bool(info.computed))

        return self._read("clash_describe", (field, found), copy)

    def levers(self) -> list[Lever]:
        found, count = POINTER(POINTER(LeverInfo))(), c_size_t()

        def copy(info: LeverInfo) -> Lever:
            values = {civ: info.values[row] for row, civ in enumerate(civs) if not np.isnan(info.values[row])}
            return Lever(decoded(info.name), decoded(info.doc), info.min, info.max, values)

        with self.lock:
            civs = self.ids("civ").tolist()
            return self._read("clash_levers", (found, count), lambda: [copy(each[0]) for each in found[: count.value]])

    def events(self, kind: str | None) -> list[dict[str, Any]]:
        found, count = POINTER(POINTER(EventInfo))(), c_size_t()

        def copy(info: EventInfo) -> dict[str, Any]:
            members = {member[0]: getattr(info, member[0]) for member in EventInfo._fields_}
            return {name: decoded(value) if isinstance(value, bytes) else value for name, value in members.items()}

        return self._read("clash_events", (kind, found, count), lambda: [copy(one[0]) for one in found[: count.value]])

    def draw(self, field: str, scale: int) -> NDArray[np.uint8]:
        found = POINTER(PictureInfo)()

        def copy() -> NDArray[np.uint8]:
            info = found.contents
            return _array(info.pixels, 3 * info.width * info.height, np.uint8).reshape(info.height, info.width, 3)

        return self._read("clash_draw", (field, scale, found), copy)

    def has_map(self) -> bool:
        answer = c_int32()
        return self._read("clash_has_map", (answer,), lambda: answer.value != 0)

    def interruptibly(self, work: Callable[[], T]) -> T:
        """Python answers a signal only in the main thread, and only outside C. So that waits, and another plays."""
        if threading.current_thread() is not threading.main_thread():
            return work()
        outcome: Future[T] = Future()

        def play() -> None:
            try:
                if outcome.set_running_or_notify_cancel():
                    outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)

        try:
            threading.Thread(target=play, daemon=True).start()
            while not outcome.done():
                wait([outcome], timeout=0.1)  # the signal may have gone to another thread, and woken nobody
        finally:
            while not outcome.cancel() and not outcome.done():
                lib.clash_interrupt(self._handle)
                wait([outcome], timeout=0.01)
        return outcome.result()
