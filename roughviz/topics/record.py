"""What a topic tells the hosts. It is plain data, so that the command line's help need not wait for any mathematics."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, TypeAlias

Wanted: TypeAlias = Mapping[str, Any]
"""The values of the command line's flags, or the keywords of `report`."""


@dataclass(frozen=True)
class Flag:
    spelling: str
    help: str
    metavar: str | None = None
    """With none, the flag takes no value."""
    is_repeated: bool = False
    is_a_keyword_of_report: bool = False

    @property
    def key(self) -> str:
        return self.spelling.split("/")[0].removeprefix("--").replace("-", "_")


@dataclass(frozen=True)
class Topic:
    """Its code is named as "file:name" within its folder, and is imported when it is first needed."""

    folder: str
    flags: tuple[Flag, ...]
    answers: str
    """From a `Result` and what is `Wanted`, to each `Answer` that the command line prints."""
    sections: str
    """From a `Result`, what is `Wanted` and the seconds for a list, to each `Planned` section of the report."""
    prepare: str = ""
    """From a system and what is `Wanted`, to the system to analyse. It refuses early what would fail later."""
    for_the_report: str = ""
    """From a `View`, to the keywords of `report` that it asks for, as plain data."""
    step_scene: str = ""
    """From a `Stage` and a `Player`, to the scene of its step, which is empty if that is not this topic's."""
    searches: Mapping[str, str] = field(default_factory=dict)
    """Each `Search`, by its name."""
    questions: Mapping[str, str] = field(default_factory=dict)
    """Each `Task` of homework, by its name."""

    def load(self, name: str) -> Any:
        return resolve_name(f"{self.folder}.{name}")

    def is_asked_for(self, wanted: Wanted) -> bool:
        return any(wanted.get(flag.key) for flag in self.flags)
