"""Prints what the accessibility bus tells a screen reader: each widget's centre, then its name."""

from collections.abc import Iterator

import pyatspi


def descendants(parent: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    for child in (child for child in parent if child is not None):
        yield child
        yield from descendants(child)


for application in pyatspi.Registry.getDesktop(0):
    if application is not None and application.name == "parlour":
        for widget in descendants(application):
            if widget.name and "Component" in widget.get_interfaces():
                x, y, width, height = widget.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
                print(x + width // 2, y + height // 2, " ".join(widget.name.split()))
