"""A view and its address."""

import re
from dataclasses import fields
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from helpers import ROOT

import roughviz as rv
from roughviz.scenes import commands, sheet
from roughviz.scenes.course import drop_unknown_tab, tab_on_show
from roughviz.scenes.link import follow, link_of
from roughviz.scenes.shelf import EXERCISES
from roughviz.scenes.view import View
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File

CHOICES = {
    "alpha": 0.8154,
    "similarity": "earth-mover",
    "attributes": ["proline", "alcohol"],
    "scale": 2,
    "preserve": "discernibility",
    "search": "forward",
    "keep": 0.99,
    "step": 3,
    "exercise": "exercise-7-5-3-4",
    "pair": ["x2", "x9"],
    "attribute": "proline",
    "light": "x4",
    "decision": None,
    "set": [],
    "hand": "2-0-1-1-1-1-1-1-1-1-1-1-3",
    "costs": ["proline=9,4,0.5"],
    "thresholds": (0.25, 0.75),
    "point": 2,
    "lang": "zh",
    "questions": ["fuzzy", "class"],
    "rule": 2,
    "new": list("1234567890123"),
    "tab": "all",
    "entries": "boolean",
    "predict": True,
    "chance": True,
    "fuzzy": True,
    "by_attributes": True,
    "possible": True,
    "likely": True,
    "cuts": True,
    "lower": ["proline"],
    "order": ["fluency,b,m,w"],
    "without_decision": True,
    "union": 2,
}
NOT_IN_A_LINK = {
    *("page", "language", "notices", "followed_link", "playing_since", "guess", "asked_at"),
    *("compare_all", "voted_on", "picked", "corner", "bench"),
}


@pytest.fixture(autouse=True)
def _exercises(monkeypatch):
    monkeypatch.setitem(EXERCISES, "ratings", rv.exercise)


def choices():
    wine = View.of("wine").system
    objects = {"pair": list(wine.objects[1:3]), "light": wine.objects[3]}
    return CHOICES | objects | {"decision": str(wine.decision.classes[1])}


def opened(address, view=None):
    view = view or View.of()
    parts = urlsplit(address)
    view.arrive_at(parts.path.strip("/") or "overview")
    follow(view, parse_qs(parts.query, keep_blank_values=True))
    drop_unknown_tab(view)
    return view


def address_of(view, private=False):
    return "/reducts?" + urlencode(link_of(view, private), doseq=True)


def test_each_field_of_a_view_is_in_the_link_or_known_not_to_be():
    assert {field.name.removeprefix("chosen_") for field in fields(View)} == {"example", *CHOICES, *NOT_IN_A_LINK}


@pytest.mark.parametrize("name", CHOICES)
def test_a_choice_comes_back_from_its_link(name):
    example = "phones" if name == "order" else "wine"  # only words take an order
    view = View.of(example)
    assert getattr(view, name) != choices()[name]
    setattr(view, name, choices()[name])
    other = opened(address_of(view))
    assert (other.example, getattr(other, name), other.notices) == (example, choices()[name], [])


def test_a_link_gives_the_same_view_whatever_was_on_show_but_keeps_the_language():
    busy = View("wine")
    for name, value in choices().items():
        setattr(busy, name, value)
    assert link_of(opened("/reducts?example=wine", busy)) == link_of(View.of("wine")) | {"lang": ["zh"]}
    assert set(link_of(busy)) == {"example", "alpha", "lang"}


def test_nothing_from_a_visitors_table_or_typed_cells_is_in_the_public_link():
    view = View.of()
    table = b"id,secret_a,secret_b,secret_d\nsecret_1,1,2,secret_yes\nsecret_2,2,2,secret_no\n"
    commands.open_table(view, lambda: Draft.of_file(File("secret.csv", table)))
    commands.change(view, lambda draft: draft.amended(title="secret title"))
    private = {
        "attributes": ["secret_a"],
        "attribute": "secret_b",
        "pair": ["secret_1", "secret_2"],
        "light": "secret_1",
        "set": ["secret_2"],
        "lower": ["secret_a"],
        "order": ["secret_d,secret_no,secret_yes"],
        "decision": "secret_yes",
        "new": ["secret typed", "cell", "secret"],
    }
    for name, value in private.items():
        setattr(view, name, value)
    view.attempt("reduct").fill("given", ["secret_a"])
    assert link_of(view) == {"example": ["your data"], "alpha": ["0.5"]}
    assert set(link_of(view, private=True)) == {"example", "alpha", *private}


@pytest.mark.parametrize(
    ("address", "tab"),
    [
        ("/tune-alpha?tab=live", "map"),
        ("/approximations?example=students&tab=rules", "measures"),
        ("/?tab=all", ""),
        ("/scale?example=flu&tab=entropy", "hand"),
    ],
)
def test_an_unknown_tab_gives_a_notice_and_the_first_tab(address, tab):
    view = opened(address)
    (notice,) = map(str, view.notices)
    assert notice.startswith("The link's tab")
    assert (tab_on_show(view), "tab" in link_of(view)) == (tab, False)


def test_every_link_in_the_manual_opens_as_it_is_written():
    addresses = re.findall(r"\(http://127\.0\.0\.1:8501(.*?)\)", (ROOT / "docs/app.md").read_text("utf-8"))
    assert len(addresses) > 10
    for address in addresses:
        view = opened(address)
        assert view.notices == [], address
        assert parse_qs(urlsplit(address).query).items() <= link_of(view).items(), address


def test_a_change_keeps_each_choice_that_the_system_still_offers():
    view = View.of()
    commands.open_table(view, lambda: Draft.of_file(File("mine.csv", b"id,a,b\nA,1,2\nB,2,2\nC,3,1\n")))
    opened("/classes?attributes=b&light=A&pair=A&pair=C&hand=1-0&union=2&point=1", view)
    commands.change(view, lambda draft: sheet.without_row(draft, 4))
    assert (view.attributes, view.light, view.hand, view.union) == (["b"], "A", "1-0", 2)
    assert (view.pair, view.point) == (None, None)


def test_going_back_keeps_the_choices_that_no_link_may_hold():
    view = View.of()
    commands.open_table(view, lambda: Draft.of_file(File("mine.csv", b"id,a,b\nA,1,2\nB,2,2\n")))
    view.attributes = ["b"]
    assert opened(address_of(view), view).attributes == ["b"]
    assert opened("/classes?example=flu", view).attributes is None
