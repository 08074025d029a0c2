"""The orders that a file declares and that a user gives, put on the columns that they fit.

- `--order poor,fair,good` orders every attribute, and the decision, whose words are all among these. It may be
  repeated. Words that nobody used still count as steps. An order that fits nothing is refused.
- `--order taste=poor,fair,good` orders one attribute, and overrules an order with no name. In Python, that is
  `order={"taste": ["poor", "fair", "good"]}`. A word that holds a comma needs double quotes, or a list inside a
  list.
- An ordered pandas `Categorical` is an order. So is a list of labels in ISF whose preference is `gain` or `cost`,
  and `cost` says that lower is better. The lists in ARFF, KEEL, Orange and Rseslib are not.
- If all the words of an attribute with no order fit a common scale of agreement, satisfaction or liking, earth
  mover's similarity uses that scale, and the answer says so. The scales are in English and, for the first two, in
  Chinese. A step that nobody chose, such as Neutral, still counts. Other words keep Hellinger's similarity, and the
  answer names their attributes.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from roughviz.core.model.cells import Value
from roughviz.core.model.column_orders import orders_in, words_by_column
from roughviz.core.model.notation import as_number
from roughviz.core.model.orders import Order, agree, lacking, spelled_as, written
from roughviz.core.model.system import System
from roughviz.tables.grid import cleaned
from roughviz.tables.options import Orders, option_name
from roughviz.tables.reading.layout import Layout
from roughviz.tables.reading.plan import Role
from roughviz.tables.remarks import Account
from roughviz.text.deferred import later_listing, later_sentences
from roughviz.text.errors import RoughvizError, unknown
from roughviz.text.language import Words, later
from roughviz.text.words import quoted

Columns = Mapping[str, Sequence[Value]]
_MOST_NAMED = 30


def with_orders(system: System, layout: Layout, account: Account) -> System:
    """What the user gives overrules what the file declares."""
    if not layout.roles.options.order and not layout.table.grid.declared.orders:
        return system
    orders = given_orders(system, layout.roles.options.order, account)
    columns = words_by_column(system)
    for name, declared in _declared(system, layout).items():
        if name in orders:
            continue
        if name not in columns:
            numbers = [number for number in map(as_number, declared[0]) if number is not None]
            if numbers != sorted(numbers):
                said = later(
                    "{name} holds numbers, so they keep their own order, and not the declared {order}.",
                    name=name,
                    order=written(declared[0]),
                )
                account.say(said)
        elif order := _declared_order(name, columns[name], declared, account):
            orders[name] = order
    names_by_order = defaultdict[Order, list[str]](list)
    for name, order in orders.items():
        if order:
            names_by_order[order].append(name)
    for order, names in names_by_order.items():
        said = later_listing(names, _MOST_NAMED)
        account.say(later("The order of {names} is {order}.", names=said, order=written(order)))
    return system.with_order(orders) if orders else system


def _declared(system: System, layout: Layout) -> dict[str, list[tuple[str, ...]]]:
    """For each attribute and the decision, the orders of the table's columns that it was read from."""
    names = list(orders_in(system))
    with_own_column = {column.attribute for column in layout.roles.columns}
    found = defaultdict[str, list[tuple[str, ...]]](list)
    for header, column in zip(layout.table.header, layout.roles.columns, strict=True):
        order = tuple(
            word for word in layout.table.grid.declared.orders.get(header, ()) if word not in layout.roles.marks
        )
        if not order or column.scale != 1 or column.role is Role.COUNTS:
            continue
        if column.role is Role.VALUES:
            fed = [name for name in names if name not in with_own_column]
        else:
            fed = [name for name in names if name == column.attribute]
        for name in fed:
            if order not in found[name]:
                found[name].append(order)
    return found


def _declared_order(name: str, values: Sequence[Value], declared: list[tuple[str, ...]], account: Account) -> Order:
    if not all(agree(*pair) for pair in combinations(declared, 2)):
        account.say(later("{name} has no order, because its columns declare different ones.", name=name))
        return ()
    longest = max(declared, key=len)
    if lacking(values, longest):
        account.say(_missed(name, values, longest))
        return ()
    return tuple(dict.fromkeys(spelled_as(values, longest)))


def given_orders(system: System, given: Orders, account: Account) -> dict[str, Order]:
    """An order with a name overrules those with none. Of several that fit a column, the shortest is taken."""
    columns = words_by_column(system)
    orders = dict(_named(system, given))
    fitting = defaultdict[str, list[Order]](list)
    unnamed = [tuple(map(cleaned, order)) for order in given if not isinstance(order, Mapping)]
    for order in unnamed:
        names = [name for name, values in columns.items() if not lacking(values, order)]
        if not names:
            raise _fits_none(columns, order)
        for name in names:
            fitting[name].append(spelled_as(columns[name], order))
    for name, values in columns.items():
        if name in orders:
            continue
        if name in fitting:
            orders[name] = _shortest(name, values, fitting[name])
        elif near := [order for order in unnamed if 2 * len(lacking(values, order)) < len(values)]:
            account.say(_missed(name, values, near[0]))
    return orders


def _named(system: System, given: Orders) -> Iterator[tuple[str, Order]]:
    names = list(orders_in(system))
    columns = words_by_column(system)
    for by_name in given:
        if not isinstance(by_name, Mapping):
            continue
        for wanted, order in by_name.items():
            name = str(spelled_as(names, [cleaned(wanted)])[0])
            if name not in names:
                raise unknown(later("attribute"), wanted, names)
            if order and name not in columns:
                raise RoughvizError(later("{name} holds no words, so it cannot be given an order.", name=name))
            yield name, spelled_as(columns.get(name, ()), [cleaned(word) for word in order])


def _shortest(name: str, values: Sequence[Value], orders: list[Order]) -> Order:
    for one, other in combinations(orders, 2):
        if not agree([word for word in one if word in values], other):
            raise RoughvizError(
                later(
                    "Two orders fit {name}, and they disagree: {one}, and {other}. Give its order by its name.",
                    name=name,
                    one=written(one),
                    other=written(other),
                )
            )
    return min(orders, key=len)


def _missed(name: str, values: Sequence[Value], order: Sequence[Value]) -> Words:
    return later(
        "The order {order} does not apply to {name}, which also holds {words}.",
        order=written(order),
        name=name,
        words=later_listing(map(quoted, lacking(values, order))),
    )


def _fits_none(columns: Columns, order: Sequence[str]) -> RoughvizError:
    problem = later(
        "{option} must hold all the words of some attribute, but {order} does not.",
        option=option_name("order"),
        order=written(order),
    )
    if not columns:
        return RoughvizError(later_sentences(problem, later("No attribute holds words, and numbers need no order.")))

    def distance(name: str) -> tuple[int, int]:
        further = len(lacking(columns[name], order))
        return further - len(columns[name]), further

    nearest = min(columns, key=distance)
    words = later_listing(map(quoted, lacking(columns[nearest], order)))
    miss = later("The nearest is {name}, for which it lacks {words}.", name=nearest, words=words)
    return RoughvizError(later_sentences(problem, miss))
