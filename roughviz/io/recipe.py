"""What is worth remembering of a reading."""

from roughviz.io.guess.types import decimal_mark_shown
from roughviz.io.layout import Layout
from roughviz.io.options import Options
from roughviz.io.plan import USUAL_MARKS, Plan, Role, Several
from roughviz.model.recipe import Recipe


def recipe_of(layout: Layout, plan: Plan, options: Options, has_header: bool) -> Recipe:
    header = layout.table.header

    def columns(role: Role) -> tuple[str, ...]:
        return tuple(dict.fromkeys(header[position] for position in plan.roles.having(role)))

    def written(several: Several) -> tuple[str, ...]:
        return tuple(name for name, type_ in plan.types.items() if type_.several is several)

    text = tuple(name for name, type_ in plan.types.items() if type_.text)
    decimal = options.decimal or decimal_mark_shown(layout.table.grid)
    if any(type_.decimal == "," for type_ in plan.types.values()):
        decimal = ","
    return Recipe(
        id="".join(columns(Role.ID)),
        pooled=layout.pooled,
        fill_down=options.fill_down,
        attribute="".join(columns(Role.NAMES)),
        value="".join(columns(Role.VALUES)),
        use=columns(Role.ATTRIBUTE) if options.attribute else (),
        pool=options.pool,
        counts=options.counts,
        rater_rows=options.rater_rows,
        object_first=options.object_first,
        ignore=columns(Role.ASIDE),
        unnamed=() if has_header else header,
        text=(*text, *columns(Role.ID)) if plan.roles.ids_as_written else text,
        multi=written(Several.AS_CHOICES),
        lists=written(Several.IN_LISTS),
        decimal=decimal,
        missing=() if plan.roles.marks == USUAL_MARKS else tuple(sorted(plan.roles.marks)),
    )
