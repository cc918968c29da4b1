//! A report, as blocks for the page to draw.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::job::{Document, Look, Report};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::report::Block>"))]
    blocks: Box<RawValue>,
}

impl Outcome {
    pub fn of_report(report: Report) -> Outcome {
        let blocks = RawValue::from_string(report.text).expect("the page's reports are JSON");
        Outcome { blocks }
    }

    pub fn of(write: impl FnOnce(&mut Document)) -> Outcome {
        Outcome::of_report(Look::PAGE.render(|| (), write).into())
    }
}
