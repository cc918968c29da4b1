//! A report as blocks of text and tables, before any format is chosen.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Faint,
    Good,
    Warning,
    Bad,
}

pub enum Block {
    Line(Tone, String),
    /// Text that hangs beside a label, with points of detail under it.
    Item {
        tone: Tone,
        label: String,
        text: String,
        details: Vec<String>,
    },
    Bullet(String),
    /// A line of a file, which is cut short and never wrapped.
    Excerpt(Excerpt),
    Table(Table),
    Gap,
}

pub struct Excerpt {
    /// Its line number, or its cell.
    pub label: String,
    pub text: String,
    /// The characters to point at, unless it is the whole.
    pub marked: Option<std::ops::Range<usize>>,
}

#[derive(Default)]
pub struct Document {
    pub(super) blocks: Vec<Block>,
}

impl Document {
    pub fn line(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.blocks.push(Block::Line(tone, text.into()));
        self
    }

    pub fn text(&mut self, text: impl Into<String>) -> &mut Self {
        self.line(Tone::Plain, text)
    }

    pub fn item(
        &mut self,
        tone: Tone,
        label: impl Into<String>,
        text: impl Into<String>,
        details: Vec<String>,
    ) -> &mut Self {
        self.blocks.push(Block::Item {
            tone,
            label: label.into(),
            text: text.into(),
            details,
        });
        self
    }

    pub fn bullets(&mut self, texts: &[String]) -> &mut Self {
        self.blocks.extend(texts.iter().cloned().map(Block::Bullet));
        self
    }

    pub fn excerpt(&mut self, excerpt: Excerpt) -> &mut Self {
        self.blocks.push(Block::Excerpt(excerpt));
        self
    }

    /// A table stands apart from what is around it.
    pub fn table(&mut self, table: Table) -> &mut Self {
        self.gap().blocks.push(Block::Table(table));
        self.gap()
    }

    pub fn gap(&mut self) -> &mut Self {
        if self
            .blocks
            .last()
            .is_some_and(|last| !matches!(last, Block::Gap))
        {
            self.blocks.push(Block::Gap);
        }
        self
    }

    /// The blocks, without any gap at the end.
    pub(super) fn content(&self) -> &[Block] {
        match &self.blocks[..] {
            [content @ .., Block::Gap] => content,
            content => content,
        }
    }
}

pub struct Table {
    pub(super) columns: Vec<Column>,
    pub(super) rows: Vec<Row>,
}

pub struct Column {
    pub heading: String,
    /// Numbers are set to the right, and never wrapped.
    pub is_number: bool,
}

impl Table {
    /// Columns of text, then columns of numbers.
    pub fn new(texts: &[&str], numbers: &[&str]) -> Table {
        Table {
            columns: Vec::new(),
            rows: Vec::new(),
        }
        .with(texts, false)
        .with(numbers, true)
    }

    /// More columns of text, after the numbers.
    pub fn then(self, texts: &[&str]) -> Table {
        self.with(texts, false)
    }

    fn with(mut self, headings: &[&str], is_number: bool) -> Table {
        self.columns.extend(headings.iter().map(|&heading| Column {
            heading: heading.to_owned(),
            is_number,
        }));
        self
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) -> &mut Row {
        let mut cells: Vec<String> = cells.into_iter().collect();
        cells.resize(self.columns.len(), String::new());
        self.rows.push(Row {
            cells,
            ..Row::default()
        });
        let last = self.rows.len() - 1;
        &mut self.rows[last]
    }
}

#[derive(Default)]
pub struct Row {
    pub(super) cells: Vec<String>,
    pub tone: Tone,
    /// How far its first cell is set in.
    pub depth: usize,
    /// It sums the rows above, and is ruled off from them.
    pub is_total: bool,
}

impl Row {
    pub fn total(&mut self) {
        (self.tone, self.is_total) = (Tone::Strong, true);
    }
}
