//! Tables and bestiaries to and from other tools. The page links only the messages; a worker runs [`answer`].

mod bestiary;
mod columns;
mod draft;
mod flat;
mod foundry;
mod grid;
mod lines;
mod markdown;
mod markup;
mod sheet;

use crate::values::{choices, saved};
use crate::world::entry::Entry;
use crate::world::table::Table;

pub const MAX_BYTES: usize = 5 * 1024 * 1024;
pub const TOO_LARGE: &str = "A file takes up to 5 MB, and this is larger.";
const MAX_LINES: usize = 100_000;
const MAX_TABLES: usize = 200;
const MAX_ROW_BYTES: usize = 10_000;
const ROW_TOO_LONG: &str = "A row takes up to 10 KB of text, and one here is longer.";

choices! {
    Job {
        Import = "Import",
        ImportBestiary = "Import bestiary",
        Csv = "CSV",
        Markdown = "Obsidian Markdown",
        Foundry = "Foundry JSON",
        BestiaryCsv = "Bestiary CSV",
    }
}

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub job: Job,
    /// The file's name without its ending, or empty.
    pub name: String,
    pub text: String,
    /// The one to export, then those that it may name.
    pub tables: Vec<Table>,
    /// Those to export, or those that an import may replace.
    pub entries: Vec<Entry>,
}
saved!(Request { job name text tables entries });

#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// Why nothing came of it, or empty.
    pub error: String,
    /// An export.
    pub text: String,
    pub tables: Vec<Table>,
    pub entries: Vec<Entry>,
    /// The bestiary columns that the file has.
    pub columns: Vec<String>,
    /// Each guess and each thing left out.
    pub notes: Vec<Note>,
}
saved!(Reply { error text tables entries columns notes });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// Which of the tables it is about. `None` is the whole file.
    pub table: Option<i32>,
    /// Which of that table's rows, or of the entries.
    pub row: Option<i32>,
    pub text: String,
}
saved!(Note { table row text });

impl Reply {
    pub fn refusal(error: &str) -> Self {
        Self { error: error.into(), ..Self::default() }
    }

    fn note(&mut self, text: String) {
        self.notes.push(Note { table: None, row: None, text });
    }
}

pub fn answer(request: &Request) -> Reply {
    let export = |write: &dyn Fn(&Table) -> Result<String, String>| {
        let text = write(request.tables.first().ok_or("There is no table to export.")?)?;
        Ok(Reply { text, ..Reply::default() })
    };
    let reply = match request.job {
        Job::Import | Job::ImportBestiary => import(request),
        Job::Csv => export(&|table| Ok(sheet::write_table(table))),
        Job::Markdown => export(&|_| markdown::write(&request.name, &request.tables)),
        Job::Foundry => export(&foundry::write),
        Job::BestiaryCsv => Ok(Reply { text: bestiary::write(&request.entries), ..Reply::default() }),
    };
    reply.unwrap_or_else(|error| Reply::refusal(&error))
}

fn import(request: &Request) -> Result<Reply, String> {
    if request.text.len() > MAX_BYTES {
        return Err(TOO_LARGE.into());
    }
    if request.text.contains('\0') || request.text.starts_with("%PDF") {
        return Err("This is not a text file. Copy the table and paste it, or save it as CSV.".into());
    }
    if let Some(line) = request.text.lines().position(|line| line.contains('\u{fffd}')) {
        return Err(format!(
            "Line {} has letters that are not UTF-8. Save the file as “CSV UTF-8”, or paste its text.",
            line + 1
        ));
    }
    let text = request.text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // A table copied from a chat or a wiki often keeps its code fence.
    let text: String = text.split_inclusive('\n').filter(|line| !line.starts_with("```")).collect();
    let (mut reply, wants_bestiary) = (Reply::default(), request.job == Job::ImportBestiary);
    if foundry::is_json(&text) {
        foundry::read(&text, &mut reply)?;
    } else if text.lines().any(|line| line.len() > MAX_ROW_BYTES) {
        return Err(ROW_TOO_LONG.into());
    } else if text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() > MAX_LINES {
        return Err("A file takes up to 100,000 lines, and a table up to 10,000 rows.".into());
    } else if markdown::has_table(&text) {
        markdown::read(&text, wants_bestiary, &mut reply)?;
    } else if let Some(rows) = sheet::read(&text, wants_bestiary)? {
        grid::read(rows, "", wants_bestiary, &mut reply)?;
    } else {
        lines::read(&text, &mut reply)?;
    }
    if reply.tables.is_empty() && reply.entries.is_empty() {
        return Err("No rows were found. Paste a table with one result to a line.".into());
    }
    bestiary::keep_the_rest(&mut reply, &request.entries);
    draft::name_the_rest(&mut reply.tables, if request.name.is_empty() { "Imported table" } else { &request.name });
    Ok(reply)
}
