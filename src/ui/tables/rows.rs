//! A table's rows, a page at a time, each with its chance and its problems.

use crate::browser::page;
use crate::rules::frequency::{Frequency, slot};
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::world::table::{Audit, Problem, Shape, Table};

const ROWS_TO_A_PAGE: usize = 25;
const MOST_LISTED: usize = 12;

pub struct Rows<'a> {
    pub table: &'a Table,
    pub audit: &'a Audit,
    pub form: &'a Form<Table>,
    /// An import's guesses.
    pub notes: Vec<Problem>,
    /// In a preview, rows are text until tapped, and this plus a row's index says which one is open. Zero in the builder.
    pub first_key: i32,
}

impl Rows<'_> {
    pub fn all(&self) -> El {
        let count = self.table.rows.len();
        let pages = count.div_ceil(ROWS_TO_A_PAGE).max(1);
        let current = app::view().more.min(pages - 1);
        let shown = current * ROWS_TO_A_PAGE..count.min((current + 1) * ROWS_TO_A_PAGE);
        // What is not beside its row is listed above them all.
        let elsewhere = |all: &[Problem]| {
            let mut lines = all.iter().filter(|problem| problem.row.is_none_or(|row| !shown.contains(&row)));
            let describe = |problem: &Problem| {
                problem.row.map_or(problem.text.clone(), |row| format!("Row {}: {}", row + 1, problem.text))
            };
            let mut listed: Vec<String> = lines.by_ref().take(MOST_LISTED).map(describe).collect();
            listed.extend(Some(lines.count()).filter(|more| *more > 0).map(|more| format!("And {more} more.")));
            listed
        };
        let rows = shown.clone().fold(el("ol.rows"), |rows, index| rows.child(self.row(index)));
        let turn = to(|input| app::show(&|view| view.more = input.index() - 1));
        let add = self.form.to(|table, _| add_row(table));
        el("div.flow")
            .child(list("ul.notes", &elsewhere(&self.notes)))
            .child(el("div").attr("role", "status").child(list("ul.problems", &elsewhere(&self.audit.problems))))
            .child(
                hint("These dice have too many outcomes for odds to be shown.").only_if(self.audit.chances.is_none()),
            )
            .child(rows)
            .child(row().child(button("Add row", 0, add).only_if(self.first_key == 0)).child(
                number(&format!("Page, of {pages}"), [current as i32 + 1, 1, pages as i32], turn).only_if(pages > 1),
            ))
    }

    fn row(&self, index: usize) -> El {
        let (row, key, nth) = (&self.table.rows[index], self.first_key + index as i32, index + 1);
        let chance =
            text("span.chance", &self.audit.chances.as_ref().map(|all| all[index].percent()).unwrap_or_default());
        let mut item = el("li");
        if self.first_key == 0 || app::view().open == key {
            let set_text = self.form.to(|table, input| {
                table.rows.get_mut(input.index()).into_iter().for_each(|row| row.text = input.text.clone())
            });
            let remove = self
                .form
                .to(|table, input| _ = (input.index() < table.rows.len()).then(|| table.rows.remove(input.index())));
            let wanted = row
                .on
                .parse()
                .ok()
                .filter(|_| self.table.shape == Shape::Slots)
                .map(|roll: i8| slot(roll.into()).describe());
            item.add(
                el("div.cells")
                    .child(self.on_field(index))
                    .child(
                        text_input(&format!("Result, row {nth}"), &row.text, index as i32, set_text)
                            .attr("placeholder", wanted.as_deref().unwrap_or("Result")),
                    )
                    .child(chance)
                    .child(icon_button("cross", &format!("Remove row {nth}"), index as i32, remove)),
            );
        } else {
            let edit = icon_button(
                "pen",
                &format!("Edit row {nth}"),
                key,
                to(|input| app::show(&|view| view.open = input.value)),
            );
            item.add(
                el("div.cells")
                    .child(text("b", &[&row.on, " "].concat()))
                    .child(text("span", &[&row.text, " "].concat()))
                    .child(chance)
                    .child(edit),
            );
        }
        for (tag, all) in [("p.hint", &self.notes), ("p.problem", &self.audit.problems)] {
            all.iter()
                .filter(|problem| problem.row == Some(index))
                .take(MOST_LISTED)
                .for_each(|problem| item.add(text(tag, &problem.text)));
        }
        item
    }

    fn on_field(&self, index: usize) -> El {
        let set = self.form.to(|table, input| {
            table.rows.get_mut(input.index()).into_iter().for_each(|row| row.on = input.text.clone())
        });
        let (on, word) =
            (&self.table.rows[index].on, ["Roll", "Weight", "Frequency", "Slot"][self.table.shape.index()]);
        let label = format!("{word}, row {}", index + 1);
        if self.table.shape != Shape::Frequency {
            return text_input(&label, on, index as i32, set).attr("placeholder", word);
        }
        menu(&label, Frequency::LABELS, Frequency::named(on).map_or("", Choice::label)).on(
            "change",
            &label,
            index as i32,
            set,
        )
    }
}

fn add_row(table: &mut Table) {
    table.add_row("");
    let last_page = (table.rows.len() - 1) / ROWS_TO_A_PAGE;
    app::show(&|view| view.more = last_page);
    page::once_drawn(".rows li:last-child .cells > :nth-child(2)", "focus");
}
