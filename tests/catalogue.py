"""Brings each catalogue up to date with the source. A new sentence is then empty, and waits for its translation."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from roughviz.tables.system_file import loads
from roughviz.text.catalogues import FOLDER, NAMES

ROOT = Path(__file__).parents[1]
KEYWORDS = {"tr": None, "later": None, "trn": (1, 2), "latern": (1, 2)}


def messages_in(file, *_, **__):
    """Babel's extraction method for the examples' files."""
    system = loads(file.read())
    for text in filter(None, (system.description, system.credit, *(shows for _, shows in system.moments))):
        yield 1, None, text, []


def sentences_in_the_source():
    found = Catalog()
    sources = [("python", path) for top in ("roughviz", "pages") for path in sorted((ROOT / top).rglob("*.py"))]
    sources += [(messages_in, path) for path in sorted((ROOT / "data").glob("*.toml"))]
    for method, path in sources:
        for _, message, _, _ in extract_from_file(method, path, KEYWORDS):
            found.add(message, locations=[(path.relative_to(ROOT).as_posix(), None)])
    return found


def catalogue_of(code):
    with (FOLDER / f"{code}.po").open("rb") as source:
        return read_po(source)


def save(code, catalogue):
    for message in catalogue:
        message.flags.discard("python-format")  # a per cent sign is never a blank
    with (FOLDER / f"{code}.po").open("wb") as output:
        write_po(output, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for code in NAMES.keys() - {"en"}:
        catalogue = catalogue_of(code)
        catalogue.update(sentences_in_the_source(), no_fuzzy_matching=True, update_creation_date=False)
        save(code, catalogue)
