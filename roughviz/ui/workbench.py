"""A visitor's own data. It lives in their session alone; a change that fails leaves it as it was."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from roughviz.io.draft import Draft, File
from roughviz.model.errors import RoughvizError


@dataclass
class Workbench:
    current: Draft | None = None
    waiting_file: File | None = None
    """An upload that gave no table, kept so that its sheet, encoding or header can be chosen."""
    waiting: Draft | None = None
    """An upload that gave a table but no system, kept so that its roles can be chosen."""
    problem: str = ""
    version: int = 0
    """Part of the editors' keys, so that they start afresh after each change."""

    def attempt(self, change: Callable[[], Draft]) -> bool:
        try:
            draft = change()
            draft.system  # noqa: B018 (reading it is the check)
        except RoughvizError as error:
            self.problem = str(error)
            return False
        self.settle(draft)
        return True

    def open(self, file: File, like: Draft | None = None) -> bool:
        """Read a file. `like` is an earlier reading of it, whose roles and ladders carry over where they still fit."""
        self.waiting_file, self.waiting = file, None
        self.version += 1

        def read() -> Draft:
            draft = Draft.of_file(file)
            if like and like.table.header == draft.table.header:
                draft = replace(draft, roles=like.roles, ladders=like.ladders)
            self.waiting = draft
            return draft

        return self.attempt(read)

    def settle(self, draft: Draft | None) -> None:
        self.current, self.waiting_file, self.waiting, self.problem = draft, None, None, ""
        self.version += 1
