"""Reading and writing files, with failures as plain messages."""

import os
import secrets
from collections.abc import Callable
from pathlib import Path

from roughviz.model import limits
from roughviz.model.errors import RoughvizError

_PACKAGE = Path(__file__).resolve().parents[1]
BUNDLE = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent
"""Where app.py, pages/ and data/ are: inside the package in a wheel, beside it in a checkout."""


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise RoughvizError(f"Cannot read {path}: {error.strerror}.") from None
    limits.check_size(len(data), path.name)
    return data


def write_whole(path: Path, text: str, replaces: Callable[[bytes], bool]) -> None:
    """Write beside the target and rename, so that no half-written file is left. Only a file of our own is replaced."""
    if path.exists() and (old := read_bytes(path)) and not replaces(old):
        raise RoughvizError(f"{path} exists and is not a file of this kind, so it is left as it is.")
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
        raise RoughvizError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
