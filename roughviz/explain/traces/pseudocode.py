"""The lines that a trace points into, in the terms of the criterion at hand."""

from dataclasses import dataclass
from enum import Enum, auto
from html import escape

from roughviz.algorithms.genetic import GENERATIONS, POPULATION
from roughviz.explain.terms import best_word, criterion_words, deciding_score, score_words
from roughviz.model.markup import paragraphs
from roughviz.model.words import count, sentences
from roughviz.theory import scores
from roughviz.theory.criteria import WholeRelation
from roughviz.theory.question import Question
from roughviz.theory.scores import Score


class Part(Enum):
    """What a line does. A step names the parts that it runs, so one kind of step serves several listings."""

    START = auto()
    PREPARE = auto()
    LOOP = auto()
    SCORE = auto()
    BEST = auto()
    TIE = auto()
    TEST = auto()
    REFUSE = auto()
    ACCEPT = auto()
    PRUNE = auto()
    BREED = auto()
    END = auto()
    CLOSE = auto()


@dataclass(frozen=True)
class Line:
    part: Part
    text: str
    correction: str = ""
    """How it differs from the published line."""


@dataclass(frozen=True)
class Pseudocode:
    lines: tuple[Line, ...]
    definitions: tuple[str, ...]

    def numbers(self, *parts: Part) -> list[int]:
        return [number for number, line in enumerate(self.lines, 1) if line.part in parts]

    def html(self, title: str, current: int | None = None, run: tuple[int, ...] = ()) -> str:
        """`run` are the lines that a step runs, and `current` the one that it is about."""

        def item(number: int, line: Line) -> str:
            state = ' class="lit" aria-current="step"' if number == current else ' class="run"' if number in run else ""
            mark = f" <em>† {escape(line.correction)}</em>" if line.correction else ""
            return f'<li{state}><span style="white-space: pre-wrap">{escape(line.text)}</span>{mark}</li>'

        items = "".join(item(number, line) for number, line in enumerate(self.lines, 1))
        notes = paragraphs(self.definitions)
        return f'<div class="pseudocode"><b>{escape(title)}</b><ol>{items}</ol><small>{notes}</small></div>'


def is_the_papers_case(question: Question) -> bool:
    return isinstance(question.criterion, WholeRelation) and question.keep == 1


_OURS = "not in the published method"
_PAPERS_TERMS = (
    "U is the set of objects, Aᵏ is all attributes at scale k, and I is the coarsest scale.",
    score_words(scores.ROUGH_ENTROPY).definition,
)
# Wang, Wu and Xie (2023), translated line by line.
_ALGORITHM_1 = (
    Line(Part.START, "k* ← 1, k ← 1"),
    Line(Part.LOOP, "while k ≤ I do", "corrected; printed: while k ≠ I do"),
    Line(Part.PREPARE, "  for each a in Aᵏ do"),
    Line(Part.PREPARE, "    find SIM on a of every two objects"),
    Line(Part.PREPARE, "  end for"),
    Line(Part.PREPARE, "  for each x in U do"),
    Line(Part.PREPARE, "    find the class [x] on Aᵏ"),
    Line(Part.PREPARE, "  end for"),
    Line(Part.SCORE, "  find the rough entropy E(Aᵏ)"),
    Line(Part.TEST, "  if E(Aᵏ) > E(A¹) then"),
    Line(Part.REFUSE, "    k* ← k − 1"),
    Line(Part.REFUSE, "    break"),
    Line(Part.CLOSE, "  end if"),
    Line(Part.ACCEPT, "  k* ← k, k ← k + 1", "corrected; printed: k ← k + 1"),
    Line(Part.END, "end while"),
)
_ALGORITHM_2 = (
    Line(Part.START, "find the rough entropy E(A¹)"),
    Line(Part.START, "B ← ∅, C ← Aᵏ"),
    Line(Part.PREPARE, "for each a in Aᵏ do"),
    Line(Part.PREPARE, "  find SIM on a of every two objects"),
    Line(Part.PREPARE, "end for"),
    Line(Part.SCORE, "for each a in C do"),
    Line(Part.SCORE, "  for each x in U do"),
    Line(Part.SCORE, "    find the class [x] on C − {a}"),
    Line(Part.SCORE, "  end for"),
    Line(Part.SCORE, "  find the rough entropy E(C − {a})"),
    Line(Part.SCORE, "end for"),
    Line(Part.BEST, "a₀ ← the a with the least E(C − {a})"),
    Line(Part.TEST, "if E(C − {a₀}) > E(A¹) then"),
    Line(Part.REFUSE, "  B ← C, the reduct"),
    Line(Part.CLOSE, "else"),
    Line(Part.ACCEPT, "  C ← C − {a₀}"),
    Line(Part.ACCEPT, "  go back to line 6"),
    Line(Part.CLOSE, "end if"),
)


def _definitions(question: Question, *used: Score) -> tuple[str, ...]:
    wanted = dict.fromkeys([*used, deciding_score(question)])
    counts_pairs = not wanted.keys().isdisjoint([scores.CONFUSED_PAIRS, scores.PAIRS_TOLD_APART])
    apart = criterion_words(question.criterion).apart if counts_pairs else ""
    allowed = f"The loss allowed is {count(question.allowance, 'pair')}." if question.keep < 1 else ""
    return (*(score_words(score).definition for score in wanted), sentences(apart, allowed))


def _fails(question: Question, attributes: str, whole: str = "A") -> str:
    score = deciding_score(question)
    of = score_words(score).of
    if question.keep < 1:
        return f"{of(attributes)} > {question.allowance:,}"
    return f"{of(attributes)} {'<' if score.higher_is_better else '>'} {of(whole)}"


def _pruning(question: Question, correction: str = "") -> Line:
    of = score_words(deciding_score(question)).of
    if question.keep < 1:
        text = f"drop the a with the least {of('B − {a}')}, while that is at most {question.allowance:,}"
    else:
        text = f"drop each a with {of('B − {a}')} = {of('A')}"
    return Line(Part.PRUNE, text, correction)


def _all_attributes(question: Question) -> str:
    if question.system.depth == 1:
        return "A, all attributes"
    return "A, all attributes at the optimal scale" if question.keep == 1 else "A, all attributes at the chosen scale"


def optimal_scale(question: Question) -> Pseudocode:
    if is_the_papers_case(question):
        return Pseudocode(_ALGORITHM_1, ("k* is the optimal scale.", *_PAPERS_TERMS))
    of = score_words(deciding_score(question)).of
    lines = (
        Line(Part.START, f"k* ← 1, and find {of('A¹')}"),
        Line(Part.LOOP, "for k = 2, 3, …, I do"),
        Line(Part.TEST, f"  if {_fails(question, 'Aᵏ', 'A¹')} then"),
        Line(Part.REFUSE, "    break"),
        Line(Part.ACCEPT, "  k* ← k"),
        Line(Part.END, "return k*"),
    )
    return Pseudocode(lines, ("Aᵏ is all attributes at scale k, and I is the coarsest scale.", *_definitions(question)))


def _rounds(question: Question, score: Score, fails: str) -> tuple[Line, ...]:
    removal = score_words(score).of("C − {a}")
    return (
        Line(Part.START, f"C ← {_all_attributes(question)}"),
        Line(Part.SCORE, f"for each a in C, find {removal}"),
        Line(Part.BEST, f"a₀ ← the a with the {best_word(score)} {removal}"),
        Line(Part.TEST, f"if {fails} then"),
        Line(Part.REFUSE, "  return C"),
        Line(Part.ACCEPT, "drop a₀ from C, and go back to line 2"),
    )


def backward(question: Question) -> Pseudocode:
    if is_the_papers_case(question):
        given = "U is the set of objects, Aᵏ is all attributes at the optimal scale k, and C is what is still held."
        return Pseudocode(_ALGORITHM_2, (given, _PAPERS_TERMS[1]))
    return Pseudocode(_rounds(question, deciding_score(question), _fails(question, "C − {a₀}")), _definitions(question))


def fuzzy(question: Question) -> Pseudocode:
    score = scores.FUZZY_DEGREE_ENTROPY
    return Pseudocode(_rounds(question, score, "F(C − {a₀}) > F(A)"), (score_words(score).definition,))


def _completion(question: Question, correction: str) -> tuple[Line, ...]:
    score = question.criterion.score
    addition = score_words(score).of("B ∪ {a}")
    return (
        Line(Part.LOOP, f"while {_fails(question, 'B')} do", correction),
        Line(Part.SCORE, f"  for each a not in B, find {addition}"),
        Line(Part.BEST, f"  add the a with the {best_word(score)} {addition}"),
        Line(Part.TIE, "  on a tie, the one that tells most pairs apart", _OURS),
        _pruning(question, _OURS),
        Line(Part.END, "return B"),
    )


def _adding(question: Question, start: tuple[Line, ...], *definitions: str, correction: str = "") -> Pseudocode:
    terms = (
        f"The search chooses from {_all_attributes(question)}.",
        *definitions,
        *_definitions(question, question.criterion.score),
    )
    return Pseudocode((*start, *_completion(question, correction)), terms)


def forward(question: Question) -> Pseudocode:
    return _adding(question, (Line(Part.START, "B ← ∅, no attribute"),))


def core_first(question: Question) -> Pseudocode:
    return _adding(question, (Line(Part.START, f"B ← each a with {_fails(question, 'A − {a}')}"),))


def genetic(question: Question) -> Pseudocode:
    start = (
        Line(Part.START, f"draw {POPULATION} random strings of m bits"),
        Line(Part.BREED, f"{GENERATIONS} times: select, cross and mutate them"),
        Line(Part.BREED, "B ← the attributes of the fittest string"),
    )
    quality = question.criterion.quality
    reward = score_words(quality).of("B") if quality == question.criterion.score else f"the {quality.name}"
    fitness = f"A string has a bit for each of the m attributes. Its fitness is 1 − |B|/m plus {reward}."
    return _adding(question, start, fitness, correction=_OURS)


def blocks(question: Question) -> Pseudocode:
    lines = (
        Line(Part.PREPARE, f"find H(A) of {_all_attributes(question)}"),
        Line(Part.START, "B ← each a with H(A − {a}) > H(A)"),
        Line(Part.LOOP, "while H(B) ≠ H(A) do"),
        Line(Part.SCORE, "  for each a not in B, find H(B ∪ {a})"),
        Line(Part.BEST, "  add the a that brings it nearest to H(A)"),
        Line(Part.END, "return B"),
    )
    return Pseudocode(lines, (score_words(scores.BLOCK_ENTROPY).definition,))


def combination(question: Question) -> Pseudocode:
    lines = (
        Line(Part.START, f"B ← {_all_attributes(question)}"),
        _pruning(question),
        Line(Part.LOOP, "for each a in B, and each of its coarser scales"),
        Line(Part.SCORE, "  B′ ← B with a at that scale"),
        Line(Part.TEST, f"  if {_fails(question, 'B′')} then"),
        Line(Part.REFUSE, "    go on to the next a"),
        Line(Part.ACCEPT, "  B ← B′"),
        Line(Part.END, "return B"),
    )
    return Pseudocode(lines, _definitions(question))
