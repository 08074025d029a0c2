"""New objects, typed in or uploaded, and the rules' votes on them."""

import io
from collections import Counter
from dataclasses import replace
from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.core.model import limits
from roughviz.core.model.notation import write_cell
from roughviz.hosts.app import widgets
from roughviz.hosts.app.memory import remembered
from roughviz.hosts.app.page import Page
from roughviz.hosts.app.text import say
from roughviz.scenes.pieces import with_downloads
from roughviz.scenes.view import View
from roughviz.scenes.workbench import NewFile
from roughviz.tables.formats.file import File
from roughviz.tables.remarks import Offer, Remark, remarks_of
from roughviz.text.language import later, tr, trn
from roughviz.text.words import listing, sentences

_ROWS = 100
_MOST_TYPED = 60


def predictions(page: Page, rules: rv.Rules) -> None:
    if page.view.new_objects:
        _on_a_file(page, rules, page.view.new_objects)
    else:
        _on_typed_cells(page, rules)


def _on_typed_cells(page: Page, rules: rv.Rules) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        cells = _typed(page, rules)
        _upload_box(page.view)
    with right:
        votes = page.call(rules.poll, cells)
        _verdict(votes, 0, page.call(votes.sentence))
        page.draw(with_downloads(page.call(votes.voters), later("Rules that vote"), height=300, look="compact"))


def _verdict(votes: rv.Predictions, position: int, sentence: str) -> None:
    say(sentence, "answer" if votes.matches[position] == "full" else "caution")
    say(votes.remarks[position], "note")


def _upload_box(view: View) -> None:
    """The view takes the file at once, since Streamlit forgets it on a change of tab."""
    label = tr("Or upload a table of new objects, laid out like the known one")
    upload = st.file_uploader(label, key="new-objects", max_upload_size=limits.FILE_BYTES // 2**20)
    if upload:
        view.new_objects = NewFile(File(upload.name, upload.getvalue()))
        view.voted_on = 0
        st.rerun()


def _typed(page: Page, rules: rv.Rules) -> dict[str, str]:
    """The attributes that some rule uses. One that there is no room for is missing, so that nothing unseen decides."""
    view = page.view
    system = page.system
    used = [system.attribute_index(name) for name in rules.attributes or system.names[:1]]
    cells = view.new or [write_cell(attribute.raw[0]) for attribute in system.attributes]

    def change(position: int, text: str) -> None:
        view.new = list(view.new or cells)
        view.new[position] = text

    start = tr("Type a new object. The cells start as those of {first}.", first=system.objects[0])
    unused = tr("Attributes that no rule uses are left out.") if len(used) < len(system.names) else ""
    no_room = tr("Only {most} fit here, and the others count as missing.", most=_MOST_TYPED)
    say(sentences(start, unused, no_room if len(used) > _MOST_TYPED else ""), "small")
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        for position in used[:_MOST_TYPED]:
            with st.container(width=140 if len(used) <= 12 else 104, gap=None):
                say(system.names[position], "small")
                widgets.text(f"new-{position}", tr("Its value"), cells[position], partial(change, position))
    return {
        system.names[position]: cells[position] if place < _MOST_TYPED else "" for place, position in enumerate(used)
    }


def _polled(rules: rv.Rules, new: NewFile) -> rv.Predictions | tuple[Remark, ...]:
    stream = io.BytesIO(new.file.data)
    stream.name = new.file.name
    try:
        return rules.poll(stream, **dict(new.options))
    except rv.RoughvizError as refusal:
        return remarks_of(refusal)


def _on_a_file(page: Page, rules: rv.Rules, new: NewFile) -> None:
    view = page.view
    key = ("new objects", new.file.name, new.file.data, new.options, rules.kind, rules.alpha, view.cuts)
    votes = remembered(page.system, key, partial(_polled, rules, new))
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        if isinstance(votes, rv.Predictions):
            say(_summary(votes, new.file.name), "answer")
        else:
            say(sentences(tr("{file} does not fit.", file=new.file.name), *(one.text for one in votes)), "error")
        widgets.button("no-file", tr("Put the file away"), partial(widgets.setting("new_objects"), None))
    if not isinstance(votes, rv.Predictions):
        _ways_forward(view, new, [way for one in votes for way in one.offers])
        return
    arguments = [repr(new.file.name), *(f"{name}={value!r}" for name, value in new.options)]
    page.script.lines.append(f"print(rules.predict({', '.join(arguments)}))")
    table = votes.table(printed=True)
    titles = dict(enumerate(votes.objects[:_ROWS]))
    position = min(view.voted_on, len(titles) - 1)
    left, right = st.columns(2, gap="medium")
    with left:
        lit = {(position, column): "lit-row" for column in range(-1, 2)}
        shown = table.iloc[:_ROWS, :2]
        whole = partial(votes.table_with_values, printed=True)
        page.draw(with_downloads(shown, later("Predictions"), len(table), whole, 330, lit, "compact"))
    with right:
        choose = widgets.setting("voted_on")
        widgets.select("votes", tr("Votes on"), titles, position, choose, label_visibility="visible")
        _verdict(votes, position, votes.sentence(position))
        of = tr("on {name}", name=titles[position])
        page.draw(with_downloads(votes.voters(position), later("Rules that vote"), height=180, look="compact", of=of))


def _summary(votes: rv.Predictions, file_name: str) -> str:
    counts = Counter(votes.decisions).most_common()
    each = listing((tr("{objects:,} × {decision}", objects=count, decision=label) for label, count in counts), 4)
    found = trn(
        "{file} holds {count:,} new object: {decisions}.",
        "{file} holds {count:,} new objects: {decisions}.",
        len(votes.objects),
        file=file_name,
        decisions=each,
    )
    remarked = sum(map(bool, votes.remarks))
    return sentences(found, trn("{count:,} has a remark.", "{count:,} have a remark.", remarked) if remarked else "")


def _ways_forward(view: View, new: NewFile, ways: list[Offer]) -> None:
    def take(way: Offer) -> None:
        view.new_objects = replace(new, options=tuple((dict(new.options) | dict(way.changes)).items()))

    with st.container(horizontal=True):
        for number, way in enumerate(ways):
            widgets.button(f"new-way-{number}", way.label, partial(take, way))
