"""The advice in words. Each sentence is chosen by a figure of the search."""

from collections.abc import Iterator

from roughviz.core.model.choice import Choice
from roughviz.core.model.system import System
from roughviz.core.theory.similarities import alpha_matters
from roughviz.explain.evidence.raters import at_odds_sentence
from roughviz.explain.evidence.scores import sample_sentence
from roughviz.explain.evidence.signal import p_without_signal
from roughviz.explain.reduction.loss import loss
from roughviz.explain.similarity.distances import about_distances
from roughviz.explain.terms import title_of
from roughviz.text.language import tr, trn
from roughviz.text.words import braces, exact, listing, sentences
from roughviz.topics.advice.algorithm.search import (
    FEWEST_RATINGS_FOR_A_TEST,
    Search,
    SearchOnDecisions,
    SearchOnRatings,
)

MOST_LOSS_ON_RATINGS = 0.06
_FEW_PAIRS = 6
_MOST_OBJECTS_FOR_PAIRS = 2_000


def paragraph(search: Search, alpha: float) -> str:
    system = search.system
    if not search.is_supported:
        none = tr("These data support no recommendation.")
        return sentences(none, _why_none(search), at_odds_sentence(system), *_samples(search))
    choice = search.found.choice
    second_round = tr("These attributes were already chosen on the same data, so a second round is no fair test.")
    return sentences(
        second_round if system.advised else "",
        tr("This panel is too small to choose among the attributes safely.") if is_too_small(search) else "",
        what_to_keep(system, choice, alpha),
        *about_distances(system, system.named(choice)),
        *_without_signal(system, choice),
        at_odds_sentence(system),
        *_held_out(search),
        _other_choices(search),
        confused(system, choice, alpha),
        *_samples(search),
    )


def _why_none(search: Search) -> str:
    if isinstance(search, SearchOnRatings):
        if search.has_a_signal_test:
            return tr("No attribute tells the objects apart clearly better than it does with the ratings shuffled.")
        return tr("There are too few ratings to tell signal from chance.")
    if search.judged is None:
        return tr("There are too few objects to hold any out for a test.")
    if not search.found.choice.attributes:
        return tr("A decision tree does about as well with no attribute as with all of them.")
    return tr(
        "On objects held out, a decision tree gets {kept:.1%} right with the attributes that this method keeps. That "
        "is not clearly above the {baseline:.1%} of always giving the commonest decision.",
        **search.judged._asdict(),
    )


def is_too_small(search: Search) -> bool:
    judged = search.judged
    return not search.system.decision and judged is not None and judged.all - judged.kept > MOST_LOSS_ON_RATINGS


def about_the_curve(search: Search) -> str:
    """Its figures are not those of the paragraph, and a reader will set the two side by side."""
    if search.system.decision:
        return tr("The curve is a decision tree's cross-validated accuracy, on the data that were used to choose.")
    meaning = tr(
        "The curve is no held-out test: halves of the raters match objects by similarity, not by mean ratings."
    )
    is_coarser = max(search.found.choice) > 1
    return sentences(meaning, tr("Only the star has coarser scales.") if is_coarser else "")


def what_to_keep(system: System, choice: Choice, alpha: float) -> str:
    names = listing((_with_scale(system, attribute, choice[attribute]) for attribute in choice.attributes), 12)
    if len(choice.attributes) == len(system.names):
        keep = tr("Keep every attribute: {names}.", names=names)
    else:
        kept = len(choice.attributes)
        keep = tr("Keep {kept} of the {all} attributes: {names}.", kept=kept, all=len(system.names), names=names)
    coarseness = ""
    if max(choice) == 1 and any(system.depths[attribute] > 1 for attribute in choice.attributes):
        coarseness = tr("Stay at the finest scale.")
    use = ""
    if alpha_matters(system):
        use = tr("Use {similarity} at α = {alpha}.", similarity=title_of(system), alpha=exact(alpha))
    return sentences(keep, coarseness, use)


def _with_scale(system: System, attribute: int, scale: int) -> str:
    name = system.names[attribute]
    if scale == 1:
        return name
    levels = len(system.ladders[attribute][scale - 1].labels)
    return trn(
        "{name} (scale {scale}: {count:,} level)",
        "{name} (scale {scale}: {count:,} levels)",
        levels,
        name=name,
        scale=scale,
    )


def _without_signal(system: System, choice: Choice) -> Iterator[str]:
    noise = list(p_without_signal(system))
    if noise:
        yield trn("{names} shows no signal.", "{names} show no signal.", len(noise), names=listing(noise, 6))
    if kept := [name for name in noise if name in system.named(choice)]:
        yield tr("The advice keeps {names} all the same.", names=listing(kept, 6))


def _held_out(search: Search) -> Iterator[str]:
    judged = search.judged
    if judged is None and search.system.raters:
        yield tr(
            "A test on other raters needs {fewest} raters of an object, so this advice is untested.",
            fewest=FEWEST_RATINGS_FOR_A_TEST,
        )
    elif judged is None:
        yield tr(
            "A test on other raters needs {fewest} ratings of an object, so this advice is untested.",
            fewest=FEWEST_RATINGS_FOR_A_TEST,
        )
    elif not isinstance(search, SearchOnDecisions):
        yield tr(
            "When half of the raters choose in this way, the other half recognise {kept:.1%} of the objects by their "
            "mean ratings, against {all:.1%} with all attributes and {baseline:.1%} by chance.",
            **judged._asdict(),
        )
    else:
        yield tr(
            "On objects held out, a decision tree gets {kept:.1%} right with attributes chosen in this way, against "
            "{all:.1%} with all attributes. The commonest decision gets {baseline:.1%}.",
            **judged._asdict(),
        )
        if alpha_matters(search.system) and search.voted:
            yield tr("The vote in the classes gets {kept:.1%}.", kept=search.voted.kept)


def _other_choices(search: Search) -> str:
    rivals = search.rivals
    if not rivals:
        return ""
    margin = min(0.02, 0.05 * search.worth)
    if rivals[0].score < search.worth - margin:
        return tr("No other choice that was tried does as well without more attributes.")
    names = braces(search.system.named(rivals[0].choice))
    if rivals[0].score > search.worth + margin:
        return tr("Another choice does better on these data: {names}.", names=names)
    return tr("Another choice does about as well: {names}.", names=names)


def confused(system: System, choice: Choice, alpha: float) -> str:
    if len(system) > _MOST_OBJECTS_FOR_PAIRS:
        return ""
    given_up = loss(system, alpha, scale=system.named(choice))
    if not 0 < given_up.lost <= _FEW_PAIRS:
        return ""
    pairs = [f"{x} ~ {y}" for x, y, *_ in given_up.pairs(_FEW_PAIRS).itertuples(index=False)]
    return tr("These objects then look alike, though all attributes tell them apart: {pairs}.", pairs=listing(pairs))


def _samples(search: Search) -> Iterator[str]:
    yield sample_sentence(search.system, search.objects)
    if isinstance(search, SearchOnDecisions) and search.objects < len(search.rows_of_the_tree):
        yield tr("The tree sees {objects:,} objects.", objects=len(search.rows_of_the_tree))
