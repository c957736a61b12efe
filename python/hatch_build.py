"""Compiles Espalier into the wheel, for the system that GOOS and GOARCH name or else for this one."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The binary is static, so one wheel serves every C library.
PLATFORMS = {
    "linux amd64": "manylinux_2_17_x86_64.musllinux_1_1_x86_64",
    "linux arm64": "manylinux_2_17_aarch64.musllinux_1_1_aarch64",
    "darwin amd64": "macosx_12_0_x86_64",
    "darwin arm64": "macosx_12_0_arm64",
    "windows amd64": "win_amd64",
    "windows arm64": "win_arm64",
}


class CompileHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        repository = Path(self.root).parent
        if not shutil.which("go") or not (repository / "go.mod").exists():
            raise RuntimeError("building needs Go and the whole repository; install Go and run 'pip wheel ./python' in a clone")

        def go(*arguments: str) -> str:
            environment = {**os.environ, "CGO_ENABLED": "0", "GOWORK": "off"}
            return subprocess.check_output(["go", *arguments], cwd=repository, env=environment, encoding="utf-8")

        system = " ".join(go("env", "GOOS", "GOARCH").split())
        if system not in PLATFORMS:
            raise RuntimeError(f"there is no wheel for {system}; choose from {', '.join(PLATFORMS)}")
        self.scratch = tempfile.TemporaryDirectory()
        program = Path(self.scratch.name, "espalier" + go("env", "GOEXE").strip())
        stamp = f"-X espalier/internal/base/version.release={self.metadata.version}"
        go("build", "-trimpath", f"-ldflags=-s -w {stamp}", "-o", str(program), "./cmd/espalier")

        build_data.update(pure_python=False, tag=f"py3-none-{PLATFORMS[system]}")
        build_data["force_include"][str(program)] = f"espalier/bin/{program.name}"
        third_party = Path(self.scratch.name, "THIRD-PARTY")
        third_party.write_bytes(subprocess.check_output([sys.executable, Path(self.root, "licences.py")]))
        for file in repository / "LICENSE", repository / "NOTICE", third_party:
            build_data["extra_metadata"][str(file)] = f"licenses/{file.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
