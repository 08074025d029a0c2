"""Is this a reduct? Decided by the definition, so any true one passes."""

from dataclasses import dataclass

from roughviz.granules.relation import changed
from roughviz.model.system import Choice, System
from roughviz.model.words import braces, listing
from roughviz.reduction.optimal_scale import optimal_scale
from roughviz.reduction.question import Question, ask
from roughviz.reduction.steps import held_in


@dataclass(frozen=True)
class Verdict:
    attributes: tuple[str, ...]
    scale: int
    optimal_scale: int
    witness: tuple[str, str] | None
    """A pair that must stay apart and is confused."""
    spare: tuple[str, ...]
    """The attributes that could each go."""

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
        claim = f"{braces(self.attributes)} is {'' if self.is_reduct else 'not '}a reduct at scale {self.scale}"
        if self.witness:
            hopeless = " That scale confuses a pair even with all attributes." * (self.scale > self.optimal_scale)
            return f"{claim}: it confuses {self.witness[0]} and {self.witness[1]}.{hopeless}"
        if self.spare:
            why = f"it confuses no pair, but {listing(self.spare, last='or')} is spare"
        else:
            why = "it confuses no pair, and no attribute can go"
        too_fine = f" But scale {self.scale} is not optimal: scale {self.scale + 1} is consistent too."
        return f"{claim}: {why}.{too_fine * (self.scale < self.optimal_scale)}"


def judge(question: Question, choice: Choice, scale: int, best_scale: int) -> Verdict:
    system, pair = question.system, question.witness(choice)
    spare = () if pair else tuple(system.names[a] for a in held_in(choice) if question.passes(changed(choice, a, 0)))
    witness = pair and (system.objects[pair[0]], system.objects[pair[1]])
    return Verdict(tuple(system.named(choice)), scale, best_scale, witness, spare)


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
    best = optimal_scale(question)[0]
    scale = best if scale is None else scale
    system.choose(scale=scale)  # refuses a bad scale even when no attribute is claimed
    return judge(question, system.choose(attributes, scale), scale, best)
