"""What `help()` says of a widget."""

import inspect

import anywidget
import traitlets

_INHERITED = frozenset(dir(anywidget.AnyWidget))


class ShortHelp(traitlets.MetaHasTraits):
    """Only the class's listing changes. A widget still has, and lists, all that it inherits."""

    def __dir__(self) -> list[str]:
        """Our own members, and the descriptors, which traitlets finds this way."""
        members = (member for kind in self.__mro__ for member in vars(kind).items())
        found = {name for name, value in members if isinstance(value, traitlets.BaseDescriptor)}
        return [name for name in super().__dir__() if name not in _INHERITED or name in found]

    @property
    def __signature__(self) -> inspect.Signature:
        """The keywords without their types, which would fill the first screen."""
        _, *parameters = inspect.signature(self.__init__).parameters.values()  # type: ignore[misc]
        return inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
