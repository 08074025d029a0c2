"""What has been entered into one form, and is not set yet."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Form:
    entries: dict[str, Any]
    """Those of all the forms of one system."""
    prefix: str

    def get(self, field: str, usual: Any) -> Any:
        return self.entries.get(self.prefix + field, usual)

    def fill(self, field: str, value: object) -> None:
        self.entries[self.prefix + field] = value

    def clear(self) -> None:
        for key in [key for key in self.entries if key.startswith(self.prefix)]:
            del self.entries[key]
