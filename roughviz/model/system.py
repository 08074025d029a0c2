"""The one model: classical, incomplete, set-valued and multi-scale tables are all a System."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from numbers import Integral, Real
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from roughviz.model import limits
from roughviz.model.binning import Binning, ChiMerge, NaiveScaler, Raw
from roughviz.model.cells import Cells, Ints, Value, in_order
from roughviz.model.choice import Choice
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.language import Text, later
from roughviz.model.lazy import cached_property
from roughviz.model.markup import MOST_ROWS, as_text, bold, paragraphs, table_html
from roughviz.model.notation import show_cell
from roughviz.model.own_similarity import Function, check_function
from roughviz.model.progress import tracked
from roughviz.model.scales import Scale, ladder
from roughviz.model.single_scale import single_binning
from roughviz.model.words import count, listing, quoted, shortened

DEFAULT_ALPHA = 0.5
SIMILARITY_NAMES = ("hellinger", "earth-mover")
Names: TypeAlias = Iterable[str] | None
Scales: TypeAlias = int | Mapping[str, int]


def check_share(value: object, name: Text) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) <= 1:
        found = quoted(value) if isinstance(value, str) else value
        raise RoughvizError(
            later("{name} must be a number above 0 and at most 1, not {found}.", name=name, found=found)
        )
    return float(value)


def check_seed(seed: object) -> int:
    if not isinstance(seed, Integral) or int(seed) < 0:
        raise RoughvizError(f"The seed must be a whole number from 0 up, not {seed!r}.")
    return int(seed)


def check_system(system: object) -> None:
    if not isinstance(system, System):
        raise RoughvizError(f"This needs a system from rv.load or rv.example, not a {type(system).__name__}.")


@dataclass(frozen=True)
class Attribute:
    name: str
    raw: Cells
    binnings: tuple[Binning, ...] = (Raw(),)
    unit: str = ""
    order: tuple[Value, ...] = ()
    """Of its words, from low to high. They then count as 1, 2, 3 and so on."""
    distances: bool = True
    """False where its values have no distances though they are ordered: see `at_one_scale`."""

    def __post_init__(self) -> None:
        if not self.order:
            return
        rank = {value: position for position, value in enumerate(self.order)}
        if self.raw.numeric and not any(isinstance(value, str) for value in self.order):
            raise RoughvizError(f"{self.name} holds numbers, which have an order already.")
        if len(rank) < len(self.order):
            raise RoughvizError(f"The order of {self.name} must name each value once.")
        if lacking := [quoted(value) for value in self.raw.values if value not in rank]:
            raise RoughvizError(f"The order of {self.name} must name every value, but lacks {listing(lacking)}.")
        values = tuple(sorted(self.raw.values, key=rank.__getitem__))
        image = np.argsort(np.argsort([rank[value] for value in self.raw.values]))
        object.__setattr__(self, "raw", self.raw.mapped(image, values))

    def scales(self, decisions: Ints | None) -> tuple[Scale, ...]:
        """Those that do not depend on the decision are made once, and shared by every system with this attribute."""
        if any(isinstance(binning, NaiveScaler | ChiMerge) for binning in self.binnings):
            return ladder(self.name, self.raw, self.binnings, decisions, self.order, self.distances)
        return self._scales

    @cached_property
    def _scales(self) -> tuple[Scale, ...]:
        return ladder(self.name, self.raw, self.binnings, None, self.order, self.distances)

    def at_one_scale(self, scales: Sequence[Scale]) -> Attribute:
        """With only the last of these scales, which are the start of its ladder.

        A ladder that merges values that are not neighbours has no distances at any scale. That stays so when the
        scale that merged them goes, or else earth mover's similarity would change.
        """
        had_none = self.is_ordered and scales[-1].places is None
        would_have = not np.any(np.diff(scales[-1].level_of) < 0)
        binning = single_binning(scales, self.order)
        return replace(self, binnings=(binning,), distances=not (had_none and would_have))

    @property
    def is_ordered(self) -> bool:
        return self.raw.numeric or bool(self.order)


@dataclass(frozen=True)
class Decision:
    """One label for each object."""

    name: str
    labels: tuple[Value, ...]

    @cached_property
    def classes(self) -> tuple[Value, ...]:
        return in_order(self.labels)

    @cached_property
    def codes(self) -> Ints:
        code = {label: position for position, label in enumerate(self.classes)}
        return np.array([code[label] for label in self.labels], np.int64)


@dataclass(frozen=True, repr=False)
class System:
    """Objects, attributes with multiset cells and scales, and perhaps a decision. Immutable.

    Wang, Wu and Xie (2023), Definition 10.
    """

    objects: tuple[str, ...]
    attributes: tuple[Attribute, ...]
    decision: Decision | None = None
    alpha: float | None = None
    title: str = ""
    description: str = ""
    credit: str = ""
    moments: tuple[tuple[float, str], ...] = ()
    """Telling values of α, each with what it shows."""
    similarity: str | Function = "hellinger"
    """How two cells are compared: a function, or a name that `theory.similarities` looks up."""
    preserve: str | None = None
    search: str | Callable[..., Any] = "backward"
    keep: float = 1
    seed: int = 0
    """Like α, `preserve`, `search`, `keep` and `seed` are what `analyze` takes unless it is given others."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """How the file was read."""
    ladders: tuple[tuple[Scale, ...], ...] = field(init=False, compare=False)
    token: object = field(init=False, compare=False, default_factory=object)
    """Stands for this system in caches without keeping it alive."""

    def __post_init__(self) -> None:
        if not self.objects or not self.attributes:
            raise RoughvizError(f"A system needs at least one {'attribute' if self.objects else 'object'}.")
        limits.at_most(limits.ATTRIBUTES, len(self.attributes), "attributes")
        limits.check_objects(len(self), all(a.raw.single_valued and not a.raw.missing for a in self.attributes))
        if not callable(self.similarity) and self.similarity not in SIMILARITY_NAMES:
            raise unknown("similarity", self.similarity, SIMILARITY_NAMES)
        if self.similarity != System.similarity:
            limits.at_most(limits.OBJECTS, len(self), "objects under a similarity other than Hellinger's")
        columns = [*self.names, *([self.decision.name] if self.decision else [])]
        for kind, names in (("objects", self.objects), ("columns", columns)):
            if len(set(names)) < len(names):
                raise RoughvizError(f"Two {kind} are named {quoted(Counter(names).most_common(1)[0][0])}.")
        if self.decision:
            limits.at_most(limits.DECISION_CLASSES, len(self.decision.classes), "decision classes", self.decision.name)
        for alpha in [*([] if self.alpha is None else [self.alpha]), *(alpha for alpha, _ in self.moments)]:
            check_share(alpha, "α")
        check_share(self.keep, "keep")
        check_seed(self.seed)
        decisions = self.decision.codes if self.decision else None
        ladders = tuple(attribute.scales(decisions) for attribute in tracked(self.attributes, "Making the scales"))
        object.__setattr__(self, "ladders", ladders)
        if callable(self.similarity):
            for name, scales in zip(self.names, ladders, strict=True):
                check_function(self.similarity, self.objects, name, scales)

    def __len__(self) -> int:
        return len(self.objects)

    def __hash__(self) -> int:
        return hash((len(self), self.names))

    def __repr__(self) -> str:
        return f"<System{self.title and ' ' + self.title}: {self.summary}>"

    def _repr_html_(self) -> str:
        return as_text(
            bold(f"{self.title or 'System'}: {self.summary}"),
            paragraphs([self.description]),
            table_html(self.table(rows=MOST_ROWS), len(self)),
            f"<small>{paragraphs([self.credit])}</small>",
        )

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(attribute.name for attribute in self.attributes)

    @cached_property
    def depths(self) -> tuple[int, ...]:
        return tuple(map(len, self.ladders))

    @cached_property
    def depth(self) -> int:
        """The number of scales. An attribute with fewer stays at its coarsest."""
        return max(self.depths)

    @cached_property
    def missing(self) -> int:
        return sum(attribute.raw.missing for attribute in self.attributes)

    @cached_property
    def summary(self) -> str:
        sizes = [a.raw.sizes[a.raw.sizes > 0] for a in self.attributes if a.raw.values] or [np.zeros(1, np.int64)]
        least, most = min(int(s.min()) for s in sizes), max(int(s.max()) for s in sizes)
        parts = [
            count(len(self), "object"),
            count(len(self.attributes), "attribute"),
            count(self.depth, "scale"),
            f"{'' if least == most else f'{least:,} to '}{count(most, 'value')} a cell",
            count(self.missing, "missing cell") if self.missing else "no missing cells",
        ]
        return ", ".join([*parts, *([f"decision {self.decision.name}"] if self.decision else [])])

    def threshold(self, alpha: float | None) -> float:
        """The α to use: the one given, else the system's own, else 0.5."""
        return (self.alpha or DEFAULT_ALPHA) if alpha is None else check_share(alpha, "α")

    def need_decision(self, method: Text) -> Decision:
        """The decision, or a refusal if there is none.

        Parameters
        ----------
        method
            What needs the decision, as a noun phrase that can begin a sentence.
        """
        if self.decision is None:
            raise RoughvizError(later("{method} needs a decision, and this system has none.", method=method))
        return self.decision

    def attribute_index(self, name: str) -> int:
        if not isinstance(name, str) or name not in self._attribute_positions:
            raise unknown("attribute", name, self.names)
        return self._attribute_positions[name]

    @cached_property
    def _attribute_positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.names)}

    @cached_property
    def _object_positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.objects)}

    def object_index(self, name: str) -> int:
        if str(name) not in self._object_positions:
            raise unknown("object", name, self.objects, 8)
        return self._object_positions[str(name)]

    def choose(self, attributes: Names = None, scale: Scales = 1) -> Choice:
        """Some attributes (default all) at one scale, or those in a mapping of name to scale."""
        if isinstance(attributes, str):
            attributes = [attributes]
        if isinstance(scale, Mapping):
            listed = [self.names[self.attribute_index(name)] for name in scale]
            attributes = listed if attributes is None else attributes
        attributes = self.names if attributes is None else attributes
        choice = [0] * len(self.names)
        for name in attributes:
            level = scale.get(name, 1) if isinstance(scale, Mapping) else scale
            if not isinstance(level, int | Integral) or not 1 <= level <= self.depth:
                raise RoughvizError(
                    later(
                        "The scale must be a whole number from 1 to {depth}, not {found}.",
                        depth=self.depth,
                        found=quoted(level) if isinstance(level, str) else level,
                    )
                )
            position = self.attribute_index(name)
            choice[position] = min(int(level), self.depths[position])
        return Choice(choice)

    def in_given_order(self, attributes: Names, scale: Scales) -> list[str]:
        """The names that `choose` takes, in the order given and not the table's."""
        if attributes is None:
            return list(self.named(self.choose(None, scale)))
        return [attributes] if isinstance(attributes, str) else list(attributes)

    def named(self, choice: Choice) -> dict[str, int]:
        return {name: scale for name, scale in zip(self.names, choice, strict=True) if scale}

    def scales_in(self, choice: Choice) -> list[Scale]:
        return [ladder[scale - 1] for ladder, scale in zip(self.ladders, choice, strict=True) if scale]

    def objects_at(self, positions: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.objects[position] for position in positions)

    def cell(self, position: int, attribute: int, scale: int = 1, quoted: bool = False) -> str:
        """One cell in the paper's notation."""
        rung = self.ladders[attribute][min(scale, self.depths[attribute]) - 1]
        return show_cell(
            rung.cells, position, self.attributes[attribute].unit if isinstance(rung.binning, Raw) else "", quoted
        )

    def table(self, scale: Scales = 1, rows: int | None = None, *, quoted: bool = False) -> pd.DataFrame:
        """The table in the paper's notation, or its first `rows` rows. `quoted` quotes words that could be misread."""
        return self.part_of_table(self.choose(scale=scale), range(len(self))[:rows], quoted)

    def part_of_table(self, choice: Choice, rows: Sequence[int], quoted: bool = False) -> pd.DataFrame:
        columns = {
            self.names[a]: self.attributes[a].raw.each(
                partial(self.cell, attribute=a, scale=choice[a], quoted=quoted), rows
            )
            for a in tracked(choice.attributes, "Writing the table")
        }
        if self.decision:
            columns[self.decision.name] = [str(self.decision.labels[x]) for x in rows]
        return pd.DataFrame(columns, index=pd.Index(self.objects_at(rows), name="U"))

    def take(self, rows: Ints, scales: bool = True) -> System:
        """Some of the objects, with the scales fitted to them alone. Without `scales`, only the raw values are kept."""
        attributes = (
            replace(a, raw=a.raw.take(rows).compact(), binnings=a.binnings if scales else (Raw(),))
            for a in self.attributes
        )
        decision = self.decision and replace(self.decision, labels=tuple(self.decision.labels[x] for x in rows))
        return replace(self, objects=self.objects_at(rows), attributes=tuple(attributes), decision=decision, moments=())

    def reduced(self, scales: Scales) -> System:
        """A system with only some attributes, each with exactly one scale. Its table and SIMs are this one's there.

        The attributes stay in table order. The decision, α, the similarity, orders and units stay too.

        Parameters
        ----------
        scales
            A mapping of attribute name to scale, or one scale for all attributes. An attribute with fewer scales
            stays at its coarsest.

        Examples
        --------
        >>> from roughviz import example
        >>> small = example("phones").reduced({"battery": 2, "processor": 1})
        >>> small.names, small.depth
        (('processor', 'battery'), 1)
        """
        if not isinstance(scales, Mapping | Integral):
            raise RoughvizError(
                later(
                    "The scales must be a whole number, or a mapping of attribute name to scale, not {found}.",
                    found=shortened(repr(scales), 60),
                )
            )
        choice = self.choose(scale=scales)
        if not choice.attributes:
            raise RoughvizError(later("A reduced system needs at least one attribute, but none was named."))
        attributes = [self.attributes[a].at_one_scale(self.ladders[a][: choice[a]]) for a in choice.attributes]
        return replace(self, attributes=tuple(attributes), moments=())

    def with_similarity(self, similarity: str | Function) -> System:
        """A copy that compares cells by "hellinger", by "earth-mover", or by a function of two arrays of shares.

        The function gets each cell's shares of the scale's levels, in order. It must be symmetric, lie from 0 to 1,
        give 1 for equal cells, and never fall at a coarser scale. That is checked on this system's cells.
        """
        return self if similarity == self.similarity else replace(self, similarity=similarity, moments=())

    def with_order(self, orders: Mapping[str, Sequence[Value]]) -> System:
        """A copy in which the named attributes' words are ordered, from low to high."""
        attributes = list(self.attributes)
        for name, order in orders.items():
            old = attributes[position := self.attribute_index(name)]
            raw = Cells.of([old.raw[x] for x in range(len(self))]) if old.order and not order else old.raw
            attributes[position] = replace(old, raw=raw, order=tuple(order), distances=True)
        return replace(self, attributes=tuple(attributes), moments=())

    def with_scales(self, ladders: Mapping[str, Binning | Sequence[Binning]]) -> System:
        """A copy in which the named attributes have these scales, finest first."""
        attributes = list(self.attributes)
        for name, binnings in ladders.items():
            position = self.attribute_index(name)
            scales = (binnings,) if isinstance(binnings, Binning) else tuple(binnings)
            attributes[position] = replace(attributes[position], binnings=scales, distances=True)
        return replace(self, attributes=tuple(attributes), moments=())
