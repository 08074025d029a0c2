"""Words that differ only in case or width."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from roughviz.io.account import Account
from roughviz.io.remarks import offer
from roughviz.model.deferred import later_listing
from roughviz.model.language import later

_LONGEST_CODE = 2
_NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}  # from full-width to ASCII


def merged_by_case(name: str, words: Mapping[str, str], uses: Mapping[Any, int], account: Account) -> dict[str, str]:
    """Words that differ only in case or width take their commonest spelling. In short codes, case counts."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for item, word in words.items():
        narrow = word.translate(_NARROW)
        is_a_code = sum(map(str.isalpha, word)) <= _LONGEST_CODE
        spellings[narrow if is_a_code else narrow.casefold()][word] += uses[item]
    usual = dict[str, str]()
    merged = []
    cases = defaultdict[str, list[str]](list)
    for key, forms in spellings.items():
        cases[key.casefold()].append(key)
        if len(forms) > 1:
            usual |= dict.fromkeys(forms, forms.most_common(1)[0][0])
            merged.append(" = ".join(forms))
    if merged:
        said = later(
            "In {name}, words that differ only in case or width are one value: {words}.",
            name=name,
            words=later_listing(merged, 5),
        )
        account.say(said, offer(later("If they are different"), text=(name,)))
    if apart := [" ≠ ".join(codes) for codes in cases.values() if len(codes) > 1]:
        account.say(
            later(
                "In {name}, short codes that differ in case stay apart: {codes}.",
                name=name,
                codes=later_listing(apart, 5),
            )
        )
    return {item: usual.get(word, word) for item, word in words.items()}


def name_near_twins(column: str, names: Iterable[str], account: Account) -> None:
    """Attributes are never merged, so a slip in a long table's names must not pass unseen."""
    spellings: defaultdict[str, list[str]] = defaultdict(list)
    for name in names:
        spellings[name.translate(_NARROW).casefold()].append(name)
    if twins := [" ≠ ".join(forms) for forms in spellings.values() if len(forms) > 1]:
        account.say(
            later(
                "In {column}, names that differ only in case or width are read as different attributes: {names}.",
                column=column,
                names=later_listing(twins, 5),
            )
        )
