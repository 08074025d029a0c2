"""Weka's ARFF, and KEEL's variety of it, which also says which attribute is the decision."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from roughviz.core.model.notation import as_number
from roughviz.tables.formats.delimited import lines_of
from roughviz.tables.grid import Cell, Declared, Grid, GridBuilder, Word
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.text.words import quoted

_START = re.compile(r"(?:[ \t]*(?:%.*)?\n){0,5000}[ \t]*@(?:relation|attribute)\s", re.IGNORECASE)
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_BEFORE_A_REMARK = re.compile(rf"(?:(?<!\w)(?:{_QUOTED})|[^%])*")
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\{{(?:{_QUOTED}|[^}}])*\}}|[a-z]*)(.*)", re.IGNORECASE)
_VALUE = re.compile(rf"\s*({_QUOTED}|\{{[^}}]*\}}|[^,]*?)\s*(?:,|$)")
_SPACED_VALUE = re.compile(rf"{_QUOTED}|\{{[^}}]*\}}|\S+")
_SPARSE = re.compile(r"\{\s*(\d+\s+[^\s,}].*)?\}")
_WEIGHT = re.compile(r"\{\s*[\d.eE+-]+\s*\}")
_MARKS = frozenset(["", "?", "<null>"])
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


def _unquoted(token: str) -> str:
    if token[:1] in "'\"" and re.fullmatch(_QUOTED, token):
        return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), token[1:-1])
    return token


def _tokens(text: str) -> list[str]:
    """Commas separate them or, where there are none, white space does."""
    if not re.search("""['"{]""", text):
        return text.split(",") if "," in text else text.split()
    if "," in re.sub(rf"{_QUOTED}|\{{[^}}]*\}}", "", text):
        return _VALUE.findall(text)[: None if text.endswith(",") else -1]
    return _SPACED_VALUE.findall(text)


class _Attribute(dict[str, Cell]):
    """It turns each token into a cell of the declared type, once."""

    def __init__(self, line: int, declaration: str) -> None:
        super().__init__()
        if not (match := _ATTRIBUTE.fullmatch(declaration)):
            raise RoughvizError(later("Line {line} must give an attribute's name and type.", line=line))
        self.name = _unquoted(match[1])
        self.type = match[2].lower()
        self.labels = dict[str, Cell]()
        if self.type == "relational":
            raise RoughvizError(
                later(
                    "{name} (line {line}) is a relational attribute, which cannot be read.", name=self.name, line=line
                )
            )
        if _WEIGHT.fullmatch(match[3].strip()):
            raise RoughvizError(
                later("{name} (line {line}) has a weight, and weights cannot be read.", name=self.name, line=line)
            )
        if self.type.startswith("{"):
            labels = [_unquoted(token.strip()) for token in _tokens(match[2][1:-1].strip())]
            # Labels such as 1, 2 and 3 lose nothing as numbers, and can then be cut into scales.
            numbers = {}
            for label in labels:
                number = as_number(label)
                if number is not None and str(number) == label:
                    numbers[label] = number
            self.labels = dict(numbers) if len(numbers) == len(labels) else {label: Word(label) for label in labels}

    def __missing__(self, token: str) -> Cell:
        text = _unquoted(bare := token.strip())
        cell: Cell | None
        if bare in _MARKS:
            cell = bare
        elif self.labels:
            cell = self.labels.get(text)
        elif self.type in ("numeric", "real", "integer"):
            cell = as_number(text)
        else:
            cell = text if text.startswith("{") else Word(text)
        if cell is None:
            raise KeyError(token)
        self[token] = cell
        return cell

    def refusal(self, line: int, token: str) -> RoughvizError:
        blanks = {"line": line, "value": quoted(_unquoted(token.strip())), "name": self.name}
        if self.labels:
            return RoughvizError(
                later("Line {line} has {value} for {name}, which is not one of its declared values.", **blanks)
            )
        return RoughvizError(later("Line {line} has {value} for {name}, which is not a number.", **blanks))


def arff_grid(text: str, most_rows: float) -> Grid | None:
    if not _START.match(text):
        return None
    bare = ((_BEFORE_A_REMARK.match(line) or [line])[0] if "%" in line else line for line in lines_of(text))
    lines = ((number, line.strip()) for number, line in enumerate(bare, 1) if line.strip())
    attributes = list[_Attribute]()
    roles = dict[str, list[str]]()
    for number, line in lines:
        keyword = line.split()[0].lower()
        if keyword == "@data":
            break
        if keyword == "@attribute":
            attributes.append(_Attribute(number, line))
        elif keyword in ("@input", "@inputs", "@output", "@outputs"):
            roles[keyword.rstrip("s")] = [_unquoted(name.strip()) for name in _tokens(line[len(keyword) :].strip())]
    else:
        raise RoughvizError(later("An ARFF file must have a @data line, and this one has none."))
    names = [attribute.name for attribute in attributes]
    decision = next(iter(roles.get("@output", [])), None)
    used = {decision, *roles.get("@input", set(names) - set(roles.get("@output", [])))}
    declared = Declared(
        header=True,
        decision=decision,
        ignore=tuple(name for name in names if name not in used),
        marks=_MARKS,
        nominal=frozenset(attribute.name for attribute in attributes if attribute.labels),
    )
    grid = GridBuilder().add_rows(chain([(number, names)], _rows(lines, attributes)), most_rows).grid(",")
    note = later("The file is in KEEL's format.") if roles else later("The file is ARFF.")
    return replace(grid, declared=declared).noting(note)


def _rows(lines: Iterator[tuple[int, str]], attributes: list[_Attribute]) -> Iterator[tuple[int, Sequence[Cell]]]:
    for number, line in lines:
        tokens = _tokens(line)
        if line[0] == "{" and _SPARSE.fullmatch(tokens[0]):
            raise RoughvizError(
                later("Line {line} is sparse ARFF, which cannot be read. Save the file as dense ARFF.", line=number)
            )
        if len(tokens) > len(attributes) and _WEIGHT.fullmatch(tokens[-1].strip()):
            raise RoughvizError(later("Line {line} has an instance weight, and weights cannot be read.", line=number))
        if len(tokens) < len(attributes) or any(token.strip() for token in tokens[len(attributes) :]):
            yield number, tokens  # the table names the lines that do not fit
            continue
        try:
            yield number, [attribute[token] for attribute, token in zip(attributes, tokens, strict=False)]
        except KeyError:
            for attribute, token in zip(attributes, tokens, strict=False):
                if token not in attribute:  # those before it have been read
                    raise attribute.refusal(number, token) from None
