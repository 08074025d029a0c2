"""How large a system may be. Each limit is checked before the work that it guards.

Other limits stand beside the work that they guard:

- Blocks: 300,000 similar pairs, once objects with equal classes are merged.
- Rules: conditions times objects under 2,000,000,000. The cuts of likely rules do not count.
- Value reducts: 5,000 objects and 50 attributes. Their lists keep to a budget of time.
- Dominance: 50 attributes and 250,000 values.
- `relation.matrix()`: 20,000 × 20,000 cells.
- Shuffling: 10,000,000 ratings an attribute.
- A lattice: 64 choices. The live figure: 40 objects.
- A user's similarity is checked on up to 200 distinct cells of each attribute.
"""

from roughviz.text.deferred import later_sentences
from roughviz.text.errors import RoughvizError
from roughviz.text.language import Text, later

FILE_BYTES = 50 * 2**20
SYSTEM_FILE_BYTES = 2**30
SHEET_CELLS = 5_000_000
COLUMNS = 10_000
ATTRIBUTES = 1_000
SCALES = 10
OBJECTS = 20_000
CLASSICAL_OBJECTS = 200_000
DECISION_CLASSES = 1_000
CLASS_MEMBERS = 150_000_000
BINS = 1_000
MULTIPLICITY = 10**12
CHI_MERGE_COUNTS = 50_000_000
RATINGS = 10**18
ENCODED_NUMBERS = 100_000_000
FUZZY_OBJECTS = 5_000
FUZZY_SEARCH_CELLS = 50_000


def at_most(limit: int, found: int, things: Text, where: Text | None = None) -> None:
    """`things` is a plural noun, and `where` names what has them. It is the table, unless it is given."""
    if found <= limit:
        return
    raise RoughvizError(
        later(
            "The limit is {limit:,} {things}, but {where} has {found:,}.",
            limit=limit,
            things=things,
            where=where or later("this table"),
            found=found,
        )
    )


def check_fuzzy(objects: int, searched_attributes: int = 0) -> None:
    at_most(FUZZY_OBJECTS, objects, later("objects for fuzzy-rough sets"))
    at_most(FUZZY_SEARCH_CELLS, objects * searched_attributes, later("cells for fuzzy QuickReduct"))


def check_size(size: int, name: Text = "", limit: int = FILE_BYTES) -> None:
    if size > limit:
        raise RoughvizError(
            later(
                "{file} is larger than the limit of {limit:,} MB.",
                file=name or later("This file"),
                limit=limit // 2**20,
            )
        )


def check_objects(found: int, classical: bool, cause: Text = "") -> None:
    """`cause` is a sentence that says why the table is not classical."""
    if found <= (CLASSICAL_OBJECTS if classical else OBJECTS):
        return
    problem = later(
        "The limit is {limit:,} objects, or {classical:,} where each cell holds one known value, "
        "but this table has {found:,}.",
        limit=OBJECTS,
        classical=CLASSICAL_OBJECTS,
        found=found,
    )
    raise RoughvizError(later_sentences(problem, cause))
