"""What may be asked of a table: each goal, with its words."""

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.cells.area import Area, Cell, selection
from lerobot_gui.tasks.widgets.cells.goals import Fill, Select, ignores_click
from lerobot_gui.tasks.widgets.cells.references import NamelessError, References
from lerobot_gui.tasks.widgets.cells.table import Table
from lerobot_gui.tasks.widgets.goal import Goal, State
from lerobot_gui.tasks.wording import Phrase, phrase

NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2))


class Requests:
    def __init__(self, rng: SceneRandom, table: Table, state: State) -> None:
        self.rng, self.table, self.state = rng, table, state
        self.refer = References(rng, table, state)

    def draw(self) -> Goal | None:
        """None if the one that it drew does not suit this table."""
        kinds = [
            *[self._cell, self._range] * 4,
            *[self._between] * 3,
            self._column,
            self._row,
            self._column_part,
            self._row_part,
            self._block,
            self._sized,
            *[self._fill] * 12 * self.table.spec["fill"],
        ]
        try:
            goal = self.rng.pick(kinds)()
        except NamelessError:
            return None
        return None if goal is None or goal.reached(self.state) else goal

    def _select(self, start: Cell, end: Cell, intent: str, /, **slots: str | Phrase) -> Goal:
        goal, point = Select(self.state, start, end), self.refer.point
        goal.phrase = phrase(f"cells.{intent}", **slots)
        if start == end:
            goal.pointed = phrase("cells.select_cell", cell=point(start))
        elif intent == "select_sized":
            goal.pointed = phrase("cells.select_sized", **slots | {"cell": point(start)})
        else:
            goal.pointed = phrase("cells.select_between", start=point(start), end=point(end))
        return goal

    def _anywhere(self) -> Area:
        return self.table.grid if self.rng.chance(0.25) else self.table.data

    def _block_in(self, area: Area) -> Area:
        """At least two rows by two columns."""
        rows, columns = self.rng.some(area.rows, 2), self.rng.some(area.columns, 2)
        return Area.between((rows[0], columns[0]), (rows[1], columns[1]))

    def _count(self, number: int) -> str:
        return self.rng.pick((str(number), NUMBERS.get(number, str(number))))

    def _cell(self) -> Goal | None:
        cell = self.rng.pick(self._anywhere().cells)
        if ignores_click(self.state, Area.between(cell, cell)):
            return None
        return self._select(cell, cell, "select_cell", cell=self.refer.cell(cell))

    def _range(self) -> Goal:
        area = Area.between(*self.rng.some(self._anywhere().cells, 2))
        return self._select(area.first, area.last, "select_range", range=self.refer.range(area))

    def _between(self) -> Goal:
        start, end = self.rng.some(self._anywhere().cells, 2)
        if self.rng.chance(0.7):
            area = Area.between(start, end)
            start, end = area.first, area.last
        ends = {"start": self.refer.cell(start, brief=True), "end": self.refer.cell(end, brief=True)}
        return self._select(start, end, "select_between", **ends)

    def _column(self) -> Goal | None:
        column = self.rng.pick(self.table.data.columns)
        area = self.table.data._replace(left=column, right=column)
        if not all(map(self.table.text, area.cells)):
            return None
        return self._select(area.first, area.last, "select_column", column=self.refer.column(column))

    def _row(self) -> Goal | None:
        row = self.rng.pick(self.table.data.rows)
        area = self.table.data._replace(top=row, bottom=row)
        if not all(map(self.table.text, area.cells)):
            return None
        return self._select(area.first, area.last, "select_row", row=self.refer.row(row))

    def _rows_of(self, area: Area) -> dict[str, Phrase]:
        return {"top": self.refer.row(area.top), "bottom": self.refer.row(area.bottom)}

    def _columns_of(self, area: Area) -> dict[str, Phrase]:
        return {"left": self.refer.column(area.left), "right": self.refer.column(area.right)}

    def _column_part(self) -> Goal:
        area, column = self._block_in(self.table.data), self.rng.pick(self.table.data.columns)
        slots = {"column": self.refer.column(column), **self._rows_of(area)}
        return self._select((area.top, column), (area.bottom, column), "select_column_part", **slots)

    def _row_part(self) -> Goal:
        area, row = self._block_in(self.table.data), self.rng.pick(self.table.data.rows)
        slots = {"row": self.refer.row(row), **self._columns_of(area)}
        return self._select((row, area.left), (row, area.right), "select_row_part", **slots)

    def _block(self) -> Goal:
        area = self._block_in(self.table.data)
        return self._select(
            area.first, area.last, "select_block", **self._rows_of(area) | self._columns_of(area)
        )

    def _sized(self) -> Goal:
        area = self._block_in(self._anywhere())
        size = {"rows": self._count(len(area.rows)), "columns": self._count(len(area.columns))}
        cell = self.refer.cell(area.first, brief=True)
        return self._select(area.first, area.last, "select_sized", cell=cell, **size)

    def _draw_fill(self) -> tuple[Area, Cell] | None:
        """The source and the last cell to fill. Most start at the selection, or where cells are empty."""
        rng, table, selected = self.rng, self.table, selection(self.state)
        starts = [rng.pick(table.data.cells), *table.gaps, *table.gaps]
        row, column = rng.pick(starts + ([selected.first] * 2 if selected else []))
        gap = table.gaps.get((row, column))
        down = gap.top > row if gap else rng.chance(0.65)
        limit, more = self._anywhere(), rng.between(1, 2) * (table.lettered and rng.chance(0.15))
        source = Area(row, column, row + more * (not down), column + more * down)
        ends = (
            [(at, source.right) for at in range(row + 1, limit.bottom + 1)]
            if down
            else [(source.bottom, at) for at in range(column + 1, limit.right + 1)]
        )
        if not ends or not all(table.data.holds(each) and table.text(each) for each in source.cells):
            return None
        return source, ends[-1] if rng.chance(0.15) else rng.pick(ends)

    def _fill(self) -> Goal | None:
        if not (drawn := self._draw_fill()) or ignores_click(self.state, drawn[0]):
            return None
        rng, refer, (source, end) = self.rng, self.refer, drawn
        goal, down = Fill(self.state, source, end), end[0] > source.bottom
        beyond = end[0] + down, end[1] + (not down)
        if any(
            self.table.grid.holds(each) and self.table.text(each) == self.table.text(source.last)
            for each in (end, beyond)
        ):
            return None  # a drag that is off by one would look right
        single, count = source.first == source.last, end[0] - source.bottom + end[1] - source.right
        named = refer.cell(source.first, brief=True) if single else refer.range(source)
        slots: dict[str, str | Phrase] = {"direction": phrase("cells.down" if down else "cells.right")}
        if count > 1 and rng.chance(0.3):
            units = rng.pick(["rows" if down else "columns"] * 2 + ["cells"] * single)
            intent, slots = "cells.fill_by", slots | {"count": self._count(count), "units": units}
        elif count > 1 and self.table.lettered and rng.chance(0.25):
            target = Area(source.top + down, source.left + (not down), *end)
            intent, slots = "cells.fill_range", {"range": refer.range(target)}
        elif rng.chance(0.5):
            intent, slots["end"] = "cells.fill_to", refer.row(end[0]) if down else refer.column(end[1])
        else:
            intent, slots["end"] = "cells.fill_to", refer.cell(end, brief=True)
        goal.phrase = phrase(intent, source=named, **slots)
        if "end" in slots and (rng.chance(0.5) or not single):
            slots["end"] = refer.point(end)
        goal.pointed = phrase(intent, source=refer.point(source.first) if single else named, **slots)
        return goal
