"""Each column's role: as the user said, else as the file says, else as was guessed."""

from collections import defaultdict

from roughviz.io.account import Account
from roughviz.io.aside import columns_set_aside
from roughviz.io.guess.columns import guess_bookkeeping, guess_id
from roughviz.io.headers import counted_value, questions, scale_header
from roughviz.io.options import Options, option_name
from roughviz.io.plan import USUAL_MARKS, Column, Role, Roles, Unused
from roughviz.io.remarks import Doubt, offer, remark
from roughviz.io.table import Table
from roughviz.model.deferred import later_listing
from roughviz.model.errors import RoughvizError
from roughviz.model.language import later
from roughviz.model.words import quoted

_MOST_NAMED = 30
_MOST_OFFERED = 6
_OPTION_OF = {
    Role.ID: "id",
    Role.DECISION: "decision",
    Role.NAMES: "attribute",
    Role.VALUES: "value",
    Role.ASIDE: "ignore",
}
_LAYOUT_OPTIONS = ("attribute", "value", "rater_rows", "pool", "counts")
_LONG_TABLE_NEEDS = {
    "attribute": later("In a long table, one column names the attributes. Which is it?"),
    "value": later("In a long table, one column holds the values. Which is it?"),
    "id": later("In a long table, one column names the objects. Which is it?"),
}


def roles_of(table: Table, has_header: bool, options: Options, account: Account) -> Roles:
    said = _Said(table, options)
    declared = table.grid.declared
    fixed = dict(said.roles)
    decision = said.decision
    spoken_for = {*said.roles, *said.used, said.decision}
    aside = dict.fromkeys(declared.ignore, Unused.DECLARED)
    if has_header:
        aside |= guess_bookkeeping(table, options)
    aside = {name: why for name, why in aside.items() if name not in spoken_for}
    if options.id is None and has_header and not options.rater_rows:
        if id_ := guess_id(table, options, spoken_for, aside):
            fixed[id_] = Role.ID
            account.say(later("Took {column} as the id.", column=id_))
        else:
            account.say(later("No column is the id: the objects are x1, x2, …"))

    free = {position: name for position, name in enumerate(table.header) if name not in fixed and name not in aside}
    feeds = _feeds(table, options, free, said.used)
    columns = []
    reasons = defaultdict[Unused, list[str]](list)
    for position, name in enumerate(table.header):
        feed = feeds.get(position)
        if name in fixed:
            columns.append(Column(fixed[name]))
        elif name == decision or (feed and feed.role is Role.ATTRIBUTE and feed.attribute == decision):
            columns.append(Column(Role.DECISION, decision or "", rated=feed.rated if feed else ""))
        elif feed and feed.attribute not in said.ignored:
            columns.append(feed)
        else:
            columns.append(Column(Role.ASIDE))
            reasons[aside.get(name, Unused.ASKED if feed else Unused.BY_LAYOUT)].append(name)
    if decision and options.rater_rows and not any(c.rated for c in columns if c.role is Role.DECISION):
        raise RoughvizError(
            later(
                "Where a row is a rater, the decision must be asked of each object. {decision} is not.",
                decision=decision,
            )
        )
    if said.ignored:
        account.say(later("Ignored {columns}.", columns=later_listing(said.ignored, _MOST_NAMED)))
    for why, names in reasons.items():
        account.say(columns_set_aside(why, names))

    return Roles(
        columns=tuple(columns),
        decision=decision,
        ignored=said.ignored,
        leave_out={column and table.resolve(column): values for column, values in options.leave_out.items()},
        marks=(declared.marks or USUAL_MARKS) if options.missing is None else frozenset(["", *options.missing]),
        marks_beat_words=options.missing is not None,
        ids_as_written=any(fixed.get(said.resolve(name)) is Role.ID for name in options.text),
        fill_down=options.fill_down,
        consensus=options.consensus,
        order=options.order,
    )


class _Said:
    """The options that name columns or attributes, checked, and spelled as the table spells them."""

    def __init__(self, table: Table, options: Options) -> None:
        self.table = table
        self.options = options
        self.attributes = [*(scale_header(name)[0] for name in table.header), *options.pool, *options.counts]
        if options.attribute:
            self.attributes += table.distinct(table.resolve(options.attribute))[1]
        if options.rater_rows:
            self.attributes += [question for question, _ in questions(table.header, options.object_first).values()]
        self.ignored = tuple(dict.fromkeys(map(self.resolve, options.ignore)))
        self.used = tuple(map(self.resolve, options.use))
        self.decision = self._decision()
        self.roles = self._roles()
        self._check_layout()

    def resolve(self, name: str) -> str:
        return self.table.resolve(name, self.attributes)

    def _decision(self) -> str | None:
        if self.options.decision is not None:
            return self.resolve(self.options.decision) if self.options.decision else None
        declared = self.table.grid.declared.decision and self.resolve(self.table.grid.declared.decision)
        return None if declared in (*self.ignored, *self.used, self.options.id) else declared

    def _roles(self) -> dict[str, Role]:
        options = self.options
        roles = dict[str, Role]()
        single = {Role.ID: options.id, Role.NAMES: options.attribute, Role.VALUES: options.value}
        named = [(self.table.resolve(name), role) for role, name in single.items() if name]
        for name, role in [*named, *((name, Role.ASIDE) for name in self.ignored)]:
            if roles.setdefault(name, role) is not role or name == self.decision:
                other = Role.DECISION if name == self.decision else roles[name]
                raise RoughvizError(
                    later(
                        "The column {column} can have one role only, but was given two: {options}.",
                        column=quoted(name),
                        options=later_listing(option_name(_OPTION_OF[one]) for one in (other, role)),
                    )
                )
        for one in (self.decision, *(name for name, _ in named)):
            if one and len(self.table.positions(one)) > 1 and not options.rater_rows:
                raise RoughvizError(
                    later("This role needs one column, but several are named {name}.", name=quoted(one))
                )
        return roles

    def _check_layout(self) -> None:
        options = self.options
        is_long = bool(self.options.attribute or self.options.value)
        if is_long + options.rater_rows + bool(options.counts or options.pool) > 1:
            given = [option_name(name) for name in _LAYOUT_OPTIONS if getattr(options, name)]
            raise RoughvizError(
                later(
                    "A table has one layout: long, a row for each rater, or columns to pool or count. "
                    "So {options} do not go together.",
                    options=later_listing(given),
                )
            )
        for option, question in _LONG_TABLE_NEEDS.items():
            if is_long and not getattr(options, option):
                free = [name for name in self.table.columns if name not in self.roles and name != self.decision]
                ways = []
                for name in free[:_MOST_OFFERED]:
                    label = later("It is column {number}", number=self.table.header.index(name) + 1)
                    ways.append(offer(label, **{option: name}))
                raise Doubt(remark(question, *ways))


def _feeds(table: Table, options: Options, free: dict[int, str], used: tuple[str, ...]) -> dict[int, Column]:
    """The attribute that each free column belongs to, in the layout that was asked for."""
    if options.attribute:
        return {position: Column(Role.ATTRIBUTE, name) for position, name in free.items() if name in used}
    if options.rater_rows:
        if not (asked := questions(table.header, options.object_first)):
            raise RoughvizError(
                later("Where a row is a rater, the headers must repeat, or look like sweet_A or Sweet [A].")
            )
        return {p: Column(Role.ATTRIBUTE, question, rated=rated) for p, (question, rated) in asked.items() if p in free}
    names = list(free.values())
    prefixes = (*options.pool, *options.counts)
    for start in prefixes:
        if not any(name.startswith(start) for name in names):
            raise RoughvizError(
                later(
                    "No attribute's name starts with {start}. They are {names}.",
                    start=quoted(start),
                    names=later_listing(names, 20),
                )
            )
    with_scales = {attribute for attribute, scale in map(scale_header, names) if scale == 1}
    found = {}
    for position, name in free.items():
        prefix = max(filter(name.startswith, prefixes), key=len, default=None)
        if prefix is not None and prefix in options.counts:
            attribute = prefix.rstrip("_.:- [(") or "rating"
            found[position] = Column(Role.COUNTS, attribute, counted=counted_value(name, prefix, names))
        else:
            attribute, scale = scale_header(name) if scale_header(name)[0] in with_scales else (name, 1)
            found[position] = Column(Role.ATTRIBUTE, prefix or attribute, scale or 1)
    return found
