"""Is this a reduct? It is decided by the definition, so any true one passes."""

from dataclasses import dataclass, field

from roughviz.algorithms.optimal_scale import at_optimal_scale
from roughviz.explain.terms import at_scale
from roughviz.model.choice import Choice
from roughviz.model.system import System
from roughviz.model.words import braces, listing, sentences
from roughviz.theory.question import Question, ask
from roughviz.theory.reducts import is_reduct, spare_attributes


@dataclass(frozen=True)
class Verdict:
    attributes: tuple[str, ...]
    scale: int
    optimal_scale: int
    witness: tuple[str, ...] | None
    """A pair that must stay apart and is confused."""
    spare: tuple[str, ...]
    """The attributes that could each go."""
    right_set: bool
    """Whether these attributes are a reduct at the optimal scale, whatever scale was claimed."""
    where: str = field(default="", repr=False)
    """The claimed scale as sentences name it. A system with one scale has none to name."""

    @property
    def is_reduct(self) -> bool:
        """At the scale that was claimed, whether or not it is the optimal one."""
        return self.witness is None and not self.spare

    @property
    def correct(self) -> bool:
        """A reduct at the optimal scale."""
        return self.is_reduct and self.scale == self.optimal_scale

    @property
    def sentence(self) -> str:
        """A wrong scale comes first, since the attributes can only be judged at the right one."""
        return sentences(self._about_the_scale, self._about_the_attributes)

    @property
    def _about_the_scale(self) -> str:
        if self.scale == self.optimal_scale:
            return ""
        if self.scale < self.optimal_scale:
            fault = f"scale {self.scale} is not optimal: it is too fine, as scale {self.scale + 1} is consistent too"
        else:
            fault = f"scale {self.scale} is too coarse: it confuses a pair even with all attributes"
        if self.right_set:
            return f"{braces(self.attributes)} is the right set for the optimal scale, but {fault}."
        return f"First, {fault}."

    @property
    def _about_the_attributes(self) -> str:
        names = braces(self.attributes)
        if self.witness:
            return f"{names} is not a reduct{self.where}: it confuses {listing(self.witness)}."
        if self.spare:
            spare = listing(self.spare, last="or")
            return f"{names} is not a reduct{self.where}: it confuses no pair, but {spare} can be dropped."
        return f"{names} is a reduct{self.where}: it confuses no pair, and no attribute can go."


def judge(question: Question, choice: Choice, scale: int, optimal: Choice) -> Verdict:
    system, pair = question.system, question.witness(choice)
    spare = () if pair else tuple(system.names[a] for a in spare_attributes(question, choice))
    at_optimal = optimal.only(choice.attributes)
    right_set = not pair and not spare if at_optimal == choice else is_reduct(question, at_optimal)
    witness = pair and system.objects_at(pair)
    return Verdict(tuple(system.named(choice)), scale, max(optimal), witness, spare, right_set, at_scale(system, scale))


def check(
    system: System,
    attributes: list[str] | tuple[str, ...],
    scale: int | None = None,
    alpha: float | None = None,
    preserve: str | None = None,
) -> Verdict:
    """Test the claim that these attributes are a reduct at this scale (default: the optimal one).

    >>> check(example("phones"), ["processor", "fluency"], scale=2).sentence
    '{processor, fluency} is not a reduct at scale 2: it confuses x3 and x8.'
    """
    question = ask(system, alpha, preserve)
    optimal = at_optimal_scale(question)
    scale = max(optimal) if scale is None else scale
    system.choose(scale=scale)  # refuses a bad scale even when no attribute is claimed
    return judge(question, system.choose(attributes, scale), scale, optimal)
