"""What a visitor is looking at. Controls, pictures, the link and the downloads are all drawn from it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from roughviz.core.model import limits
from roughviz.core.model.column_orders import orders_from
from roughviz.core.model.system import System
from roughviz.scenes.form import Form
from roughviz.scenes.shelf import SHELF, built_in, exercise_sizes
from roughviz.scenes.work import OWN_SEARCH, OWN_SIMILARITY, Settings, Work
from roughviz.scenes.workbench import NewFile, Workbench
from roughviz.tables.editing.draft import Draft
from roughviz.tables.examples import EXAMPLES
from roughviz.tables.options import Options
from roughviz.tables.remarks import remarks_of
from roughviz.text.errors import RoughvizError
from roughviz.text.language import ENGLISH, Language, Text
from roughviz.topics.rules.algorithm.rule_sets import Kind, kind_of


@dataclass
class Linked:
    """The part of a view that a link holds. Each field is a part of the link, under the same name."""

    example: str = field(default_factory=lambda: next(iter(SHELF), "phones"))
    lang: str = ""
    """The code of the language that was chosen, in place of the browser's."""
    alpha: float = 0.0
    similarity: str = "hellinger"
    attributes: list[str] | None = None
    scale: int = 1
    preserve: str | None = None
    search: str = "backward"
    keep: float = 1.0
    step: int = 1
    exercise: str = "exercise-1-5-3-4"
    questions: list[str] | None = None
    pair: list[str] | None = None
    attribute: str | None = None
    light: str | None = None
    decision: str | None = None
    set: list[str] | None = None
    """X, where it is not a `decision` class."""
    hand: str = ""
    """A scale for each attribute, as in 2-0-1, where 0 drops it."""
    thresholds: list[float] = field(default_factory=lambda: [0.0, 1.0])
    point: int | None = None
    """How many attributes are kept at the point of the price curve that was clicked."""
    rule: int = 1
    new: list[str] | None = None
    """The cells of an object to predict."""
    tab: str = ""
    entries: str = "attributes"
    predict: bool = False
    chance: bool = False
    fuzzy: bool = False
    by_attributes: bool = False
    possible: bool = False
    likely: bool = False
    cuts: bool | None = None
    lower: list[str] | None = None
    """The columns on which lower is better, in place of the system's own."""
    order: list[str] | None = None
    """Orders for dominance only. Each is a line of CSV: a column's name, and then its words from low to high."""
    without_decision: bool = False
    union: int = 1


@dataclass
class View(Linked):
    """The whole state. It holds across pages."""

    page: str | None = None
    overview_scale: int | None = None
    """The scale on show on Overview. It is None until that page has opened."""
    overview_opens_at: int | None = None
    """The scale at which Overview would open now."""
    language: Language = ENGLISH
    notices: list[Text] = field(default_factory=list)
    followed_link: bool = False
    playing_since: float | None = None
    """When the step on show came up, while the player plays."""
    guess: int | None = None
    """The option that was guessed for the step on show."""
    asked_at: float | None = None
    """The α at which the player last drew a step."""
    compare_all: bool = False
    """Whether a long comparison of searches was asked for."""
    voted_on: int = 0
    """The position of the new object whose votes are shown."""
    picked: str = ""
    """The row or column of the file that was clicked."""
    corner: tuple[int, int] = (1, 0)
    """The first row and column that the table of cells shows."""
    bench: Workbench = field(default_factory=Workbench)

    @staticmethod
    def of(example: str | None = None) -> View:
        """The first view of a system, or of the first one on offer."""
        view = View() if example is None else View(example)
        view.reset()
        return view

    @property
    def draft(self) -> Draft:
        if self.example in self.bench.own:
            return self.bench.own[self.example].draft
        return SHELF.get(self.example) or built_in(self.example)

    @property
    def work(self) -> Work:
        """On the system that is shown. For one that is on offer, it has not begun."""
        return self.bench.own.get(self.example) or Work((self.draft,), copy_of=self.example)

    @property
    def latest(self) -> Draft:
        """With all that has been entered, whether or not it can be read."""
        return self.work.latest

    @property
    def system(self) -> System:
        return self.draft.system if self.similarity == OWN_SIMILARITY else self.draft.under(self.similarity)

    @property
    def names(self) -> list[str]:
        """The systems on offer."""
        return list(dict.fromkeys([*self.bench.own, *SHELF, *EXAMPLES, self.example]))

    @property
    def settings(self) -> Settings:
        return Settings(self.alpha, self.preserve, self.search, self.keep, self.similarity)

    @property
    def new_objects(self) -> NewFile | None:
        return self.bench.new_objects.get(self.example)

    @new_objects.setter
    def new_objects(self, new: NewFile | None) -> None:
        self.bench.new_objects = {self.example: new} if new else {}

    @property
    def scales_by_hand(self) -> list[int]:
        if not self.hand:
            return [1] * len(self.system.names)
        return [int(scale) for scale in self.hand.split("-")]

    @scales_by_hand.setter
    def scales_by_hand(self, scales: list[int]) -> None:
        self.hand = "-".join(map(str, scales))

    @property
    def rule_kind(self) -> Kind:
        return kind_of(not self.likely, self.possible)

    @rule_kind.setter
    def rule_kind(self, kind: Kind) -> None:
        self.likely = kind == Kind.LIKELY
        self.possible = kind == Kind.POSSIBLE

    @property
    def _is_for_teaching(self) -> bool:
        """Lessons and homework are on certain rules. A table of one's own is mostly there to predict."""
        name = self.work.copy_of
        if name in EXAMPLES or exercise_sizes(name):
            return True
        return self.draft.source is not None and self.draft.grid.declared.is_lers

    def reset(self, settings: Settings | None = None) -> None:
        """Take these settings or the system's own, and drop the choices that belong to another system."""
        system = self.draft.system
        own = Settings.of(system)
        settings = settings or own
        self.alpha = settings.alpha
        self.preserve = settings.preserve if system.decision else None
        self.search = settings.search
        self.keep = settings.keep
        self.similarity = settings.similarity if len(system) <= limits.OBJECTS else own.similarity
        fresh = View(self.example)
        for name in _OF_ONE_SYSTEM:
            setattr(self, name, getattr(fresh, name))
        self.rule_kind = Kind.CERTAIN if self._is_for_teaching else Kind.LIKELY
        self.restart()

    def restart(self) -> None:
        """Go to the player's first step."""
        self.step = 1
        self.playing_since = None
        self.guess = None
        self.asked_at = None

    def arrive_at(self, page: str) -> None:
        self.page = page
        self.overview_scale = None
        self.overview_opens_at = None
        self.tab = ""
        self.notices = []
        self.bench.refusal = ()
        self.restart()

    def open_overview(self, of_the_answer: int) -> int:
        """The scale to show: the answer's on opening, unless another was chosen. After that, α does not move it."""
        self.overview_opens_at = self.scale if self.scale > 1 else of_the_answer
        self.overview_scale = self.overview_scale or self.overview_opens_at
        return self.overview_scale

    def note_settings(self) -> None:
        """Each of the visitor's own systems comes back as it was left."""
        own = self.bench.own.get(self.example)
        if own and own.settings != self.settings:
            self.bench.own[self.example] = replace(own, settings=self.settings)

    def switch_to(self, name: str) -> None:
        self.note_settings()
        self._show(name)

    def _show(self, name: str, settings: Settings | None = None) -> None:
        self.example = name
        if settings is None and name in self.bench.own:
            settings = self.bench.own[name].settings
        self.reset(settings)

    def form(self, attribute: str, which: str) -> Form:
        """It belongs to the attribute's column, so it outlasts a change of name."""
        entries = self.bench.forms.setdefault(self.example, {})
        return Form(entries, f"{self.draft.keys_of(attribute)[0]!r} {which}: ")

    def attempt(self, question: str, exercise: str = "") -> Form:
        """A student's answer, on an exercise or else on the system on show. Its mark is worked out anew."""
        owner = f"answers to {exercise}" if exercise else self.example
        return Form(self.bench.forms.setdefault(owner, {}), f"answer to {question}: ")

    @contextmanager
    def _trying(self) -> Iterator[None]:
        """A change that is refused leaves everything as it was."""
        self.note_settings()
        self.bench.refusal = ()
        self.bench.version += 1
        try:
            yield
        except RoughvizError as error:
            self.bench.refusal = remarks_of(error)

    def open(self, make: Callable[[], Draft]) -> None:
        """A new table joins the visitor's own, or waits until its reading has been corrected."""
        with self._trying():
            draft = make()
            self._take_in(Work((draft,), downloaded=draft.origin is not None))

    def _take_in(self, work: Work) -> None:
        if work.readable:
            name = self.bench.free_name()
            self.bench.own[name] = work
            self.bench.forms.pop(name, None)
            self._show(name)
        self.bench.put_away(self.bench.waiting)
        self.bench.waiting = None if work.readable else work

    def _go_on_with_the_waiting(self, work: Work) -> None:
        self.bench.waiting = work
        if work.readable:
            self.bench.free_name()
            self.bench.waiting = None
            self._take_in(work)

    def change(self, make: Callable[[Draft], Draft], done: Form | None = None) -> None:
        """Make a change to the latest draft, and keep it even if it cannot be read. `done` is then emptied.

        A system on offer first becomes one of the visitor's own.
        """
        with self._trying():
            work = self.work
            latest = work.latest
            if self.lower is not None and not latest.problems:
                latest = latest.with_lower_is_better(self.lower)
            if self.order and not latest.problems:
                latest = latest.with_orders(orders_from(latest.system, self.order))
            draft = make(latest)
            if draft is latest:
                return
            name = self.example if self.example in self.bench.own else self.bench.free_name()
            if done:
                done.clear()
            self.bench.forms[name] = self.bench.forms.pop(self.example, {})
            self._become(name, work.then(draft))

    def _become(self, name: str, work: Work | None) -> None:
        """The settings stay, and so does each choice that the changed system still offers."""
        keys = self.draft.keys_of(self.attribute) if self.attribute else []
        chosen = replace(self)
        before = self.draft.system
        if work:
            self.bench.own[name] = work
        else:
            del self.bench.own[self.example]
        self._show(name, self.settings)
        self.attribute = next((one for one in self.system.names if self.draft.keys_of(one)[:1] == keys[:1]), None)
        for field_name in chosen._still_offered(before, self.draft.system):
            setattr(self, field_name, getattr(chosen, field_name))

    def _still_offered(self, before: System, after: System) -> list[str]:
        objects = {None, *after.objects}
        has_the_same_scales = (before.names, before.depths) == (after.names, after.depths)
        is_offered = {
            "attributes": set(after.names).issuperset(self.attributes or ()),
            "pair": objects.issuperset(self.pair or ()),
            "set": objects.issuperset(self.set or ()),
            "light": self.light in objects,
            "decision": after.decision and self.decision in list(map(str, after.decision.classes)),
            "questions": after.decision or not before.decision,
            "scale": has_the_same_scales,
            "hand": has_the_same_scales,
        }
        return ["corner", "rule_kind", "without_decision", "union", "new_objects", *filter(is_offered.get, is_offered)]

    def rescale(self, make: Callable[[], System], done: Form | None = None) -> None:
        """`make` gives the system on show with other scales."""
        shown = self.draft
        self.change(lambda draft: draft.amended(ladders={**draft.ladders, **shown.changes_of_scale(make())}), done)

    def correct(self, draft: Draft, options: Options) -> None:
        """Read a draft by other options. Another sheet is another table, so the work on this one stays beside it."""
        waiting = self.bench.waiting
        if waiting and draft is waiting.latest:
            with self._trying():
                self._go_on_with_the_waiting(waiting.then(draft.with_options(options)))
        elif draft.is_another_table(options) and (draft.edits or draft.ladders or draft.orders):
            self.open(lambda: draft.with_options(options))
        else:
            self.change(lambda latest: latest.with_options(options))

    def undo(self) -> None:
        """The last change to the system on show, and to no other. If that made it readable, the table waits again."""
        work = self.work
        if not work.can_undo:
            return
        with self._trying():
            earlier = work.undone()
            is_as_on_offer = work.copy_of and not earlier.can_undo and earlier.is_as_it_began
            if not earlier.readable:
                self._leave()
                self._take_in(earlier)
                self.tab = "reading"
            elif is_as_on_offer and (work.copy_of in self.names or exercise_sizes(work.copy_of)):
                self.bench.forms[work.copy_of] = self.bench.forms.pop(self.example, {})
                self._become(work.copy_of, None)
            else:
                self._become(self.example, earlier)

    def undo_the_waiting(self) -> None:
        if self.bench.waiting and self.bench.waiting.can_undo:
            self.bench.waiting = self.bench.waiting.undone()

    def remove(self) -> None:
        """Remove the visitor's own system that is on show. It can be brought back."""
        if self.example in self.bench.own:
            with self._trying():
                self.bench.put_away(self._leave())

    def _leave(self) -> Work:
        """Take the system on show off the list, and show the first that is left."""
        work = self.bench.own.pop(self.example)
        self.new_objects = None
        self._show(next(iter([*self.bench.own, *SHELF, *EXAMPLES])))
        return work

    def bring_back(self) -> None:
        """What was removed last."""
        if self.bench.removed:
            with self._trying():
                *others, work = self.bench.removed
                if work.readable:
                    self.bench.free_name()
                self.bench.removed = tuple(others)
                self._take_in(work)

    @property
    def system_to_save(self) -> System:
        """With the settings on show. It needs no analysis."""
        system = self.system if self.lower is None else self.system.with_lower_is_better(self.lower)
        alpha = system.alpha if self.alpha == system.threshold(None) else self.alpha
        search = system.search if self.search == OWN_SEARCH else self.search
        return replace(system, alpha=alpha, preserve=self.preserve, search=search, keep=self.keep)


NAMING_THE_DATA = ("attributes", "pair", "attribute", "light", "decision", "set", "new", "lower", "order")
"""The linked fields that hold names or values of a system."""
_OF_ONE_SYSTEM = (
    *NAMING_THE_DATA,
    "scale",
    "overview_scale",
    "overview_opens_at",
    "hand",
    "point",
    "questions",
    "rule",
    "cuts",
    "without_decision",
    "union",
    "compare_all",
    "voted_on",
    "corner",
)
