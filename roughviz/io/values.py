"""Text to values: numbers however they are spelled, marks for a missing value, words in any case."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field

from roughviz.model.cells import Value
from roughviz.model.errors import RoughvizError
from roughviz.model.notation import as_number, unquoted
from roughviz.model.words import listing, quoted

_SHEET_ERRORS = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"]
MISSING_MARKS = frozenset(["", "*", "?", "NA", "N/A", "NaN", "n/a", "nan", "<NA>", "＊", "？", *_SHEET_ERRORS])
_DECIMAL_COMMA = re.compile(r"[-+]?(\d*|[1-9]\d{0,2}([. ]\d{3})+),\d+([eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_DOTTED = re.compile(r"[-+]?[1-9]\d{0,2}(\.\d{3})+")
_SPACED = re.compile(r"[-+]?[1-9]\d{0,2}([ ']\d{3})+(\.\d+)?")
_BARE_LIST = re.compile(r"[-\d.]+(, ?[-\d.]+){2,}|[-\d.]+, [-\d.]+")
_FIGURE = re.compile(r"[-+−－]?[.,]?\d[\d.,． ']{0,200}([eE][-+]?\d+)?[%％]?")
_LONGEST_CODE = 2
_NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}  # from full-width to ASCII


@dataclass
class Spellings:
    """What each distinct item of one column means; None where it is missing."""

    value_of: dict[str, Value | None] = field(default_factory=dict)
    unit: str = ""
    notes: list[str] = field(default_factory=list)


def decimal_mark_of(texts: Iterable[str], separator: str) -> str:
    """The mark that a table's unambiguous numbers use, which settles 1,200 and 1.200. Empty where they do not say."""
    marks = set()
    for text in texts:
        if "," in text and _DECIMAL_COMMA.fullmatch(text) and not _THOUSANDS.fullmatch(text):
            marks.add(",")
        elif "." in text and "." not in marks and as_number(text) is not None and not _DOTTED.fullmatch(text):
            marks.add(".")
        elif separator == ";" and "," in text and _THOUSANDS.fullmatch(text):
            marks.add("")
    certain = marks - {""}
    return certain.pop() if len(certain) == 1 else "," if marks == {""} else ""


def read_items(
    name: str, items: Mapping[str, int], missing: Collection[str], decimal_mark: str, place: Callable[[str], str]
) -> Spellings:
    """`items` counts the column's distinct texts, and `place` says where one first stands."""
    found, words, figures = Spellings(), dict[str, str](), dict[str, str]()
    missing_numbers = {as_number(mark) for mark in missing} - {None}
    for item in items:
        if not item or item in missing:
            found.value_of[item] = None
        elif decimal_mark == "," and _DOTTED.fullmatch(item):
            found.value_of[item] = int(item.replace(".", ""))
            found.notes.append("Points in numbers are read as marks of thousands, since commas are decimal here.")
        elif (number := as_number(item)) is not None:
            found.value_of[item] = None if number in missing_numbers else number
        elif _FIGURE.fullmatch(item):
            figures[item] = unicodedata.normalize("NFKC", item).replace("−", "-")
        else:
            single = len(item) > 1 and item[0] == item[-1] == "'"
            words[item] = unquoted(item) or (item[1:-1] if single and len(item) > 2 else item)
    numbers = _unusual_numbers(name, figures, found, decimal_mark, place)
    found.value_of |= {item: None if number in missing_numbers else number for item, number in numbers.items()}
    words |= {item: item for item in figures if item not in numbers}
    found.value_of |= merged_by_case(name, words, items, found.notes)
    if words and len(set(words.values())) <= 3 and sum(items[item] for item in words) < 0.4 * sum(items.values()):
        odd = [f"{quoted(item)} ({place(item)})" for item in words]
        if any(isinstance(value, int | float) for value in found.value_of.values()):
            found.notes.append(f"{name} holds numbers and also {listing(odd, 3)}, counted as a value, not as missing.")
    return found


def _unusual_numbers(
    name: str, figures: dict[str, str], found: Spellings, decimal_mark: str, place: Callable[[str], str]
) -> dict[str, int | float]:
    """Per cents, decimal commas, grouped thousands and full-width digits."""
    percents = {item for item, text in figures.items() if text.endswith("%")}
    texts = {item: text.removesuffix("%").strip() for item, text in figures.items()}
    for item, text in texts.items():
        if _BARE_LIST.fullmatch(text) and not _THOUSANDS.fullmatch(text):
            raise RoughvizError(f"{name} holds {quoted(item)} ({place(item)}). Several values need braces: {{{item}}}.")
    as_decimal = {item for item, text in texts.items() if _DECIMAL_COMMA.fullmatch(text)}
    as_thousands = {item for item, text in texts.items() if _THOUSANDS.fullmatch(text)}
    either = [item for item in texts if item in as_decimal and item in as_thousands]
    if either and not decimal_mark and bool(as_decimal - as_thousands) == bool(as_thousands - as_decimal):
        item = either[0]
        raise RoughvizError(
            f"{name} holds {quoted(item)} ({place(item)}), which could be {item.replace(',', '.')} or "
            f"{item.replace(',', '')}. Write it as one of those."
        )
    if as_thousands - as_decimal or decimal_mark == ".":
        as_decimal -= as_thousands
    numbers = {}
    for item, text in texts.items():
        if item in as_decimal:
            text = re.sub("[. ]", "", text).replace(",", ".")
        elif item in as_thousands or _SPACED.fullmatch(text):
            text = re.sub("[, ']", "", text)
        if (number := as_number(text)) is not None:
            numbers[item] = number
    if as_decimal:
        found.notes.append("Commas in numbers are read as decimal points.")
    if percents & numbers.keys():
        found.unit = "%"
        for item, value in (found.value_of | numbers).items():
            if item not in percents and isinstance(value, int | float) and 0 < abs(value) <= 1:
                raise RoughvizError(
                    f"{name} holds per cents and also {quoted(item)} ({place(item)}), which could be a share or a "
                    "per cent. Write them all one way."
                )
    return numbers


def merged_by_case(name: str, words: Mapping[str, str], uses: Mapping[str, int], notes: list[str]) -> dict[str, str]:
    """Words that differ only in case or width take their commonest spelling. In short codes, case counts."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for item, word in words.items():
        narrow = word.translate(_NARROW)
        spellings[narrow.casefold() if sum(map(str.isalpha, word)) > _LONGEST_CODE else narrow][word] += uses[item]
    usual, merged, cases = dict[str, str](), [], defaultdict[str, list[str]](list)
    for key, forms in spellings.items():
        cases[key.casefold()].append(key)
        if len(forms) > 1:
            usual |= dict.fromkeys(forms, forms.most_common(1)[0][0])
            merged.append(" = ".join(forms))
    if merged:
        notes.append(f"In {name}, words that differ only in case or width are one value: {listing(merged, 5)}.")
    if apart := [" ≠ ".join(codes) for codes in cases.values() if len(codes) > 1]:
        notes.append(f"In {name}, short codes that differ in case stay apart: {listing(apart, 5)}.")
    return {item: usual.get(word, word) for item, word in words.items()}
