use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use super::*;

/// A workbook of one sheet with these rows.
pub fn workbook(rows: &str) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{KINDS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let parts = [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns:r="{KINDS}"><sheets><sheet name="Fleet" r:id="r1"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>"#.into(),
        ),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ];
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn fleet() -> Vec<u8> {
    let text = |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = [
        text("A1", "Our fleet"),
        [text("B3", "Name"), text("C3", "HP"), text("D3", "Speed (mph)"), text("E3", "Cargo")].concat(),
        text("B4", "Señora")
            + r#"<c r="C4"><f>100*3</f><v>300</v></c><c r="D4"><v>2.5</v></c><c r="E4"><v>1.125</v></c>"#,
        text("B5", "Dory") + r#"<c r="C5"><v>20</v></c><c r="E5" s="1"><v>45293</v></c>"#,
        text("XFD1048576", "stray"),
    ];
    workbook(&rows.map(|cells| format!("<row>{cells}</row>")).concat())
}

#[test]
fn a_sheet_is_read_wherever_its_table_begins_and_a_date_is_never_taken_for_a_number() {
    let ships = entries(fleet());
    assert_has(&ships[0], json!({ "name": "Señora", "hp": 300, "speed": 25, "cargo_tons": 1.125 }));
    assert!(ships[1].get("cargo_tons").is_none() && says(&ships[1], "left_out", "a date"));
}

#[test]
fn a_damaged_or_empty_workbook_says_so() {
    assert!(refusal(&fleet()[..300]).contains("not a workbook that can be read"));
    assert!(refusal(workbook("")).contains("No ship or hero was found"));
}
