"""Which attributes are held, and at which scales."""

from __future__ import annotations


class Choice(tuple[int, ...]):
    """A scale for each attribute, in table order. It is 0 where the attribute is dropped.

    An attribute is named by its position in the table. `system.named(choice)` gives the names.

    Examples
    --------
    >>> Choice((2, 2, 2)).without(0).attributes
    [1, 2]
    """

    __slots__ = ()

    @property
    def attributes(self) -> list[int]:
        """The positions of the attributes that are held."""
        return [attribute for attribute, scale in enumerate(self) if scale]

    def setting(self, attribute: int, scale: int) -> Choice:
        """A copy that holds `attribute` at `scale`."""
        return Choice((*self[:attribute], scale, *self[attribute + 1 :]))

    def without(self, attribute: int) -> Choice:
        """A copy in which `attribute` is dropped."""
        return self.setting(attribute, 0)

    def only(self, attributes: list[int]) -> Choice:
        """A copy in which all but these `attributes` are dropped."""
        wanted = set(attributes)
        return Choice(scale if attribute in wanted else 0 for attribute, scale in enumerate(self))

    def additions(self, offered: Choice) -> dict[int, Choice]:
        """For each attribute of `offered` that is not held, this choice with it."""
        return {a: self.setting(a, scale) for a, scale in enumerate(offered) if scale and not self[a]}
