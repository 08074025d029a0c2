"""A seeded genetic search over bit strings, completed and pruned to a true reduct."""

from functools import cache, partial

import numpy as np

from roughviz.granules.measures import dependency
from roughviz.model.cells import Bools, Floats
from roughviz.model.progress import tracked
from roughviz.model.system import Choice
from roughviz.model.words import braces, number
from roughviz.reduction.forward import completed
from roughviz.reduction.question import Question
from roughviz.reduction.steps import Step, Trace
from roughviz.reduction.titles import search_title

POPULATION, GENERATIONS, CROSSOVER, MUTATION = 20, 100, 0.7, 0.03
PSEUDOCODE = (
    f"draw {POPULATION} random bit strings",
    f"for {GENERATIONS} generations:",
    "  select, cross, mutate; keep the best",
    "complete the best if it falls short",
    "prune: drop what is spare",
    "return B",
)


def genetic(question: Question, pool: Choice, seed: int = 0) -> Trace:
    """Fitness is (1 − size/m) + γ. For the other criteria, the share of objects in no confused pair stands for γ."""

    @cache
    def fitness(choice: Choice) -> float:
        relation = question.at(choice)
        if question.preserve == "positive-region":
            quality = dependency(relation)
        else:
            quality = float(np.mean(question.confused(relation) == 0))
        return choice.count(0) / len(choice) + quality

    random = np.random.default_rng(seed)
    population = random.random((POPULATION, len(pool))) < 0.5
    steps: list[Step] = []
    history: list[tuple[float, float]] = []
    for generation in tracked(range(GENERATIONS + 1), "Breeding"):
        choices = [tuple(row) for row in (population * np.array(pool)).tolist()]
        fitnesses = np.array([fitness(choice) for choice in choices])
        best = int(fitnesses.argmax())
        if not history or fitnesses[best] > history[-1][0]:
            say = partial(_fittest, question, generation, choices[best], float(fitnesses[best]))
            steps.append(Step(question, 3 if generation else 1, choices[best], say))
        history.append((float(fitnesses[best]), float(fitnesses.mean())))
        population = np.vstack([population[best], _children(population, fitnesses, random)[1:]])
    trace = Trace(search_title("genetic", question.preserve), PSEUDOCODE, completed(steps, pool, (4, 4, 5, 6)))
    trace.generations = history
    return trace


def _children(population: Bools, fitnesses: Floats, random: np.random.Generator) -> Bools:
    size, length = population.shape
    weights = fitnesses + 1e-9  # all can be 0
    mothers, fathers = population[random.choice(size, (2, size), p=weights / weights.sum())]
    cuts = np.where(random.random(size) < CROSSOVER, random.integers(1, length + 1, size), length)
    crossed = np.where(np.arange(length) < cuts[:, None], mothers, fathers)
    return np.asarray(crossed ^ (random.random(crossed.shape) < MUTATION))


def _fittest(question: Question, generation: int, choice: Choice, fitness: float) -> str:
    names, pair = question.system.objects, question.witness(choice)
    flaw = f"It confuses {names[pair[0]]} and {names[pair[1]]}." if pair else "It confuses no pair."
    held = braces(question.system.named(choice))
    return f"In generation {generation} the fittest string is {held}, with fitness {number(fitness)}. {flaw}"
