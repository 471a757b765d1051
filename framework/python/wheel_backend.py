"""Builds the wheel for pip (PEP 517): the package, with an installation of the program inside it.

It needs nothing but CMake, so it works offline and with Debian's pip. It builds in build/, as `./dev build` does,
unless the setting `built` names a build to pack as it is.
"""

import base64
import csv
import hashlib
import io
import os
import re
import subprocess
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION = re.findall(r"project\(clashlab VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))[0]
RELEASE = f"clashlab-{VERSION}"
TAG = "py3-none-" + sysconfig.get_platform().replace("-", "_")
INSTALLED_PACKAGE = "lib/python3/dist-packages"


def metadata() -> bytes:
    lines = ["Metadata-Version: 2.1", "Name: clashlab", f"Version: {VERSION}", f"Summary: {PROJECT['description']}"]
    lines += [f"License: {PROJECT['license']}", f"Requires-Python: {PROJECT['requires-python']}"]
    lines += [f"Requires-Dist: {need}" for need in PROJECT["dependencies"]]
    for extra, needs in PROJECT["optional-dependencies"].items():
        lines += [f"Provides-Extra: {extra}", *(f"Requires-Dist: {need}; extra == '{extra}'" for need in needs)]
    return "\n".join([*lines, ""]).encode()


def dist_info() -> dict[str, bytes]:
    scripts = "".join(f"{name} = {function}\n" for name, function in PROJECT["scripts"].items())
    return {
        "METADATA": metadata(),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: clashlab\nRoot-Is-Purelib: false\nTag: {TAG}\n".encode(),
        "entry_points.txt": f"[console_scripts]\n{scripts}".encode(),
        "LICENSE": (ROOT / "LICENSE").read_bytes(),
    }


def cmake(*words: str | Path) -> None:
    subprocess.run(["cmake", *words], cwd=ROOT, check=True)


def build_product() -> Path:
    if not (ROOT / "build/build.ninja").exists():
        strict = os.environ.get("CLASHLAB_WERROR", "OFF")
        cmake("--preset", "release", "-DCLASHLAB_TESTS=OFF", f"-DCLASHLAB_WERROR={strict}")
    cmake("--build", "build", "--target", "product", "--parallel", str(len(os.sched_getaffinity(0))))
    return ROOT / "build"


def packed_files(prefix: Path) -> Iterator[tuple[str, bytes, int]]:
    """The name, bytes and mode of each. A wheel can hold no link, and needs none: libraries go by their sonames."""
    for path in sorted(prefix.rglob("*")):
        if path.is_file() and not path.is_symlink():
            name = path.relative_to(prefix)
            is_package = name.is_relative_to(INSTALLED_PACKAGE)
            place = name.relative_to(INSTALLED_PACKAGE) if is_package else "clashlab/_home" / name
            yield str(place), path.read_bytes(), path.stat().st_mode
    for file, content in dist_info().items():
        yield f"{RELEASE}.dist-info/{file}", content, 0o100644


def write_wheel(path: Path, prefix: Path) -> None:
    record = io.StringIO()
    with zipfile.ZipFile(path, "w") as wheel:

        def add(name: str, content: bytes, mode: int) -> None:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = mode << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)

        for name, content, mode in packed_files(prefix):
            add(name, content, mode)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
            csv.writer(record).writerow([name, f"sha256={digest}", len(content)])
        csv.writer(record).writerow([f"{RELEASE}.dist-info/RECORD", "", ""])
        add(f"{RELEASE}.dist-info/RECORD", record.getvalue().encode(), 0o100644)


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: object = None) -> str:
    """So that pip can refuse the package, or find its needs, before minutes of compiling."""
    folder = Path(metadata_directory, f"{RELEASE}.dist-info")
    folder.mkdir()
    for file, content in dist_info().items():
        (folder / file).write_bytes(content)
    return folder.name


def build_wheel(
    wheel_directory: str, config_settings: dict[str, str] | None = None, metadata_directory: str | None = None
) -> str:
    build = (config_settings or {}).get("built") or build_product()
    wheel = Path(wheel_directory, f"{RELEASE}-{TAG}.whl")
    with tempfile.TemporaryDirectory() as prefix:
        cmake("--install", build, "--prefix", prefix, "--strip")
        write_wheel(wheel, Path(prefix))
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    """Of the files that git tracks."""
    tracked = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    path = Path(sdist_directory, f"{RELEASE}.tar.gz")
    with tarfile.open(path, "w:gz") as sdist:
        for name in filter(None, tracked.split("\0")):
            sdist.add(ROOT / name, f"{RELEASE}/{name}")
        info = tarfile.TarInfo(f"{RELEASE}/PKG-INFO")
        info.size = len(metadata())
        sdist.addfile(info, io.BytesIO(metadata()))
    return path.name
