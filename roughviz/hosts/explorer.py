"""The explorer of the notebook and the offline file: the app's scenes, as frames for web/explorer.js."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import System
from roughviz.core.theory.similarities import alpha_matters
from roughviz.explain.alpha.alpha_map import alpha_map
from roughviz.explain.reduction.analysis import Result, analyze
from roughviz.explain.stamp import stamp, stamp_of
from roughviz.explain.traces.trace import Steps
from roughviz.figures.sketch import P, T
from roughviz.figures.style import safe
from roughviz.scenes import captions, step_scenes
from roughviz.scenes.drawing import Drawing
from roughviz.scenes.pages import classes, overview, similarity, tune_alpha
from roughviz.scenes.pieces import Columns, Picture, Said, Scene
from roughviz.scenes.player import SECONDS_A_STEP, Player
from roughviz.scenes.stage import Stage
from roughviz.scenes.view import View
from roughviz.scenes.work import Work
from roughviz.scenes.workbench import OWN, Workbench
from roughviz.tables.editing.draft import Draft
from roughviz.text.language import later, tr
from roughviz.text.words import exact, sentences
from roughviz.topics import TOPICS

TABS = {
    "overview": later("Overview"),
    "heatmaps": later("Heatmaps"),
    "classes": later("Classes"),
    "entropy": later("Entropy"),
    "map": later("Map of every α"),
    "scales": later("Finding the scale"),
    "search": later("Finding the attributes"),
}
PLAYERS = ("scales", "search")
_AT_ONE_SCALE = ("overview", "classes")
Frame = dict[str, Any]


class _Stage(Stage):
    """The stages of one subject share its map."""

    def __init__(self, view: View, maps: dict[str, Any], most_runs: int | None) -> None:
        super().__init__(view)
        self._maps = maps
        self._limit = {"most": most_runs, "seconds": None} if most_runs else {}

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        is_the_map = function is alpha_map
        if not is_the_map:
            return super().call(function, *args, **kwargs)
        kwargs.update(self._limit)
        if repr(kwargs) not in self._maps:
            self._maps[repr(kwargs)] = function(*args, **kwargs)
        found: T = self._maps[repr(kwargs)]
        return found

    def exact_result(self) -> Result:
        """It leaves the stamp to the frame, so that a picture need not change with α."""
        options = self.differing(search="backward", keep=1)
        return analyze(self.system, self.alpha, self.preserve, **options) if options else self.answer


@dataclass(frozen=True)
class Subject:
    """What is explored. A `trace` that is given was made at one α, and is all that is shown."""

    system: System
    """With the settings of the analysis as its own."""
    trace: Steps[Any] | None = None
    most_runs: int | None = None
    """Of the search, for the α map. With None, the map is limited by time, as in the app."""
    _maps: dict[str, Any] = field(default_factory=dict, init=False)

    @cached_property
    def tabs(self) -> list[str]:
        if self.trace is not None:
            return ["search"]
        return [tab for tab in TABS if tab != "map" or self.slides]

    @property
    def slides(self) -> bool:
        return self.trace is None and alpha_matters(self.system)

    @cached_property
    def _first_view(self) -> View:
        view = View(OWN, bench=Workbench({OWN: Work((Draft.of_system(self.system),))}))
        view.reset()
        return view

    def stage_at(self, alpha: float) -> Stage:
        return _Stage(replace(self._first_view, alpha=alpha), self._maps, self.most_runs)

    def trace_on(self, tab: str, stage: Stage) -> Steps[Any]:
        if self.trace is not None:
            return self.trace
        return stage.result().scale_steps if tab == "scales" else stage.result().steps

    def scales_on(self, tab: str) -> int:
        return self.system.depth if tab in _AT_ONE_SCALE else 1

    def controls(self) -> Frame:
        """What is the same in every frame."""
        idle = tr("This trace was made at this α.") if alpha_matters(self.system) else captions.alpha_is_idle()
        return {
            "tabs": [[tab, str(TABS[tab])] for tab in self.tabs],
            "slides": self.slides,
            "idle": "" if self.slides else idle,
            "scales": [tr("Scale {scale}", scale=scale) for scale in range(1, self.system.depth + 1)],
            "secondsAStep": SECONDS_A_STEP,
            "words": {
                "alpha": tr("Similarity threshold α"),
                "box": tr("Exact α"),
                "view": tr("View"),
                "scale": tr("Scale"),
                "step": tr("Step"),
                "back": tr("Back"),
                "forward": tr("Forward"),
                "play": tr("Play"),
                "pause": tr("Pause"),
            },
        }

    def scene(self, stage: Stage, clicks: bool) -> Scene:
        view = stage.view
        system = stage.system
        stage.about = ""
        if view.tab == "overview":
            yield overview.pictures(stage)
            rule = captions.rule_of_scale(system, view.scale) if system.depth > 1 else ""
            summary = tr("{summary}.", summary=system.summary)
            yield Said(sentences(rule, system.description, summary, system.credit), "small")
        elif view.tab == "heatmaps":
            yield similarity.each_attribute(stage)
            yield classes.likeness(stage, 1)
        elif view.tab == "entropy":
            yield overview.entropy(stage)
        elif view.tab == "map":
            # Only the app takes a press on a scene's button.
            yield (piece for piece in tune_alpha.the_map(stage) if isinstance(piece, Said | Picture))
        elif view.tab == "classes":
            yield classes.likeness(stage, view.scale)
            yield Columns([classes.graph(stage, clicks), classes.the_classes(stage)], (6, 5))
        else:
            player = Player(view, self.trace_on(view.tab, stage))
            yield step_scenes.narration(player)
            yield scene_of_a_step(stage, player)

    def heading(self, stage: Stage) -> str:
        """What heads a figure that is downloaded."""
        if self.trace is not None:
            return safe(stamp_of(self.system), 300)
        return safe(stamp(stage.exact_result() if stage.view.tab == "map" else stage.result()), 300)

    def frame(self, stage: Stage, heading: str, clicks: bool) -> Frame:
        view = stage.view
        steps = len(self.trace_on(view.tab, stage)) if view.tab in PLAYERS else 0
        view.step = min(view.step, steps or 1)
        return {
            "alpha": exact(view.alpha),
            "tab": view.tab,
            "scale": view.scale,
            "scales": self.scales_on(view.tab),
            "step": view.step,
            "steps": steps,
            "counter": tr("Step {step} of {steps}", step=view.step, steps=steps) if steps else "",
            "stamp": heading,
            "answer": plain(stage, _answer(stage.result()) if self.trace is None else []),
            "scene": plain(stage, self.scene(stage, clicks)),
        }


def scene_of_a_step(stage: Stage, player: Player) -> Scene:
    of_topics = (topic.load(topic.step_scene)(stage, player) for topic in TOPICS if topic.step_scene)
    return next(filter(None, of_topics), None) or step_scenes.code_and_state(stage, player)


def _answer(result: Result) -> Scene:
    answer = Said(result.answer, "caution" if result.noise else "answer", lines=2)
    return [answer, *(Said(caution, "warning") for caution in result.cautions)]


def plain(stage: Stage, scene: Scene) -> list[Frame]:
    return Drawing(stage, scene, with_downloads=False).pieces
