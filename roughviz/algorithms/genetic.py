"""A seeded genetic search over bit strings, completed and pruned to a true reduct."""

from collections.abc import Iterator

import numpy as np

from roughviz.algorithms.facts import Bred, Fact
from roughviz.algorithms.forward import complete
from roughviz.engine.budget import MOST_SECONDS, Budget
from roughviz.model.cells import Bools, Floats
from roughviz.model.choice import Choice
from roughviz.model.progress import tracked
from roughviz.theory.question import Question

POPULATION, GENERATIONS, CROSSOVER, MUTATION = 20, 100, 0.7, 0.03


def genetic(question: Question, offered: Choice, seed: int = 0, seconds: float = MOST_SECONDS) -> Iterator[Fact]:
    """Breed for at most `seconds`, and then carry the fittest string on to a reduct."""
    for bred in Budget(seconds).within(generations(question, offered, seed)):
        yield bred
    yield from complete(question, bred.held, offered)


def generations(question: Question, offered: Choice, seed: int) -> Iterator[Bred]:
    """A string has one bit for each attribute. The fittest string always lives on into the next generation."""
    random = np.random.default_rng(seed)
    population = random.random((POPULATION, len(offered))) < 0.5
    for generation in tracked(range(GENERATIONS + 1), "Breeding"):
        choices = [Choice(row) for row in (population * np.array(offered)).tolist()]
        fitnesses = np.array([fitness(question, choice) for choice in choices])
        best = int(fitnesses.argmax())
        yield Bred(choices[best], generation, float(fitnesses[best]), float(fitnesses.mean()))
        population = np.vstack([population[best], _children(population, fitnesses, random)[1:]])


def fitness(question: Question, choice: Choice) -> float:
    """(1 − size/m) + γ. For the other criteria, the share of objects in no confused pair stands for γ."""
    return choice.count(0) / len(choice) + question.value(question.criterion.quality, choice)


def _children(population: Bools, fitnesses: Floats, random: np.random.Generator) -> Bools:
    size, length = population.shape
    weights = fitnesses + 1e-9  # all can be 0
    mothers, fathers = population[random.choice(size, (2, size), p=weights / weights.sum())]
    cuts = np.where(random.random(size) < CROSSOVER, random.integers(1, length + 1, size), length)
    crossed = np.where(np.arange(length) < cuts[:, None], mothers, fathers)
    return np.asarray(crossed ^ (random.random(crossed.shape) < MUTATION))
