"""New objects, read for a system's rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from roughviz.io.load import Loadable, draft_of
from roughviz.io.plan import USUAL_MARKS
from roughviz.model.system import System


def new_objects(system: System, source: Loadable | Mapping[str, Any], **options: Any) -> System:
    """Columns that the system has are attributes here too, and its words are no marks of a missing value."""
    if isinstance(source, System):
        return source
    words = {value for attribute in system.attributes for value in attribute.raw.values}
    marks = {"missing": sorted(USUAL_MARKS - words)} if USUAL_MARKS & words else {}
    table = pd.DataFrame([dict(source)], ["new"]) if isinstance(source, Mapping) else source
    draft = draft_of(table, **{"header": True, "decision": "", **marks, **options})
    columns = draft.table.columns
    given = draft.options
    id_ = given.id if given.id in columns or given.attribute else None
    return draft.with_options(replace(given, id=id_, use=tuple(set(columns) & set(system.names)))).system
