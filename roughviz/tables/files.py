"""Reading and writing files, with failures as plain messages."""

import os
import re
import secrets
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import IO, AnyStr

from roughviz.core.model import limits
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later

_PACKAGE = Path(__file__).resolve().parents[1]
BUNDLE = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent
"""Where app.py, pages/ and data/ are: inside the package in a wheel, beside it in a checkout."""


def is_meant_as_system(name: str, data: bytes) -> bool:
    """By its name, or because the keys before its first table are TOML and give a format."""
    if name.lower().endswith(".toml"):
        return True
    try:
        return "format" in tomllib.loads(re.split(r"(?m)^\s*\[", data[:100_000].decode("utf-8-sig", "replace"))[0])
    except (ValueError, RecursionError):
        return False


def read_stream(file: IO[AnyStr], name: str) -> AnyStr:
    """No more than the limit. That of a system file is higher, as it can be larger than the table that it came from."""
    limit = limits.FILE_BYTES
    content = file.read(limit + 1)
    start = content[:100_000]
    if len(content) > limit and is_meant_as_system("", start.encode() if isinstance(start, str) else start):
        content = content + file.read(limits.SYSTEM_FILE_BYTES - limit)
        limit = limits.SYSTEM_FILE_BYTES
    limits.check_size(len(content), name, limit)
    return content


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, path.name)
    except OSError as error:
        raise RoughvizError(later("Cannot read {path}: {reason}.", path=path, reason=error.strerror)) from None


def write_whole(path: Path, text: str, replaces: Callable[[bytes], bool]) -> None:
    """Write beside the target and rename, so that no half-written file is left. Only a file of our own is replaced."""
    if path.exists() and (old := read_bytes(path)) and not replaces(old):
        raise RoughvizError(later("{path} exists and is not a file of this kind, so it is left as it is.", path=path))
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise RoughvizError(later("Cannot write {path}: {reason}.", path=path, reason=error.strerror)) from None
    finally:
        if draft.exists():
            draft.unlink()
