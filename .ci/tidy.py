"""Runs clang-tidy on every source and test, skipping those that passed with the same inputs."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "espalier" / "tidy"
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


def flags_of(command: str) -> list[str]:
    """The compiler's arguments without the output, GCC's precompiled header and its warnings."""
    bare = re.sub(r" -include \S+cmake_pch.hxx| -o \S+| -c \S+| -W\S+", "", command)
    return shlex.split(bare)[1:]


@cache
def header_named(name: str, beside: Path) -> Path | None:
    folders = (beside, *sorted((ROOT / "core").iterdir()), ROOT / "ui", ROOT / "tests")
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def inputs_of(source: Path) -> list[Path]:
    """The file and the project's headers that it includes, directly or not."""
    found = [source]
    for path in found:
        for name in INCLUDE.findall(path.read_text()):
            header = header_named(name, path.parent)
            if header and header not in found:
                found.append(header)
    return found


def check(source: Path, flags: list[str], setup: bytes) -> str:
    """Returns the complaints."""
    digest = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for path in inputs_of(source):
        digest.update(path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return ""
    with tempfile.TemporaryDirectory() as stubs:
        # A test includes what moc makes of it, which is not ours to check and need not be built yet.
        (Path(stubs) / f"{source.stem}.moc").touch()
        result = subprocess.run([TIDY, "--quiet", str(source), "--", f"-I{stubs}", *flags], capture_output=True, text=True)
    if result.returncode != 0:
        return result.stdout or result.stderr
    stamp.touch()
    return ""


def main(build: Path) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes() + (ROOT / "tests/.clang-tidy").read_bytes()
    entries = json.loads((build / "compile_commands.json").read_text())
    jobs = {Path(entry["file"]): flags_of(entry["command"]) for entry in entries if build not in Path(entry["file"]).parents}
    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for complaints in pool.map(lambda job: check(*job, setup), jobs.items()):
            print(complaints, end="", flush=True)
            failed += bool(complaints)
    print(f"clang-tidy: {len(jobs)} files, {failed} with complaints")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
