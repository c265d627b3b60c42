"""The ways in which people name a cell, a row or a column."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.cells.area import Area, Cell, address, box, selection
from lerobot_gui.tasks.widgets.cells.table import Table
from lerobot_gui.tasks.widgets.geometry import rough_point
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.wording import Phrase, name, ordinal, phrase

SIDES = {"above": (1, 0), "below": (-1, 0), "to the left of": (0, 1), "to the right of": (0, -1)}
"""The step from a cell to the neighbour that it is named by."""


class NamelessError(Exception):
    """Nothing on the screen singles the thing out."""


class References:
    def __init__(self, rng: SceneRandom, table: Table, state: State) -> None:
        self.rng, self.table, self.state = rng, table, state
        titles = [] if table.lettered else [each["title"] for each in table.spec["columns"]]
        self.shown: list[str] = [text for row in (titles, *table.cells) for text in row if text]
        self._counts = Counter(text.casefold() for text in self.shown)

    def is_legible(self, text: str) -> bool:
        """Whether it shows in full, and is not what may be left of a text that is cut."""
        return bool(text) and not any(each.startswith(text) for each in self.state["cut"])

    def is_unique(self, text: str) -> bool:
        return self.is_legible(text) and self._counts[text.casefold()] == 1

    def is_findable(self, text: str) -> bool:
        """Whether "the cell containing" it has one reading. Short figures are like row numbers."""
        holders = sum(text.casefold() in each.casefold() for each in self.shown)
        return len(text) > 2 and self.is_legible(text) and holders == 1

    def _pick(self, ways: Sequence[Phrase]) -> Phrase:
        if not ways:
            raise NamelessError
        return self.rng.pick(ways)

    def _rows(self, row: int) -> list[Phrase]:
        table = self.table
        ways = [phrase("cells.row_number", number=row + 1)] * table.numbered
        if self.is_unique(label := table.labels.get(row, "")):
            ways += [phrase("cells.row_label", label=name(label))] * 3
        return ways

    def _columns(self, column: int) -> list[Phrase]:
        table = self.table
        ways = [phrase("cells.column_letter", letter=ascii_uppercase[column])] * table.lettered
        if self.is_unique(heading := table.headings.get(column, "")):
            ways += [phrase("cells.column_heading", heading=name(heading))] * 3
        return ways

    def row(self, row: int) -> Phrase:
        return self._pick(self._rows(row))

    def column(self, column: int) -> Phrase:
        return self._pick(self._columns(column))

    def cell(self, cell: Cell, brief: bool = False) -> Phrase:
        """`brief` is for an instruction that names more than this cell."""
        table, (row, column) = self.table, cell
        ways = [phrase("cells.address", address=address(cell))] * table.lettered * (10 if brief else 6)
        label, heading = table.labels.get(row, ""), table.headings.get(column, "")
        if self.is_unique(label) and self.is_unique(heading):
            ways += [phrase("cells.cell_headers", label=name(label), heading=name(heading))] * 3
        if self._rows(row) and self._columns(column):
            ways += [phrase("cells.cell_crossing", row=self.row(row), column=self.column(column))]
        if self.is_findable(table.text(cell)):
            ways += [phrase("cells.cell_content", value=name(table.text(cell)))] * 3
        if brief:
            chosen = selection(self.state) == Area.between(cell, cell)
            return self._pick(ways + [phrase("cells.cell_selected")] * 5 * chosen).of(box(self.state, cell))
        side = self.rng.pick(list(SIDES))
        other = row + SIDES[side][0], column + SIDES[side][1]
        if table.data.holds(other) and self.is_findable(table.text(other)):
            landmark = name(table.text(other)).of(box(self.state, other))
            ways.append(phrase("cells.cell_beside", side=side, value=landmark))
        above = Area(table.data.top, column, row, column)
        if table.data.holds(cell) and self.is_unique(heading) and all(map(table.text, above.cells)):
            ways.append(phrase("cells.cell_ordinal", nth=ordinal(len(above.rows)), heading=name(heading)))
        return self._pick(ways).of(box(self.state, cell))

    def range(self, area: Area) -> Phrase:
        if not self.table.lettered:
            raise NamelessError
        return phrase("cells.range", first=address(area.first), last=address(area.last))

    def point(self, cell: Cell) -> Phrase:
        target = box(self.state, cell)
        around = [
            target._replace(x=target.x + x * target.w, y=target.y + y * target.h) for y, x in SIDES.values()
        ]
        return phrase("cells.cell_point", point=rough_point(self.rng, target, around)).of(target)
