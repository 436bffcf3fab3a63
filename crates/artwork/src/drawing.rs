/// An SVG file that is compiled in.
#[derive(Debug, Clone, Copy)]
pub struct Drawing {
    pub name: &'static str,
    pub source: &'static str,
    /// Shows and hides parts of it.
    pub style_sheet: &'static str,
}

/// The drawing in `assets/farm/NAME.svg`.
#[macro_export]
macro_rules! drawing {
    ($name:literal) => {
        $crate::Drawing {
            name: $name,
            source: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../../assets/farm/",
                $name,
                ".svg"
            )),
            style_sheet: "",
        }
    };
}
