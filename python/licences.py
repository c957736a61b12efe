"""Prints the licences of all that the program holds of others' work: the file THIRD-PARTY of a release and of the wheel.

It needs Go, and the package that pyproject.toml pins for PDFium's licences, which the Go module that embeds PDFium lacks.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
# These folders are for parts and systems that the WebAssembly build does not have.
OTHER_BUILDS = {"android", "cibw_musl", "v8_xfa"}


def go(*arguments: str, **settings: str) -> str:
    environment = {**os.environ, "CGO_ENABLED": "0", "GOWORK": "off", **settings}
    return subprocess.check_output(["go", *arguments], cwd=REPOSITORY, env=environment, encoding="utf-8")


def licences_in(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        name = path.name.upper()
        if path.suffix != ".go" and ("LICENSE" in name or "LICENCE" in name or name.startswith(("COPYING", "NOTICE", "PATENTS"))):
            yield from path.iterdir() if path.is_dir() else [path]


def of_modules() -> dict[str, Path]:
    """A linked package may have a licence of its own, below that of its module."""
    found = {f"Go, {path.name}": path for path in licences_in(Path(go("env", "GOROOT").strip()))}
    template = "{{if .Module}}{{if not .Module.Main}}{{.Module.Path}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}{{end}}"
    for system in "linux", "darwin", "windows":
        for line in filter(None, go("list", "-deps", "-f", template, "./cmd/espalier", GOOS=system).splitlines()):
            module, top, package = line.split("\t")
            folders = [folder for folder in [Path(package), *Path(package).parents] if folder.is_relative_to(top)]
            paths = [path for folder in folders for path in licences_in(folder) if path.is_file()]
            if not paths:
                raise RuntimeError(f"{module} has no licence file")
            found |= {f"{module}, {path.relative_to(top).as_posix()}": path for path in paths}
    return found


def of_pdfium() -> dict[str, Path]:
    files = [file for file in metadata.files("pypdfium2") or [] if "BUILD_LICENSES" in file.parts and not OTHER_BUILDS & set(file.parts)]
    if not any(file.stem == "pdfium" for file in files):
        raise RuntimeError("pypdfium2 no longer has PDFium's licence where it was")
    return {f"PDFium, {file.name}": Path(str(file.locate())) for file in files}


def third_party() -> bytes:
    found = of_modules() | of_pdfium() | {"all-MiniLM-L6-v2, of which the text encoder is a changed copy": REPOSITORY / "LICENSE"}
    return b"".join(f"\n======== {name}\n\n".encode() + found[name].read_bytes() for name in sorted(found))


if __name__ == "__main__":
    sys.stdout.buffer.write(third_party())
