"""A visitor's work outlasts the session.

The server keeps it under a secret that only that browser tab knows. Against a restart, the tab also holds a copy of
each system of ordinary size, as a system file.
"""

import base64
import secrets
import threading
import time
import zlib
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from roughviz.io.draft import Draft
from roughviz.io.formats.file import File
from roughviz.io.system_file import dumps, loads
from roughviz.model import limits
from roughviz.model.errors import RoughvizError
from roughviz.scenes.workbench import MOST_OWN, Own, Settings, Workbench, is_own

_SECONDS = 24 * 3600
_MOST_BYTES = 2**30
_MOST_VALUES = 500_000
_MOST_CHARACTERS = 2_400_000
_KEPT: dict[str, tuple[float, int, Workbench]] = {}
_LOCK = threading.Lock()
_PACKED: WeakKeyDictionary[Draft, tuple[str, str]] = WeakKeyDictionary()


def keep(secret: str, bench: Workbench) -> None:
    """The work that was seen longest ago goes first."""
    with _LOCK:
        _KEPT.pop(secret, None)
        if bench.own or bench.waiting or bench.sheets:
            _KEPT[secret] = (time.monotonic(), sum(_weight(own.draft) for own in bench.own.values()), bench)
        used = sum(weight for _, weight, _ in _KEPT.values())
        for oldest, (seen, weight, _) in list(_KEPT.items())[:-1]:
            if used > _MOST_BYTES or time.monotonic() - seen > _SECONDS:
                used -= weight
                del _KEPT[oldest]


def _values(draft: Draft) -> int:
    return sum(int(attribute.raw.counts.nnz) for attribute in draft.system.attributes)


def _weight(draft: Draft) -> int:
    return 100_000 + 40 * _values(draft) + (4 * len(draft.source.data) if isinstance(draft.source, File) else 0)


def _packed(draft: Draft) -> tuple[str, str]:
    """A label for this version, and its text, which is empty for a large system."""
    if draft not in _PACKED:
        text = dumps(draft.system) if _values(draft) <= _MOST_VALUES else ""
        _PACKED[draft] = secrets.token_hex(4), text and base64.b64encode(zlib.compress(text.encode())).decode()
    return _PACKED[draft]


def for_the_tab(bench: Workbench, held: str) -> dict[str, Any]:
    """The texts are left out once the tab holds them."""
    packed = {name: _packed(own.draft) for name, own in bench.own.items()}
    texts = {}
    room = _MOST_CHARACTERS
    for name, (_, text) in sorted(packed.items(), key=lambda item: len(item[1][1])):
        room -= len(text)
        if text and room >= 0:
            texts[name] = text
    version = " ".join(f"{name}:{label}" for name, (label, _) in packed.items())
    about = {name: [own.downloaded, own.settings] for name, own in bench.own.items()}
    return {"version": version, "about": about, "texts": None if held == version else texts}


def restored(secret: str, copy: dict[str, Any]) -> tuple[Workbench, list[str]]:
    """The work, and the names of the systems that are lost. It is a copy, as a browser can duplicate a tab."""
    with _LOCK:
        if secret in _KEPT:
            return _KEPT[secret][2].copy(), []
    bench = Workbench()
    names = list(filter(is_own, copy["about"]))[:MOST_OWN]
    for name in names:
        with suppress(KeyError, ValueError, zlib.error, RoughvizError):
            data = zlib.decompressobj().decompress(base64.b64decode(copy["texts"][name]), limits.FILE_BYTES)
            downloaded, settings = copy["about"][name]
            bench.own[name] = Own(Draft.of_system(loads(data)), downloaded, settings and Settings(*settings))
    return bench, [name for name in names if name not in bench.own]
