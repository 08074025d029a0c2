"""A visitor's own data. It lives in their session alone; a change that fails leaves it as it was."""

from collections.abc import Callable
from dataclasses import dataclass

from roughviz.io.draft import Draft
from roughviz.io.options import Doubt, Remark, remark
from roughviz.model.errors import RoughvizError


@dataclass
class Workbench:
    current: Draft | None = None
    waiting: Draft | None = None
    """A table that gives no system yet. It stays, so that its reading can be corrected step by step."""
    problems: tuple[Remark, ...] = ()
    version: int = 0
    """Part of the editors' keys, so that they start afresh after each change."""

    def attempt(self, change: Callable[[], Draft], wait: bool = False) -> bool:
        """With `wait`, a draft that cannot be read waits for corrections."""
        draft = None
        try:
            draft = change()
            draft.system  # noqa: B018 (reading it is the check)
        except RoughvizError as error:
            self.problems = error.remarks if isinstance(error, Doubt) else (remark(str(error)),)
            if wait:
                self.waiting, self.version = draft, self.version + 1
            return False
        self.settle(draft)
        return True

    def settle(self, draft: Draft | None) -> None:
        self.current, self.waiting, self.problems = draft, None, ()
        self.version += 1
