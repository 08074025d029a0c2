"""What one tab has on screen. Each run leaves it under a secret that only that tab gets."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakValueDictionary

from roughviz.hosts.app.stage import AppStage
from roughviz.scenes.drawing import Drawing
from roughviz.scenes.pieces import Scene
from roughviz.scenes.stage import Stage
from roughviz.scenes.view import View
from roughviz.text.language import ENGLISH, Language


@dataclass(frozen=True, eq=False)
class Following:
    """A scene that follows α."""

    view: View
    """A copy, which no later run changes."""
    scene: Callable[[Stage], Scene]
    key: Hashable
    """All that its frames depend on, but α."""

    def on(self, stage: Stage) -> Drawing:
        return Drawing(stage, self.scene(stage))

    def at(self, alpha: float) -> Drawing:
        return self.on(AppStage(replace(self.view, alpha=alpha)))


@dataclass(eq=False)
class Ticket:
    secret: str = field(default_factory=secrets.token_urlsafe)
    scenes: dict[str, Following | Drawing] = field(default_factory=dict)
    """By the name that the browser knows. It changes when anything but α does."""
    language: Language = ENGLISH
    runs: int = 0
    """How many have begun."""

    def __post_init__(self) -> None:
        TICKETS[self.secret] = self

    def put(self, place: str, scene: Following | Drawing) -> str:
        """It gives the scene's name."""
        old_name, old = self._at(place)
        is_the_same = isinstance(scene, Following) and isinstance(old, Following) and scene.key == old.key
        name = old_name if is_the_same else f"{place} {secrets.token_hex(6)}"
        # A new mapping, since another thread may be reading this one.
        self.scenes = {other: known for other, known in self.scenes.items() if other != old_name} | {name: scene}
        return name

    def keep_only(self, names: list[str]) -> None:
        self.scenes = {name: self.scenes[name] for name in names}

    def _at(self, place: str) -> tuple[str, Following | Drawing | None]:
        return next((item for item in self.scenes.items() if item[0].startswith(f"{place} ")), ("", None))

    def act(self, view: View, given: dict[str, Any]) -> None:
        """A click or a choice in a scene. It means what it does at the α that the view has by now."""
        if given["system"] != view.example:  # the last system's scenes stay on screen until the new ones come
            return
        _, scene = self._at(given["place"])
        if isinstance(scene, Following):
            scene = scene.on(AppStage(view))
        if scene and given["name"] in scene.acts:
            scene.acts[given["name"]](given.get("value"))


TICKETS: WeakValueDictionary[str, Ticket] = WeakValueDictionary()
"""Only its session holds a ticket, so the two end together."""
