"""A seeded genetic search over bit strings, completed and pruned to a true reduct.

For criteria other than `positive-region`, the fitness uses, in place of γ, the share of objects that are in no
confused pair.
"""

from collections.abc import Iterator

import numpy as np

from roughviz.core.algorithms.facts import Bred, Fact
from roughviz.core.algorithms.forward import complete
from roughviz.core.engine.budget import MOST_SECONDS, Budget
from roughviz.core.model.cells import Bools, Floats
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import tracked
from roughviz.core.theory.question import Question
from roughviz.text.language import later

POPULATION = 20
GENERATIONS = 100
CROSSOVER = 0.7
MUTATION = 0.03


def genetic(question: Question, offered: Choice, seed: int = 0, seconds: float | None = MOST_SECONDS) -> Iterator[Fact]:
    """Breed for at most `seconds`, and then carry the fittest string on to a reduct."""
    for bred in Budget(seconds).within(generations(question, offered, seed)):
        yield bred
    yield from complete(question, bred.held, offered)


def generations(question: Question, offered: Choice, seed: int) -> Iterator[Bred]:
    """A string has one bit for each attribute. The fittest string always lives on into the next generation."""
    random = np.random.default_rng(seed)
    population = random.random((POPULATION, len(offered))) < 0.5
    for generation in tracked(range(GENERATIONS + 1), later("Breeding")):
        choices = [Choice(scales) for scales in (population * np.array(offered)).tolist()]
        fitnesses = np.array([fitness(question, choice) for choice in choices])
        best = int(fitnesses.argmax())
        yield Bred(choices[best], generation, float(fitnesses[best]), float(fitnesses.mean()))
        children = _children(population, fitnesses, random)
        population = np.vstack([population[best], children[1:]])


def fitness(question: Question, choice: Choice) -> float:
    """(1 − size/m) + γ. For the other criteria, the share of objects in no confused pair stands for γ."""
    share_dropped = choice.count(0) / len(choice)
    return share_dropped + question.value(question.criterion.quality, choice)


def _children(population: Bools, fitnesses: Floats, random: np.random.Generator) -> Bools:
    size, length = population.shape
    weights = fitnesses + 1e-9  # all can be 0
    mothers, fathers = population[random.choice(size, (2, size), p=weights / weights.sum())]
    is_crossed = random.random(size) < CROSSOVER
    bits_from_mother = np.where(is_crossed, random.integers(1, length + 1, size), length)
    crossed = np.where(np.arange(length) < bits_from_mother[:, None], mothers, fathers)
    mutations = random.random(crossed.shape) < MUTATION
    return np.asarray(crossed ^ mutations)
